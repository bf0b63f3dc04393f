// A command on this computer, as a program that the judging logic can run.
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { OUTPUT_LIMIT } from "../judge/sandboxed/outcome.js";
import { groupsOf, isBusy, processorMs, refuseIfNotRunnable, start, stop } from "./processes.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Ending, Outcome } from "../judge/sandboxed/outcome.js" */

const KEPT_ERROR_LENGTH = 4000;
/** A process that got away may hold the output open, so the wait for its end is short. */
const DRAIN_MS = 500;
const MOST_REPRIEVES = 4;

/**
 * The limit is on processor time, which a program that only waits never uses up. So the clock has a limit too, and
 * that is renewed for a program that is merely held up by a busy computer.
 * @param {ChildProcess} child
 * @param {number} limitMs
 * @param {() => void} onOverdue
 */
function watchClock(child, limitMs, onOverdue) {
  let reprieves = 0;
  const check = () => {
    if (reprieves++ >= MOST_REPRIEVES || !isBusy(child)) onOverdue();
  };
  return setInterval(check, 2 * limitMs + 1000);
}

/**
 * @param {ChildProcess} child One that has ended.
 * @returns {Ending}
 */
function endingOf({ exitCode, signalCode }) {
  if (exitCode === 0) return { status: "finished" };
  // The shell reports a signal as 128 plus its number.
  const signal = signalCode ?? Object.entries(constants.signals).find(([, number]) => 128 + number === exitCode)?.[0];
  if (signal === "SIGXCPU") return { status: "time-limit" };
  if (signal) return { status: "run-time-error", cause: "process-signal", params: { name: signal } };
  return { status: "run-time-error", cause: "exit-code", params: { code: String(exitCode) } };
}

/**
 * Gathers what a program prints, in bounded memory.
 * @param {ChildProcess} child
 * @param {() => void} onFlood
 */
function listenTo(child, onFlood) {
  const printed = { chunks: /** @type {Buffer[]} */ ([]), bytes: 0, errors: "", times: "" };
  child.stdout?.on("data", (chunk) => {
    if (printed.bytes > OUTPUT_LIMIT) return;
    printed.chunks.push(chunk);
    printed.bytes += chunk.length;
    if (printed.bytes > OUTPUT_LIMIT) onFlood();
  });
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    printed.errors = (printed.errors + text).slice(-KEPT_ERROR_LENGTH);
  });
  child.stdio[3]?.on("data", (text) => {
    printed.times += text;
  });
  return printed;
}

/**
 * @param {ChildProcess} child One that has just started.
 * @param {number} limitMs
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(child, limitMs) {
  const started = performance.now();
  /** @type {Ending | undefined} */
  let stopped;
  const stopFor = (/** @type {Ending["status"]} */ status) => {
    stopped ??= { status };
    stop(child);
  };
  const printed = listenTo(child, () => stopFor("output-limit"));
  const closed = new Promise((resolve) => child.on("close", resolve));
  const deadline = watchClock(child, limitMs, () => stopFor("time-limit"));
  // The system ends a program at its limit without telling us first, so its children are noted a little before.
  /** @type {number[]} */
  const groups = [];
  const noting = setTimeout(() => groups.push(...groupsOf(child)), 0.9 * limitMs);
  await once(child, "exit").finally(() => [deadline, noting].forEach(clearTimeout));
  const elapsedMs = performance.now() - started;

  stop(child, groups);
  const giveUp = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  await closed;
  clearTimeout(giveUp);

  const ms = processorMs(printed.times) ?? elapsedMs;
  const ending = stopped ?? (ms > limitMs ? { status: "time-limit" } : endingOf(child));
  return { ...ending, ms, output: Buffer.concat(printed.chunks), errors: printed.errors };
}

/** @type {Set<ChildProcess>} */
const running = new Set();
/** @type {string | undefined} */
let scratchRoot;

/** From its first use on, nio stops its programs and removes its files however it ends. */
export function scratchFolder() {
  if (!scratchRoot) {
    const root = mkdtempSync(join(tmpdir(), "nio-"));
    scratchRoot = root;
    // The programs are outside the terminal's process group, so Ctrl+C reaches only us.
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]))
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    process.on("exit", () => {
      for (const child of running) stop(child);
      rmSync(root, { recursive: true, force: true });
    });
  }
  return mkdtempSync(join(scratchRoot, "run-"));
}

/** @param {Blob | Uint8Array} data */
export const bytesOf = async (data) => (data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data);

/**
 * The input is a file, as on a judge. A program may then leave it unread, or open it as /dev/stdin.
 * @param {string[]} command
 * @param {Blob | Uint8Array} input
 * @param {{ limitMs: number, megabytes: number, cwd?: string }} setting `megabytes` is the size of its stack.
 */
export async function runCommand(command, input, { limitMs, megabytes, cwd }) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "input"), await bytesOf(input));
  const descriptor = openSync(join(folder, "input"), "r");
  const child = start(command, descriptor, { seconds: limitMs / 1000, megabytes, cwd });
  closeSync(descriptor);
  running.add(child);
  const outcome = await outcomeOf(child, limitMs);
  running.delete(child);
  rmSync(folder, { recursive: true, force: true });
  return outcome;
}

/**
 * @param {string[]} command
 * @param {number} megabytes
 * @returns {import("../judge/core/types.js").Runnable}
 */
export function localProgram(command, megabytes) {
  refuseIfNotRunnable(command[0]);
  // Each input costs a new process anyway, so one at a time lets the judge stop at the first wrong answer.
  return { run: async ([input], limitMs) => [await runCommand(command, input, { limitMs, megabytes })] };
}
