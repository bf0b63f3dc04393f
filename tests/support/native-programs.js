// Judges programs natively, with cc, g++, python3 and node. Limits are on CPU time, which load barely changes.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, join } from "node:path";
import { engine, taskFile } from "./engine.js";
import { ROOT, scratchFolder } from "./scratch.js";
import { builtInTasks } from "./tasks.js";

/** Some systems warn of a scanf whose result is not looked at, which a beginner's program need not do. */
const FLAGS = ["-O2", "-Wall", "-Wextra", "-Werror", "-Wno-unused-result"];
const COMPILERS = { ".c": ["cc", "-std=c11", ...FLAGS], ".cpp": ["g++", "-std=c++17", ...FLAGS] };
const COMPILED = join(ROOT, ".build/programs");

let pythonPath;
/** Its real path, as a version manager's shim costs more than most runs. */
function python() {
  pythonPath ??= execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  return pythonPath;
}

/** A task's example programs. `verdict` is the name of the folder, and "starter" for those in none. */
export function examplePrograms(id) {
  const folder = join(ROOT, "web/tasks", id, "programs");
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /^(starter|\w+\/\w+)\.\w+$/.test(path));
  return paths.sort().map((path) => ({ path, file: join(folder, path), verdict: path.split(/[/.]/)[0] }));
}

/** Builds `target` unless it is there. Suites run side by side, so it gets its name only when it is whole. */
function buildOnce(target, [compiler, ...args]) {
  if (existsSync(target)) return;
  mkdirSync(dirname(target), { recursive: true });
  execFileSync(compiler, [...args, "-o", `${target}.${process.pid}`], { stdio: "pipe" });
  renameSync(`${target}.${process.pid}`, target);
}

/** The command that runs a source file. Throws with the compiler's message if it does not compile cleanly. */
export function commandFor(file) {
  const [extension, source] = [extname(file), readFileSync(file)];
  if (extension === ".py") return [python(), file];
  if (extension === ".js") return [process.execPath, "--input-type=commonjs", "--eval", source.toString()];
  const compiler = COMPILERS[extension];
  // Precompiling the header saves most of each C++ build.
  const header = ["-x", "c++-header", "-include", "bits/stdc++.h", "/dev/null"];
  if (extension === ".cpp") buildOnce(join(COMPILED, "bits/stdc++.h.gch"), [...compiler, ...header]);
  const binary = join(COMPILED, createHash("sha1").update(`${compiler}${source}`).digest("hex"));
  buildOnce(binary, [...compiler, `-I${COMPILED}`, file, "-lm"]);
  return [binary];
}

const UNDER_LIMITS =
  'ulimit -c 0; ulimit -S -t "$1"; ulimit -s "$2"; shift 2; "$@"; status=$?; times >&3; exit $status';

/** Runs a command on a file. `failure` is null, "time_limit_exceeded" or "run_time_error". */
export function runNatively(command, inputFile, { seconds, megabytes }) {
  const input = openSync(inputFile);
  const limits = [String(Math.ceil(seconds)), String(megabytes * 1024)];
  const run = spawnSync("bash", ["-c", UNDER_LIMITS, "bash", ...limits, ...command], {
    stdio: [input, "pipe", "pipe", "pipe"],
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  closeSync(input);
  if (run.error) throw run.error;
  // `times` gives user and system time, for the shell and then for the program.
  const times = [...run.output[3].matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  const cpuSeconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  const SIGXCPU_STATUS = 128 + 24;
  const tooSlow = run.status === SIGXCPU_STATUS || cpuSeconds > seconds;
  const failure = tooSlow ? "time_limit_exceeded" : run.status === 0 ? null : "run_time_error";
  return { failure, output: run.stdout, errors: run.stderr, cpuSeconds };
}

/** Writes the test set to files, with the samples first as a group worth no points. */
export async function writeTestSet(id, folder = scratchFolder()) {
  const write = (name, input) => {
    writeFileSync(join(folder, name), input);
    return { name, file: join(folder, name) };
  };
  const samples = (await taskFile(id, "samples")).map(({ input }, index) => write(`sample-${index + 1}`, input));
  const groups = engine.tasks
    .find((task) => task.id === id)
    .groups.map(({ points, cases }) => ({
      points,
      cases: cases.map((recipe) => write(Object.values(recipe).join("-"), engine.generate(id, recipe))),
    }));
  return [{ points: 0, cases: samples }, ...groups];
}

/**
 * Gives the points, and a verdict for each case up to the first that is too slow, as more would only cost time.
 * `testSet` comes from writeTestSet, and `seconds` is the task's own limit unless it is given.
 */
export function judgeNatively(id, file, testSet, seconds) {
  const { megabytes, ...limits } = builtInTasks[id].limits;
  const command = commandFor(file);
  const results = [];
  let points = 0;
  for (const [group, { cases, points: worth }] of testSet.entries()) {
    for (const { name, file: inputFile } of cases) {
      const { failure, output, ...run } = runNatively(command, inputFile, {
        seconds: seconds ?? limits.seconds,
        megabytes,
      });
      const right = !failure && engine.check(id, readFileSync(inputFile), output).accepted;
      results.push({ group, name, verdict: failure ?? (right ? "accepted" : "wrong_answer"), ...run });
      if (failure !== "time_limit_exceeded") continue;
      if (worth > 0) return { points, results };
      break; // a sample may be harder than the first group
    }
    if (results.slice(-cases.length).every(({ verdict }) => verdict === "accepted")) points += worth;
  }
  return { points, results };
}
