// Runs the `nio` command as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as assert from "uvu/assert";
import { ROOT } from "./scratch.js";

export const NIO = join(ROOT, "dist/cli.js");

/** `options` are spawnSync's, such as `input` and `cwd`. */
export function nio(args, options = {}) {
  const run = spawnSync(process.execPath, [NIO, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** Takes a file of process ids. A process that has been killed may stay listed, as a zombie, until something reaps it. */
export async function assertEnded(pidFile) {
  const pids = readFileSync(pidFile, "utf8").trim().split(/\s+/);
  const living = () =>
    spawnSync("ps", ["-o", "stat=", "-p", pids.join()], { encoding: "utf8" }).stdout.match(/^[^Z\n]/gm);
  for (let tries = 0; living() && tries < 100; tries++) await sleep(100);
  assert.is(living(), null);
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
