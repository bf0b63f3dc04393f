// Small problem packages, written from a table of paths. A value of `link(target)` is a symbolic link.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { scratchFolder } from "./scratch.js";

export const link = (target) => ({ target });

/** The two files of a test whose answer is the sum of its two numbers. */
export const sumTest = (base, a, b) => ({ [`${base}.in`]: `${a} ${b}\n`, [`${base}.ans`]: `${a + b}\n` });

export const SUM_PACKAGE = {
  "problem.yaml": "source: A course\n",
  "problem_statement/problem.en.tex": "\\problemname{Sum}\nAdd two numbers.\n",
  ...sumTest("data/sample/1", 1, 2),
  ...sumTest("data/secret/1", 10, 20),
  ...sumTest("data/secret/2", 300, 400),
};

export function zipOf(files, folder = "") {
  const entry = (content) =>
    content.target ? [Buffer.from(content.target), { os: 3, attrs: 0o120777 << 16 }] : Buffer.from(content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, entry(content)])));
}

export function folderOf(files, name = "sum") {
  const folder = join(scratchFolder(), name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (content.target) symlinkSync(content.target, join(folder, path));
    else writeFileSync(join(folder, path), content);
  }
  return folder;
}
