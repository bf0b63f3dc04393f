// Builds and runs a C or C++ program natively, as a contest judge would.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Linked in beside the program, to write down its peak memory when it ends. */
const REPORT_PEAK = `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
__attribute__((destructor)) static void report(void) {
  char command[99];
  sprintf(command, "grep VmHWM /proc/%d/status > peak", getpid());
  system(command);
}`;

export function runNatively({ language, source, standard, input = "", repeat = 1 }) {
  const cwd = mkdtempSync(join(tmpdir(), "nio-gcc-"));
  const compiler = language === "c" ? "gcc -std=gnu17 -x c" : `g++ -std=${standard ?? "gnu++20"} -x c++`;
  try {
    for (const [name, text] of Object.entries({ source, peak: REPORT_PEAK, input: input.repeat(repeat) }))
      writeFileSync(join(cwd, name), text);
    const command = `${compiler} -O2 -w source peak && ulimit -s hard && ./a.out < input`;
    const output = execFileSync("bash", ["-c", command], { cwd, encoding: "utf8", stdio: "pipe" });
    return { output, peakBytes: 1024 * readFileSync(join(cwd, "peak"), "utf8").match(/\d+/)[0] };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
