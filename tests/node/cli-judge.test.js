// `nio test` and `nio stress`, on programs in C and the shell. tests/full/cli-judge.test.js has the slow cases.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertEnded, NIO, nio } from "../support/command.js";
import { engine } from "../support/engine.js";
import { commandFor } from "../support/native-programs.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
import { builtInTasks } from "../support/tasks.js";

const cwd = scratchFolder();
const { samples, groups } = builtInTasks.stigespill;
const CASES = samples.length + groups.flatMap(({ cases }) => cases).length;
const SOLUTION = readFileSync(join(ROOT, "web/tasks/stigespill/programs/accepted/solution.c"), "utf8");

function compiled(source) {
  writeFileSync(join(cwd, "program.c"), source);
  return commandFor(join(cwd, "program.c"))[0];
}
const [right, wrong] = [compiled(SOLUTION), compiled(SOLUTION.replace(">= 100", "== 100"))];

/** The limit is ample unless a test is about it, so that a busy machine changes no verdict. */
const judge = (verb, command, flags = ["--time-limit", "60"]) =>
  nio([verb, "stigespill", ...flags, "--", ...command], { cwd });
const shell = (script) => ["sh", "-c", script];

test("test prints each verdict with its time, and the points", () => {
  const { status, stdout } = judge("test", [right]);
  assert.is(status, 0);
  assert.is(stdout.match(/ \d+\.\d\d s {2}Accepted\n/g).length, CASES);
  assert.match(stdout, /\nGroup 1\n.* 20 of 20 points\nGroup 2\n.*\nAccepted: 100 of 100 points\n$/s);
});

test("test gives points for the groups that pass, explains a failure, and tells how to get its input", () => {
  const onlySmall = shell(`[ "$(wc -l < /dev/stdin)" -lt 1000 ] && exec ${right} < /dev/stdin; echo 0 0`);
  const { status, stdout } = judge("test", onlySmall);
  assert.is(status, 1);
  assert.match(stdout, `\nWrong answer: ${100 - groups.at(-1).points} of 100 points\n`);
  const input = nio(stdout.match(/nio (generate .*)/)[1].split(" ")).stdout;
  const { message } = engine.check("stigespill", input, "0 0");
  assert.match(stdout, `${message}\nMy output:\n  0 0\nRight answer:\n  ${engine.solve("stigespill", input).output}`);
});

test("stress prints only a small failing input on standard output, and the explanation on standard error", () => {
  const { status, stdout: input, stderr } = judge("stress", [wrong]);
  assert.is(status, 1);
  engine.validate("stigespill", input);
  assert.ok(input.split("\n").length < 10, input);
  const { accepted, message } = engine.check("stigespill", input, spawnSync(wrong, { input }).stdout);
  assert.not.ok(accepted);
  assert.match(stderr, message);
});

test("a crash is named, with the end of what the program said, in either language", () => {
  const { status, stdout } = judge("test", shell("seq 100000 >&2; exit 3"));
  assert.is(status, 1);
  assert.match(stdout, /exit code 3.*\n {2}…\n.*\n {2}100000\n\nRun-time error: 0 of 100 points\n$/s);
  assert.match(judge("stress", shell("kill -SEGV $$"), ["--lang", "nb"]).stderr, /signalet SIGSEGV.*Fasit/s);
});

test("a program gets a judge's stack, and its own options", () => {
  const deep = compiled(`#include <stdio.h>
    int down(int n) { volatile char frame[1000]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
    int main(int count, char **words) { printf("%d %s\\n", down(30000), words[count - 1]); }`);
  assert.match(judge("stress", [deep, "--help"]).stderr, "My output:\n  30000 --help\n");
});

test("a program may leave a large input unread, and a flood of output is cut off", () => {
  assert.match(nio(["test", "motested", "--", "true"]).stdout, /\nWrong answer: 0 of 100 points\n$/);
  const { status, stderr } = judge("stress", ["yes"]);
  assert.is(status, 1);
  assert.match(stderr, "Output limit exceeded");
  assert.ok(stderr.length < 5000);
});

test("a runaway is stopped with its children, also one in a process group of its own", async () => {
  const script = "sleep 999 & echo $! >> runaways; bash -c 'set -m; sleep 999 & echo $! $$ >> runaways; wait'";
  const { status, stdout } = judge("test", shell(script), ["--time-limit", "0.1"]);
  assert.is(status, 1);
  assert.match(stdout, /Skipped\n.*\nTime limit exceeded: 0 of 100 points\n$/s);
  await assertEnded(join(cwd, "runaways"));
});

test("what a finished program leaves behind is stopped, and costs it no verdict", async () => {
  assert.is(judge("test", shell(`sleep 999 & echo $! >> leftovers; exec ${right}`)).status, 0);
  await assertEnded(join(cwd, "leftovers"));
});

test("Ctrl+C stops the program and its children, and leaves no files", async () => {
  const TMPDIR = scratchFolder();
  const command = shell("sleep 999 & echo $! $$ > pids; mv pids interrupted; wait");
  const args = [NIO, "stress", "stigespill", "--time-limit", "600", "--", ...command];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR } });
  const ended = once(child, "exit");
  while (!existsSync(join(cwd, "interrupted")) && child.exitCode === null) await sleep(50);
  child.kill("SIGINT");
  assert.equal([(await ended)[0], readdirSync(TMPDIR)], [130, []]);
  await assertEnded(join(cwd, "interrupted"));
});

test("a command that cannot be run is bad usage, and not a verdict", () => {
  writeFileSync(join(cwd, "a.py"), "print(1)\n");
  writeFileSync(join(cwd, "a.out"), "", { mode: 0o755 });
  mkdirSync(join(cwd, "folder"));
  const refusals = [
    [[], /missing required argument 'COMMAND'/],
    [["pyhton3", "a.py"], /no command "pyhton3"/],
    [["./absent"], /no command ".\/absent"/],
    [["./a.py"], /interpreter first/],
    [["./folder"], /cannot be run/],
    [["a.out"], /write \.\/a\.out/],
    [["true"], /number of seconds/, ["--time-limit", "0"]],
  ];
  for (const [command, pattern, flags] of refusals) {
    const { status, stdout, stderr } = judge("test", command, flags);
    assert.equal([status, stdout], [2, ""]);
    assert.match(stderr, pattern);
  }
});

test.run();
