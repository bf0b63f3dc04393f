// A program prints in the page what it prints under gcc, g++, python3 and node.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { openJudge } from "../support/judge.js";
import { HABITS } from "../support/judge-habits.js";

const COMMANDS = {
  c: "gcc -O2 -w -std=gnu17 -x c source && ./a.out",
  cpp: "g++ -O2 -w -std=gnu++17 -x c++ source && ./a.out",
  python: "python3 source",
  javascript: `"${process.execPath}" source`,
};

function nativeOutput({ language, source, input = "", repeat = 1 }) {
  const cwd = mkdtempSync(join(tmpdir(), "nio-habit-"));
  const env = { ...process.env, FORCE_COLOR: "0", LC_ALL: "C.UTF-8" };
  try {
    writeFileSync(join(cwd, "source"), source);
    writeFileSync(join(cwd, "input"), input.repeat(repeat));
    return execFileSync("bash", ["-c", `ulimit -s hard; ${COMMANDS[language]} < input`], {
      cwd,
      env,
      encoding: "utf8",
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

for (const [browser, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  const test = suite(`faithful runs in ${browser}`);
  let judge;
  test.before(async () => {
    judge = await openJudge(launch);
  });
  test.after(() => judge.close());

  for (const [name, habit] of Object.entries(HABITS)) {
    if (browser === "Firefox" && !habit.deep) continue;
    test(name, async () => {
      const { status, output, ...rest } = await judge.call("run", { ...habit, inputs: [habit.input ?? ""] });
      habit.expected ??= nativeOutput(habit);
      assert.equal({ status, output }, { status: "finished", output: habit.expected }, JSON.stringify(rest));
    });
  }
  test.run();
}
