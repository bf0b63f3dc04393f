// The cases of `nio test` and `nio stress` that take long, or need Python.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertEnded, NIO, nio } from "../support/command.js";
import { commandFor } from "../support/native-programs.js";
import { ROOT, scratchFolder } from "../support/scratch.js";

const example = (id, path) => commandFor(join(ROOT, "web/tasks", id, "programs", path));

test("stress finds no bug in a right program, prints no input, and shows its progress in a log", () => {
  const { status, stdout, stderr } = nio([
    "stress",
    "stigespill",
    "--",
    ...example("stigespill", "accepted/solution.c"),
  ]);
  assert.equal([status, stdout], [0, ""]);
  assert.match(stderr, /^Searching: .*\nNo bug found/s);
  assert.not.match(stderr, "\r");
});

test("a program that spins is stopped by its processor time, along with a child that has left its group", async () => {
  const cwd = scratchFolder();
  const script = "set -m; sleep 999 & echo $! >> pids; while :; do :; done";
  const { status, stdout } = nio(["test", "stigespill", "--", "bash", "-c", script], { cwd });
  await assertEnded(join(cwd, "pids"));
  assert.is(status, 1);
  assert.match(stdout, /\nTime limit exceeded: 0 of 100 points\n$/);
});

test("a Python program's traceback is shown for its smallest crash", () => {
  const { status, stderr } = nio([
    "stress",
    "stigespill",
    "--",
    ...example("stigespill", "run_time_error/short_table.py"),
  ]);
  assert.is(status, 1);
  assert.match(stderr, /Run-time error.*IndexError/s);
});

test("on a terminal, progress is one line that is taken back before each result", () => {
  const command = [process.execPath, NIO, "test", "stigespill", "--", ...example("stigespill", "accepted/solution.c")];
  const inTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", ...command];
  const printed = execFileSync("python3", inTerminal, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const onScreen = printed
    .split("\r\n")
    .map((line) => line.split("\r\x1b[K").at(-1))
    .join("\n");
  assert.match(printed, "Running: ");
  assert.not.match(onScreen, "Running: ");
  assert.match(onScreen, /\nAccepted: 100 of 100 points\n$/);
});

test.run();
