// `nio export`, on the tasks with the smallest data. tests/full/export.test.js takes all nine.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { toHtml } from "../../web/export/html.js";
import { toLatex } from "../../web/export/latex.js";
import { toPdf } from "../../web/export/pdf.js";
import { nio } from "../support/command.js";
import { exported, testKattisPackage } from "../support/export-checks.js";
import { scratchFolder } from "../support/scratch.js";
import { builtInTasks } from "../support/tasks.js";

testKattisPackage("stigespill", "-O0");

test("DOMjudge gets a pass-fail problem with a time limit and a web page, in a zip with the files at its root", () => {
  const { paths, read } = exported("stigespill", "--for", "domjudge");
  assert.match(read("problem.yaml"), /^validation: custom$.*^type: pass-fail$/ms);
  assert.is(read(".timelimit"), "1\n");
  assert.not.match(paths.join(), /testdata\.yaml|partially/);
  assert.ok(paths.includes("output_validators/validator/validator.c"));
  const [{ input }] = builtInTasks.stigespill.samples;
  assert.match(read("problem.html"), new RegExp(`lang="en".*<pre>${input}</pre>.*lang="nb".*Inndata`, "s"));
  assert.not.match(read("problem.html"), "Scoring");

  const zipped = unzipSync(read("stigespill.zip", null));
  assert.equal([...Object.keys(zipped), "stigespill.zip"].sort(), paths);
  for (const [path, bytes] of Object.entries(zipped)) assert.ok(read(path, null).equals(bytes), path);
});

test("CMS gets the contest's limits, points in its own form, and PDF statements", async () => {
  const { paths, read } = exported("stigespill", "--for", "cms");
  assert.is(read("problem.yaml"), 'name: "Stigespill"\ntype: scoring\nlimits:\n  time_limit: 1\n  memory: 64\n');
  for (const [index, { points }] of builtInTasks.stigespill.groups.entries())
    assert.is(
      read(`data/secret/group${index + 1}/testdata.yaml`),
      `grading:\n  score: ${points}\n  aggregation: min\n`,
    );
  for (const lang of ["en", "nb"])
    assert.ok((await PDFDocument.load(read(`problem_statement/problem.${lang}.pdf`, null))).getPageCount() > 0);
  assert.not.match(paths.join(), "output_validator");
});

test("CMS gets one executable validator where several answers are right", () => {
  const { folder } = exported("sudoku", "--for", "cms");
  assert.equal(readdirSync(join(folder, "output_validator")), ["validator.py"]);
  assert.ok(statSync(join(folder, "output_validator/validator.py")).mode & 0o100);
});

test("a statement's text stays text in LaTeX and HTML, and a long one gets more pages in a PDF", async () => {
  const blocks = [{ kind: "paragraph", text: "`a_b ≤ 5%` & **<i>** \\x" }];
  assert.is(toLatex(blocks), "\\texttt{a\\_b $\\le$ 5\\%} \\& \\textbf{$<$i$>$} \\textbackslash{}x\n");
  assert.match(toHtml("", [{ lang: "en", blocks }]), "<p><code>a_b ≤ 5%</code> &amp; <strong>&lt;i></strong> \\x</p>");
  const pagesFor = async (text) => (await PDFDocument.load(await toPdf([{ kind: "paragraph", text }]))).getPageCount();
  assert.equal([await pagesFor(blocks[0].text), await pagesFor("blåbær ".repeat(1000))], [1, 2]);
});

test("export takes an empty folder and a judge that it knows, and no other", () => {
  const folder = scratchFolder();
  assert.match(nio(["export", "stigespill", folder, "--for", "spoj"]).stderr, "kattis, domjudge, cms");
  assert.is(nio(["export", "stigespill", folder]).status, 0);
  writeFileSync(join(folder, "problem.yaml"), "mine");
  const { status, stderr } = nio(["export", "stigespill", folder]);
  assert.equal([status, readFileSync(join(folder, "problem.yaml"), "utf8")], [2, "mine"]);
  assert.match(stderr, "is not empty");
});

test.run();
