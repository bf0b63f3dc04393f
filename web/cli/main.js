#!/usr/bin/env node
// The `nio` command: runs a subcommand, and turns what goes wrong into one line and an exit status.
import { CommanderError } from "commander";
import { program } from "./commands.js";
import { BAD_USAGE, explainFailure } from "./failure.js";

process.stdout.on("error", (error) => {
  // A reader such as `head` may have all that it wants, so that is no failure.
  const closed = error.code === "EPIPE";
  console.error(closed ? "nio: The output was closed before all of it was written." : explainFailure(error).message);
  process.exit(closed ? 0 : BAD_USAGE);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed the help or its complaint already.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    const failure = explainFailure(error);
    console.error(failure.message);
    process.exitCode = failure.status;
  }
}
