// Our wasm, with validation and copying, beside baseline.cpp built with g++ -O2: the same bytes, in one run.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "../../dist/index.js";
import { engine, tasks } from "../support/engine.js";
import { ROOT, scratchFolder } from "../support/scratch.js";
import { best, fileWith, megabytes, printHead, printRow, rounded } from "./timing.js";

/** No shape may be slower than the baseline, unless it takes less than this. */
const UNNOTICED_MS = 1;

const SUDOKU_LISTS = ["17-clue", "top1465", "hardest"];

/** The lists are other people's, and are used only where they lie beside the project. */
function publicLists() {
  const paths = SUDOKU_LISTS.map((name) => [name, join(ROOT, "../shared/cases/sudoku-lists", `${name}.txt`)]);
  for (const [name, path] of paths) if (!existsSync(path)) console.error(`Skipped the Sudoku list ${name}.`);
  return paths.filter(([, path]) => existsSync(path)).map(([name, path]) => [name, () => readFileSync(path)]);
}

async function compare(baseline, id, bytes) {
  const [file, solver] = [fileWith("workload", bytes), await createEngine()];
  let [theirs, ours] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    const { stdout, stderr } = spawnSync(baseline, [id, file, bytes.length > 5e6 || id === "sudoku" ? 1 : 10], {
      encoding: "utf8",
    });
    if (round === 0 && !engine.check(id, bytes, stdout).accepted) throw new Error(`The baseline disagrees on ${id}.`);
    theirs = Math.min(theirs, Number(stderr));
    ours = Math.min(ours, await best(() => solver.solve(id, bytes), 2));
  }
  return { theirs, ours, memory: solver.memoryBytes };
}

export async function againstNative() {
  const baseline = join(scratchFolder(), "baseline");
  execFileSync("g++", ["-O2", "-std=c++17", join(ROOT, "tests/bench/baseline.cpp"), "-o", baseline]);
  const tooSlow = [];
  printHead("Against native code", "workload", "native ms", "wasm ms", "speed-up", "wasm MB");
  for (const { id } of tasks) {
    const { default: workloads } = await import(`./workloads/${id}.js`);
    for (const [shape, make] of [...workloads, ...(id === "sudoku" ? publicLists() : [])]) {
      const { theirs, ours, memory } = await compare(baseline, id, Buffer.from(make(engine)));
      printRow(`${id}: ${shape}`, theirs, ours, `${rounded(theirs / ours)}×`, megabytes(memory));
      if (ours > Math.max(theirs, UNNOTICED_MS)) tooSlow.push(`${id}: ${shape}`);
    }
  }
  console.log(`\nSlower than native code and over ${UNNOTICED_MS} ms: ${tooSlow.join("; ") || "none"}.`);
}

export async function tenfold() {
  printHead("Past the contest's size", "task", "input grows", "time grows", "wasm memory grows");
  for (const { id } of tasks) {
    const { scaled } = await import(`./workloads/${id}.js`);
    const measures = [];
    for (const factor of [1, 10]) {
      const [bytes, solver] = [Buffer.from(scaled(factor)), await createEngine()];
      measures.push([bytes.length, await best(() => solver.solve(id, bytes)), solver.memoryBytes]);
    }
    printRow(id, ...measures[1].map((value, index) => `${rounded(value / measures[0][index])}×`));
  }
}
