import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { limitsTable } from "../support/limits-table.js";
import { ROOT } from "../support/scratch.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

test("the documented limits are the engine's", () => {
  const unpadded = (table) => table.replace(/ +/g, " ").replace(/-{3,}/g, "---");
  assert.ok(
    unpadded(read("docs/tasks.md")).includes(unpadded(limitsTable)),
    "Paste in the output of node tests/support/limits-table.js",
  );
});

test("the README lists every page, and every link leads to a file", () => {
  for (const page of pages) assert.match(read("README.md"), `(${page})`);
  for (const page of ["README.md", ...pages])
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`);
});

test.run();
