// Starts a command as a judge would, and stops it along with all that it has started.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { Failure } from "./failure.js";

/** @import { ChildProcess } from "node:child_process" */

const IS_WINDOWS = process.platform === "win32";

/**
 * Node can neither limit nor measure a child's processor time, but a shell can. It also gives the program a stack as
 * large as its memory, as judges do. The shell's own complaints are dropped, and its times go to descriptor 3.
 */
const SHELL_SCRIPT = `exec 4>&2 2>/dev/null
ulimit -c 0; ulimit -S -t "$1"; ulimit -S -s "$2" || ulimit -S -s "$(ulimit -H -s)"
shift 2
(exec "$@" 2>&4 3>&- 4>&-)
status=$?; times >&3; exit $status`;

/**
 * Through the shell, a command that is not there would look like a program that fails every test.
 * @param {string} name
 */
export function refuseIfNotRunnable(name) {
  if (IS_WINDOWS) return;
  const folders = name.includes("/") ? ["."] : (process.env.PATH ?? "").split(delimiter);
  const isRunnable = (/** @type {string} */ path) =>
    existsSync(path) && statSync(path).isFile() && (statSync(path).mode & 0o111) !== 0;
  if (folders.some((folder) => isRunnable(resolve(folder, name)))) return;
  if (isRunnable(name)) throw new Failure(`nio: There is no command "${name}". For the file here, write ./${name}`);
  if (!existsSync(name)) throw new Failure(`nio: There is no command "${name}".`);
  throw new Failure(
    `nio: ${name} cannot be run as it is. Compile it, or put its interpreter first, as in: python3 a.py`,
  );
}

/**
 * @param {string[]} command
 * @param {number} input The descriptor of an open file.
 * @param {{ seconds: number, megabytes: number, cwd?: string }} setting
 */
export function start(command, input, { seconds, megabytes, cwd }) {
  if (IS_WINDOWS) return spawn(command[0], command.slice(1), { stdio: [input, "pipe", "pipe"], cwd });
  const limits = [Math.ceil(seconds), megabytes * 1024].map(String);
  // Being detached gives it a process group of its own, which its children inherit.
  return spawn("/bin/sh", ["-c", SHELL_SCRIPT, "sh", ...limits, ...command], {
    stdio: [input, "pipe", "pipe", "pipe"],
    detached: true,
    cwd,
  });
}

/**
 * The program's processor time, if the shell lived to tell it.
 * @param {string} times User and system time, such as "0m1.25s", first for the shell and then for its children.
 */
export function processorMs(times) {
  const parts = [...times.matchAll(/(\d+)m(\d+)[.,](\d+)s/g)].slice(2);
  if (parts.length === 0) return undefined;
  return parts.reduce(
    (sum, [, minutes, whole, rest]) => sum + 60_000 * +minutes + 1000 * Number(`${whole}.${rest}`),
    0,
  );
}

/** @param {number} pid A negative one is a process group. */
function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/**
 * A process and its descendants, which may have made process groups of their own. A busy one is running, or waits only
 * for a processor or the disk.
 * @param {ChildProcess} child
 */
function familyOf({ pid: root }) {
  if (IS_WINDOWS) return [];
  const columns = ["pid=", "ppid=", "pgid=", "stat="].flatMap((column) => ["-o", column]);
  const { stdout } = spawnSync("ps", ["-A", ...columns], { encoding: "utf8" });
  const processes = (stdout ?? "").split("\n").map((line) => {
    const [pid, parent, group, state] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isBusy: /^[RD]/.test(state) };
  });
  const family = processes.filter(({ pid }) => pid === root);
  for (const { pid } of family) family.push(...processes.filter(({ parent }) => parent === pid));
  return family;
}

/** @param {ChildProcess} child */
export const groupsOf = (child) => familyOf(child).map(({ group }) => group);

/** @param {ChildProcess} child */
export const isBusy = (child) => familyOf(child).some((member) => member.isBusy);

/**
 * Stops a program that is still running, or what one that has ended left behind.
 * @param {ChildProcess} child
 * @param {number[]} knownGroups From earlier, as a process cannot be traced to a parent that has ended.
 */
export function stop(child, knownGroups = []) {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  const isRunning = exitCode === null && signalCode === null;
  if (!IS_WINDOWS)
    for (const group of new Set([pid, ...knownGroups, ...(isRunning ? groupsOf(child) : [])])) kill(-group);
  else if (isRunning) spawnSync("taskkill", ["/T", "/F", "/PID", String(pid)]);
}
