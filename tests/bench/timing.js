// Timing, and tables in Markdown, as docs/performance.md has them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { engine } from "../support/engine.js";
import { scratchFolder } from "../support/scratch.js";

/** The least time in milliseconds of a few runs, and of more when they are quick. */
export async function best(run, least = 3, enoughMs = 100) {
  let [fastest, total] = [Infinity, 0];
  for (let count = 0; count < least || (total < enoughMs && count < 200); count++) {
    const started = performance.now();
    await run();
    fastest = Math.min(fastest, performance.now() - started);
    total += fastest;
  }
  return fastest;
}

export const rounded = (value) =>
  Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString("en", { maximumFractionDigits: 4 });
export const megabytes = (bytes) => rounded(bytes / 1e6);

export function printRow(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`);
}

export function printHead(title, ...names) {
  console.log(`\n### ${title}\n`);
  printRow(...names);
  printRow(...names.map((_, index) => (index === 0 ? "---" : "---:")));
}

const folder = scratchFolder();

export function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The small and the largest input of a task's first shape, with a seed that no test uses. */
export const smallAndLargest = ({ id, size }) =>
  [size.usual, size.max].map((chosen) => {
    const recipe = { size: chosen, seed: 2027 };
    const input = engine.generate(id, recipe);
    return { recipe, input, answer: engine.solve(id, input).output };
  });

/** "small / largest" for each column. */
export const sideBySide = ([small, largest]) =>
  small.map((value, index) => `${rounded(value)} / ${rounded(largest[index])}`);
