// Runs mutate.py on a task's accepted Python program, and on the other right programs in this folder.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { engine, text } from "../../support/engine.js";
import { ROOT } from "../../support/scratch.js";

const FOLDER = "tests/full/mutants";

/** The programs here are slow, so they get only small inputs. A test of that size is also one that a student can read. */
export const SMALL = {
  kvadrater: 10,
  demning: 10,
  sudoku: 45,
  motested: 11,
  stigespill: 100,
  brutopia: 10,
  fjellklatring: 10,
  flyttehjelp: 20,
  ridderne: 9,
};

function withAnswer(id, recipe) {
  const input = engine.generate(id, recipe);
  return [text(input), recipe.shape === "several" ? null : engine.solve(id, input).output];
}

/** Small recipes of every shape, with sizes in turn. */
export const smallRecipes = ({ id, shapes, size }, count, firstSeed) =>
  Array.from({ length: count }, (_, index) => ({
    shape: shapes[index % shapes.length],
    size: SMALL[id] - (Math.floor(index / shapes.length) % (SMALL[id] - size.min + 1)),
    seed: firstSeed + index,
  }));

/** Gives `{ change, survives, fails }` for each mutant. `fails` has the places in `others` where a survivor is wrong. */
export function judgeMutants({ id, groups }, others) {
  const own = readdirSync(join(ROOT, FOLDER)).filter((name) => name.startsWith(`${id}-`));
  const tests = groups.flatMap(({ cases }) => cases).filter(({ size }) => size <= SMALL[id]);
  const job = {
    programs: [`web/tasks/${id}/programs/accepted/solution.py`, ...own.map((name) => `${FOLDER}/${name}`)],
    tests: tests.map((recipe) => withAnswer(id, recipe)),
    others: others.map((recipe) => withAnswer(id, recipe)),
  };
  const options = { cwd: ROOT, input: JSON.stringify(job), maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync("python3", [`${FOLDER}/mutate.py`], options));
}
