// Every catalogue has the same sentences in both languages, and no shared module knows a task by name.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { engine } from "../support/engine.js";

const sources = readdirSync("web", { recursive: true }).map((path) => `web/${path}`);
const read = (path) => readFileSync(path, "utf8");

/** The same tree with each sentence replaced by its kind, which fails on one that is not valid ICU. */
const shapeOf = (path) =>
  JSON.parse(read(path), (_, value) =>
    typeof value === "string" ? parse(value, { ignoreTag: true }) && "sentence" : value,
  );

const catalogues = sources.filter((path) => /\/catalogue\/(.+\/)?en\.json$/.test(path));

test("the Norwegian catalogues have the keys of the English ones, and all sentences parse", () => {
  assert.ok(catalogues.length > engine.tasks.length);
  for (const path of catalogues) assert.equal(shapeOf(path.replace("en.json", "nb.json")), shapeOf(path), path);
});

test("only a task's own folder names it", () => {
  const shared = sources.filter((path) => path.endsWith(".js") && !/^web\/tasks\/\w+\//.test(path));
  const named = new RegExp(`["'\`./](${engine.tasks.map(({ id }) => id).join("|")})\\b`);
  assert.ok(shared.length > 50);
  assert.equal(
    shared.filter((path) => named.test(read(path))),
    [],
  );
});

test.run();
