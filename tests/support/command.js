// Runs the `nio` command as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "./scratch.js";

export const NIO = join(ROOT, "dist/cli.js");

/** `options` are spawnSync's, such as `input` and `cwd`. */
export function nio(args, options = {}) {
  const run = spawnSync(process.execPath, [NIO, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** Starts a command that serves the site, and waits for the address that it prints. */
export async function startServing(command, args, options = {}) {
  // In a process group of its own, as npx leaves its child running when it is ended.
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"], detached: true, ...options });
  const stop = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid);
  process.on("exit", stop);
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  const url = String(line).match(/http:\S+/)?.[0];
  if (!url) throw new Error(`${command} printed no address.`);
  return { url, stop: () => stop() && ended };
}
