// The best and the worst cases: how near the flood comes to just reading its map, the slowest Sudoku, the slowest bug.
import { readFileSync } from "node:fs";
import { engine, errorOf, seeded, tasks, times } from "../support/engine.js";
import { openJudge } from "../support/judge.js";
import { examplePrograms } from "../support/native-programs.js";
import { CROWDED, disguised, KNOTTED, listText } from "../support/sudoku.js";
import { best, printHead, printRow, rounded } from "./timing.js";

/** Searching for a byte that is not there scans them all, at the speed of the C library's memchr. */
function copyAndScan(bytes, buffer) {
  for (let start = 0; start < bytes.length; start += buffer.length) {
    bytes.copy(buffer, 0, start);
    buffer.indexOf(255);
  }
}

export async function floodFloor() {
  const lake = Buffer.from(engine.generate("demning", { shape: "lake", size: 10_000 }));
  const ours = await best(() => engine.solve("demning", lake), 10);
  printHead("The 100 MB lake, beside a native copy and scan", "copied", "copy and scan ms", "solve ms", "ratio");
  for (const [name, size] of Object.entries({ whole: lake.length, "64 KiB at a time": 2 ** 16 })) {
    const buffer = Buffer.alloc(size);
    const floor = await best(() => copyAndScan(lake, buffer), 10);
    printRow(name, floor, ours, `${rounded(ours / floor)}×`);
  }
}

export async function unsolvableSudokus() {
  printHead("Sparse Sudokus with no completion (ms)", "2,000 disguises of", "median", "slowest");
  const int = seeded(2027);
  for (const [name, puzzles] of Object.entries({ "a crowded unit": CROWDED, "a knot of several units": [KNOTTED] })) {
    const found = [];
    for (const input of times(2000, (index) => listText([disguised(int, puzzles[index % puzzles.length])])))
      found.push(await best(() => errorOf(() => engine.solve("sudoku", input)), 2, 0));
    found.sort((a, b) => a - b);
    printRow(name, found[1000], found.at(-1));
  }
}

export async function findingBugs() {
  printHead(
    "Find my bug, on the wrong example programs",
    "language",
    "programs",
    "median ms",
    "slowest ms",
    "most lines",
  );
  const judge = await openJudge();
  for (const [extension, language] of Object.entries({ ".cpp": "cpp", ".py": "python" })) {
    const found = [];
    for (const { id } of tasks)
      for (const { file, verdict } of examplePrograms(id))
        if (verdict === "wrong_answer" && file.endsWith(extension))
          found.push(await judge.call("findBug", { task: id, language, source: readFileSync(file, "utf8") }));
    found.sort((a, b) => a.ms - b.ms);
    const mostLines = Math.max(...found.map(({ input }) => input.trim().split("\n").length));
    printRow(language, found.length, found[found.length >> 1].ms, found.at(-1).ms, mostLines);
  }
  await judge.close();
}
