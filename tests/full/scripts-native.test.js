// The tables of Python and JavaScript programs say what python3 and Node.js really do, and Firefox does the same.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchFirefox } from "../support/browsers.js";
import { JAVASCRIPT_PROGRAMS } from "../support/javascript-programs.js";
import { openJudge } from "../support/judge.js";
import { PYTHON_MEMORY, PYTHON_PROGRAMS, PYTHON_TABLES } from "../support/python-programs.js";
import { checkProgram, sizedTo } from "../support/script-checks.js";

const PROGRAMS = { python: PYTHON_PROGRAMS, javascript: JAVASCRIPT_PROGRAMS };
/** Linux's own figure for the most memory that the process has held. */
const PRINT_PEAK = '\nprint(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])';

/** All three streams are files, as on a judge. */
function runNatively(language, { source, input = "", module, flags = "" }) {
  const cwd = mkdtempSync(join(tmpdir(), "nio-script-"));
  const file = language === "python" ? "solution.py" : `solution.${module ? "mjs" : "cjs"}`;
  const command = `ulimit -s hard; "$0" ${flags} ${file} < input > output 2> errors; status=$?; cat output; cat errors >&2; exit $status`;
  try {
    writeFileSync(join(cwd, file), source);
    writeFileSync(join(cwd, "input"), input);
    const program = language === "python" ? "python3" : process.execPath;
    const env = { PATH: process.env.PATH, LC_ALL: "C.UTF-8" };
    return spawnSync("bash", ["-c", command, program], { cwd, env, encoding: "utf8" });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Python names the innermost line last, and Node.js first. */
function nativeLine(language, errors) {
  const lines = Array.from(errors.matchAll(/solution\.(?:py", line |[cm]js:)(\d+)/g), ([, line]) => Number(line));
  return lines.at(language === "python" ? -1 : 0);
}

const native = suite("python3 and Node.js");
for (const [language, programs] of Object.entries(PROGRAMS))
  for (const [name, program] of Object.entries(programs)) {
    const { prints, ends } = program;
    if (ends && !["run-time-error", "compile-error"].includes(ends.status)) continue;
    native(`${language}: ${name}`, () => {
      const { status, stdout, stderr } = runNatively(language, program);
      assert.is(status !== 0, Boolean(ends), stderr);
      if (prints !== undefined) assert.is(stdout, prints);
      if (ends?.cause === "exit-code") assert.is(status, ends.params.code);
      else if (ends && !program.source.includes("stderr.close"))
        assert.is(nativeLine(language, stderr), ends.line, stderr);
    });
  }
native.run();

const firefox = suite("Firefox");
let judge;
firefox.before(async () => {
  judge = await openJudge(launchFirefox);
});
firefox.after(() => judge.close());

const memoryPrograms = [
  ...Object.entries(PYTHON_MEMORY).map(([name, program]) => [name, sizedTo(program, 50)]),
  ...Object.entries(PYTHON_TABLES),
];
for (const [name, source] of memoryPrograms)
  firefox(`the peak memory of ${name} is within 15% of python3's`, async () => {
    // With -S, the packages that this machine happens to have take no memory.
    const { stdout } = runNatively("python", { source: source + PRINT_PEAK, flags: "-S" });
    const nativeBytes = 1024 * Number(stdout.trim().split("\n").at(-1));
    const { peakBytes } = await judge.call("run", { language: "python", source, megabytes: 256 });
    assert.ok(Math.abs(peakBytes / nativeBytes - 1) < 0.15, `${peakBytes} bytes, and natively ${nativeBytes}`);
  });

for (const [language, programs] of Object.entries(PROGRAMS))
  for (const [name, program] of Object.entries(programs))
    firefox(`${language}: ${name}`, () => checkProgram(judge, language, program));
firefox.run();
