// Compiles and runs a package's own programs on this computer.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inputOf } from "../judge/core/test-set.js";
import { bytesOf, runCommand, scratchFolder } from "./local-program.js";

/** @import { PackageProgram, PackageTask, Runner } from "../package/types.js" */

const COMPILERS = { c: ["cc", "-O2"], cpp: ["c++", "-O2", "-std=gnu++20"] };
const PYTHON = process.platform === "win32" ? "python" : "python3";
const COMPILING_MS = 300_000;
const MEGABYTES = 1024;
const JURY_SECONDS = 30;

/**
 * The command that runs it, or else what went wrong.
 * @param {PackageProgram} program
 * @returns {Promise<{ command?: string[], log: string }>}
 */
async function build({ language, main, sources }) {
  const folder = scratchFolder();
  const files = Object.entries(await sources()).map(([name, source]) => ({
    file: join(folder, "source", name),
    source,
  }));
  for (const { file, source } of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source);
  }
  if (language !== "c" && language !== "cpp") return { command: [PYTHON, join(folder, "source", main)], log: "" };

  const [compiler, ...flags] = COMPILERS[language];
  const code = files.map(({ file }) => file).filter((file) => !/\.h\w*$/.test(file));
  const binary = join(folder, "program.exe");
  const { status, stderr, error } = spawnSync(compiler, [...flags, ...code, "-lm", "-o", binary], {
    encoding: "utf8",
    timeout: COMPILING_MS,
  });
  return status === 0
    ? { command: [binary], log: "" }
    : { log: error ? `${compiler} could not be run: ${error.message}` : stderr };
}

/** @returns {Runner} */
export function nativeRunner() {
  /** @type {Map<PackageProgram, ReturnType<typeof build>>} */
  const builds = new Map();
  return {
    async run(program, { input, args, files, seconds }) {
      const built = builds.get(program) ?? build(program);
      builds.set(program, built);
      const { command, log } = await built;
      if (!command) return { exitCode: null, output: new Uint8Array(), errors: log, feedback: {}, ms: 0 };

      const cwd = scratchFolder();
      const feedbackFolder = join(cwd, "feedback");
      mkdirSync(feedbackFolder);
      for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), await bytesOf(content));
      const outcome = await runCommand([...command, ...args], input, {
        limitMs: 1000 * seconds,
        megabytes: MEGABYTES,
        cwd,
      });
      const feedback = readdirSync(feedbackFolder).map((name) => [
        name,
        readFileSync(join(feedbackFolder, name), "utf8"),
      ]);
      rmSync(cwd, { recursive: true });
      const { status, cause, params, output, errors, ms } = outcome;
      const exitCode = status === "finished" ? 0 : cause === "exit-code" ? Number(params?.code) : null;
      return { exitCode, output, errors, ms, feedback: Object.fromEntries(feedback) };
    },
  };
}

/**
 * The longest run of any accepted program, in seconds. One that cannot be run here does not count.
 * @param {PackageTask} task
 * @param {Runner} runner
 * @param {(path: string) => void} onProgram
 */
export async function slowestAcceptedRun({ jury, groups }, runner, onProgram) {
  const cases = new Map(groups.flatMap((group) => group.cases).map((testCase) => [testCase.key, testCase]));
  let slowestMs = 0;
  for (const program of jury.accepted) {
    onProgram(program.path);
    for (const testCase of cases.values()) {
      const job = { input: await inputOf(testCase), args: [], files: {}, seconds: JURY_SECONDS };
      const { exitCode, ms } = await runner.run(program, job);
      if (exitCode !== 0) break;
      slowestMs = Math.max(slowestMs, ms);
    }
  }
  return slowestMs / 1000;
}
