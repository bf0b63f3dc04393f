// The checked build of C++, that of C in Firefox, and its cases beside native sanitizers: what it calls a fault, they must confirm.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { expectCases } from "../support/checks/expect.js";
import { C_FAULTS, CPP_FAULTS, NOTES } from "../support/checks/faults.js";
import { C_HABITS, CPP_HABITS } from "../support/checks/habits.js";
import { joinCases } from "../support/checks/programs.js";
import { openJudge } from "../support/judge.js";
import { scratchFolder } from "../support/scratch.js";

const SANITIZED = [
  "-fsanitize=address,undefined,bounds-strict",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_DEBUG",
  "-D_GLIBCXX_SANITIZE_VECTOR",
];
const ASAN_OPTIONS = "detect_leaks=0:detect_stack_use_after_return=1:symbolize=0";

/** Builds the cases with g++, and runs each. */
function runNatively(cases, flags) {
  const { source, expected } = joinCases("cpp", cases);
  const program = join(scratchFolder(), "cases");
  writeFileSync(`${program}.cpp`, source);
  execFileSync("g++", ["-std=gnu++20", "-w", ...flags, `${program}.cpp`, "-o", program]);
  const options = { encoding: "utf8", env: { ASAN_OPTIONS } };
  return expected.map((one) => ({ ...one, ...spawnSync(program, { ...options, input: one.input }) }));
}

test("g++'s sanitizers stop every fault that they can see", () => {
  // They follow no unset values, cannot see what cin writes, and try a comparison only on an element and itself.
  const visible = CPP_FAULTS.filter((one) => !/before it has been set|@cin >> a\[|x < o\.x \|\|/.test(one.join()));
  assert.ok(visible.length > 80);
  const passed = runNatively(visible, SANITIZED).filter(({ status }) => status === 0);
  assert.equal(
    passed.map(({ body }) => body),
    [],
  );
});

test("the habits print the same under g++", () => {
  const runs = runNatively(CPP_HABITS, []);
  assert.equal(
    runs.map(({ stdout }) => stdout),
    runs.map(({ says }) => says),
  );
});

for (const [browser, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox }))
  test(`in ${browser}`, async () => {
    const judge = await openJudge(launch);
    try {
      if (browser === "Firefox") await expectCases(judge, "c", { fault: C_FAULTS, note: NOTES, habit: C_HABITS });
      await expectCases(judge, "cpp", { fault: CPP_FAULTS, habit: CPP_HABITS });
    } finally {
      await judge.close();
    }
  });

test.run();
