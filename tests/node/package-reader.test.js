// Reading a teacher's problem package into a task.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { verbs } from "../../web/build/engine.js";
import { openPackageFiles } from "../../web/cli/folder.js";
import { packageFilesOf, withinLimits } from "../../web/package/files.js";
import { PackageError } from "../../web/package/package-error.js";
import { readPackage } from "../../web/package/read.js";
import { zipFiles } from "../../web/package/zip.js";
import { assertSentence, text, times } from "../support/engine.js";
import { folderOf, link, SUM_PACKAGE, sumTest, zipOf } from "../support/packages.js";
import { ROOT } from "../support/scratch.js";

const engine = { request: async ({ verb, args }) => verbs[verb](...args) };
const read = (files, runner) => readPackage(files, { id: "sum", engine, runner });
const openZip = async (bytes, runner) => read(await zipFiles(new Blob([bytes]), "sum.zip"), runner);
const open = (files, runner) => openZip(zipOf(files, "repository-main/sum/"), runner);
const without = (pattern) => Object.fromEntries(Object.entries(SUM_PACKAGE).filter(([path]) => !pattern.test(path)));
const groupsOf = ({ groups }) =>
  groups.map(({ points, cases }) => `${points}: ${cases.map(({ name }) => name()).join(" ")}`);

async function assertRefused(reading, pattern) {
  const error = await reading.then(
    () => null,
    (thrown) => thrown,
  );
  assert.instance(error, PackageError, `${pattern} ${error?.stack}`);
  assert.match(error.message, pattern);
  assertSentence(error.sentence("nb"));
  assert.is.not(error.sentence("nb"), error.message);
}

const GROUPED = {
  ...without(/secret/),
  ...{
    ...sumTest("data/secret/g2/a", 1, 1),
    ...sumTest("data/secret/g10/b", 2, 2),
    ...sumTest("data/secret/g10/c", 3, 3),
  },
};

test("a pass-fail package is one group, and its answers are checked and given", async () => {
  const task = await open({ ...SUM_PACKAGE, "__MACOSX/data/secret/._3.in": "x" });
  assert.equal([task.title, task.samples], [{ en: "Sum", nb: "Sum" }, [{ input: "1 2\n", output: "3\n" }]]);
  assert.equal(groupsOf(task), ["100: 1 2"]);
  const input = await task.groups[0].cases[1].input();
  assert.is(await task.check(input, " 700"), null);
  const fault = await task.check(input, "701");
  assert.is(task.describe(fault, "en"), 'Expected "700", but found "701".');
  assert.not.match(task.describe(fault, "nb", { answerHidden: true }), "700");
  for (const [typed, answer] of [
    ["1 2", "3\n"],
    ["10 20\r\n", "30\n"],
  ])
    assert.is((await task.solve(typed)).output, answer);
  assert.is(await task.check("5 5", "10").catch(({ code }) => code), "unknown_input");
});

test("the smallest task is Markdown and some tests, also as Windows saves them", async () => {
  const files = {
    "oppgave.md": "\ufeff# Blåbær\r\nLegg sammen.",
    "README.md": "# No",
    "tester\\10.in": "\ufeff1 1\r\n",
    "tester\\10.ans": "2\r\n",
    ...sumTest("tester\\9", 4, 5),
  };
  const task = await openZip(zipOf(files));
  assert.equal([task.title.en, task.statementFile("nb").path, groupsOf(task)], ["Blåbær", "oppgave.md", ["100: 9 10"]]);
  assert.equal(task.samples, [{ input: "4 5\n", output: "9\n" }]);
  assert.equal([...(await task.groups[0].cases[1].input())], [...Buffer.from("1 1\r\n")]);
  assert.equal([task.limits.seconds, task.limits.official, task.jury.timeLimitFrom], [2, false, null]);
});

test("each reader gets the nearest language", async () => {
  const statements = (...langs) =>
    langs.map((lang) => [`problem_statement/problem.${lang}.tex`, `\\problemname{In ${lang}}`]);
  const titles = async (...langs) =>
    (await open({ ...without(/statement/), ...Object.fromEntries(statements(...langs)) })).title;
  assert.equal(await titles("en", "nb", "sv"), { en: "In en", nb: "In nb" });
  assert.equal(await titles("en", "sv"), { en: "In en", nb: "In en" });
  assert.equal(await titles("sv"), { en: "In sv", nb: "In sv" });
});

test("groups get their points in the legacy format, in 2025-09 and in the form of NIO's CMS", async () => {
  const scored = async (problem, name, ...settings) => {
    const paths = ["secret/g2", "secret/g10", "secret"].map((folder) => `data/${folder}/${name}.yaml`);
    const files = Object.fromEntries(settings.map((yaml, index) => [paths[index], yaml]));
    return groupsOf(await open({ ...GROUPED, "problem.yaml": `type: scoring\n${problem}`, ...files }));
  };
  const [wanted, NEW] = [["30: a", "70: b c"], "problem_format_version: 2025-09"];
  assert.equal(await scored("", "testdata", "accept_score: 30", "accept_score: 70\ngrader_flags: min"), wanted);
  assert.equal(await scored("", "testdata", "", "", "accept_score: 5\non_reject: continue"), ["5: a", "5: b", "5: c"]);
  assert.equal(await scored("", "testdata", "accept_score: 30", "accept_score: 70", "grader_flags: min"), [
    "30: a b c",
  ]);
  assert.equal(await scored("", "testdata", "grading: {score: 30}", "grading: {score: 70, aggregation: min}"), wanted);
  assert.equal(await scored(NEW, "test_group", "max_score: 30"), wanted);
  assert.equal(await scored(NEW, "test_group", "max_score: 30", "score_aggregation: sum"), ["30: a", "35: b", "35: c"]);
  assert.equal(await scored(NEW, "test_group", "max_score: 30", "require_pass: secret/g2"), ["30: a", "70: a b c"]);
});

test("the time limit is the stated one, or else follows Kattis's rule", async () => {
  const limited = (yaml, more) =>
    open({ ...SUM_PACKAGE, "problem.yaml": yaml, "submissions/accepted/a.py": "", ...more });
  const stated = await limited("limits: {time_limit: 1.5, memory: 64}");
  assert.equal([stated.limits.seconds, stated.limits.megabytes, stated.jury.timeLimitFrom], [1.5, 64, null]);
  assert.is((await limited("", { ".timelimit": "3\n" })).limits.seconds, 3);
  assert.equal([0, 0.2, 0.21].map((await limited("")).jury.timeLimitFrom), [1, 1, 2]);
  assert.is((await limited("limits: {time_multiplier: 20}")).jury.timeLimitFrom(0.21), 5);
});

test("the flags of the problem and of a group reach the comparison", async () => {
  const task = await open({
    ...GROUPED,
    "problem.yaml": "validator_flags: case_sensitive",
    "data/secret/g10/testdata.yaml": "output_validator_flags: float_tolerance 1e-2",
  });
  const [strict, loose] = await Promise.all(task.groups[0].cases.map(({ input }) => input()));
  assert.equal([(await task.check(strict, "2.001")).code, await task.check(loose, "4.001")], ["wrong_token", null]);
});

test("the jury's programs are found, and the first that works answers any other input", async () => {
  const programs = {
    "submissions/accepted/a.py": "print(1)",
    "submissions/accepted/b/main.cc": "b",
    "submissions/accepted/b/b.h": "h",
    "submissions/accepted/old.py": "#!/usr/bin/env python2\n",
    "submissions/accepted/C.java": "",
    "submissions/wrong_answer/w.c": "w",
  };
  const run = async ({ language }) => ({
    exitCode: language === "python" ? 0 : null,
    output: Buffer.from("10\n"),
    ms: 1,
  });
  const task = await open({ ...SUM_PACKAGE, ...programs }, { run });
  assert.equal(
    task.jury.accepted.map(({ main }) => main),
    ["main.cc", "a.py"],
  );
  assert.equal(await task.jury.accepted[0].sources(), { "main.cc": "b", "b.h": "h" });
  assert.equal(await task.programs(), { "accepted/a.py": "print(1)", "wrong_answer/w.c": "w" });
  assert.equal([(await task.solve("5 5")).output, await task.check("5 5", "10")], ["10\n", null]);
});

test("links to files and folders are followed, in a zip and in a folder alike", async () => {
  const files = {
    ...without(/secret/),
    ...sumTest("tests/a", 4, 4),
    "data/secret/all": link("../../tests"),
    "data/secret/b.in": link("all/a.in"),
    "data/secret/b.ans": link("./all/a.ans"),
    tools: link("../../elsewhere"),
  };
  for (const task of [await open(files), await read(await openPackageFiles(folderOf(files)))]) {
    const { cases } = task.groups[0];
    assert.equal((await Promise.all(cases.map(({ input }) => input()))).map(text), ["4 4\n", "4 4\n"]);
    assert.is(cases[0].key, cases[1].key);
    assert.not.match(task.files.paths.join(), "tools");
  }
});

test("no path or link leaves the package", async () => {
  const links = [
    ["../../../other/1.in", /^data\/secret\/1\.in leads outside/],
    ["/other/1.in", /leads outside/],
    ["absent.in", /is a link to absent\.in, which is not in/],
    ["1.in", /round in a circle/],
    ["..", /round in a circle/],
  ];
  for (const [target, pattern] of links) {
    const files = { ...SUM_PACKAGE, "data/secret/1.in": link(target) };
    await assertRefused(open(files), pattern);
    await assertRefused(openPackageFiles(folderOf(files)), pattern);
  }
  await assertRefused(openZip(zipOf({ ...SUM_PACKAGE, "../x.in": "" })), /^\.\.\/x\.in leads outside/);
});

test("what we lack is refused by name, and a fault with its file and cause", async () => {
  const custom = { "problem.yaml": "validation: custom" };
  const faults = [
    [{ "problem.yaml": "validation: custom interactive" }, /^problem\.yaml: interactive problems are not/],
    [{ "problem.yaml": "problem_format_version: 2025-09\ntype: [scoring, multi-pass]" }, /multi-pass/],
    [{ "problem.yaml": "problem_format_version: 2031-01" }, /this version/],
    [{ "data/testdata.yaml": "grading: custom" }, /^data\/testdata\.yaml: custom graders/],
    [{ "include/cpp/main.cpp": "" }, /^include\/cpp\/main\.cpp: .*own code/],
    [{ "data/secret/1.yaml": "args: [-x]" }, /^data\/secret\/1\.yaml: .*arguments/],
    [{ ...custom, "output_validators/V.java": "" }, /^output_validators\/V\.java: .*other languages/],
    [custom, /output_validators\/ has none/],
    [{ "problem.yaml": "name: a\n  b: [" }, /^problem\.yaml is not valid YAML: .*line \d/],
    [{ "problem.yaml": "just words" }, /^problem\.yaml should have lines/],
    [{ "problem.yaml": "limits: {memory: lots}" }, /memory should be a number.*"lots"/],
    [
      { "data/secret/testdata.yaml": "output_validator_flags: float_tolerance" },
      /^data\/secret\/testdata\.yaml: .*float_tolerance/,
    ],
    [{ "data/secret/3.in": "1 1" }, /^data\/secret\/3\.in has no 3\.ans/],
    [{ "data/sample/1.in": Buffer.from("\ufeff1 2", "utf16le") }, /^data\/sample\/1\.in is saved as UTF-16/],
  ];
  for (const [changes, pattern] of faults) await assertRefused(open({ ...SUM_PACKAGE, ...changes }), pattern);
  await assertRefused(open(without(/statement/)), /^sum\.zip has no statement/);
  await assertRefused(open({ ...without(/statement/), "problem.pdf": "" }), /only a PDF/);
  await assertRefused(open(without(/data/)), /^sum\.zip has no tests/);
  await assertRefused(
    open({ "a/problem.yaml": "", "b/problem.yaml": "" }),
    /several packages, among them .*a\/ and .*b\//,
  );
  await assertRefused(openZip("no zip"), /^sum\.zip is not a zip file/);
});

test("a test is unpacked only when it is asked for, and a damaged one is never judged by", async () => {
  const bytes = Buffer.from(zipOf(SUM_PACKAGE));
  bytes[bytes.indexOf("data/secret/2.ans") + "data/secret/2.ans".length + 2] ^= 1;
  const task = await openZip(bytes);
  await assertRefused(task.check(await task.groups[0].cases[1].input(), "700"), /^data\/secret\/2\.ans is damaged/);
});

test("past a limit, a package is refused before anything is unpacked", async () => {
  const entries = (count, size) => times(count, (index) => ({ path: `data/secret/${index}.in`, size }));
  await assertRefused(withinLimits(entries(20_001, 1), "a.zip"), /^a\.zip has more than 20,000 files/);
  await assertRefused(withinLimits(entries(5, 450e6), "a.zip"), /^a\.zip holds more than 2,000 MB/);
  await assertRefused(zipFiles({ size: 501e6 }, "a.zip"), /^a\.zip is larger than 500 MB/);
  const manyLinks = times(300, (index) => ({ path: `data/sample/${index}`, size: 1, link: "../secret" }));
  const all = [{ path: "problem.yaml", size: 0 }, ...entries(100, 1), ...manyLinks];
  await assertRefused((async () => packageFilesOf(all, "a.zip"))(), /more than 20,000 files/);
});

const SHARED = join(ROOT, "../shared/packages");
(existsSync(SHARED) ? test : test.skip)("other people's packages open, or are refused by name", async () => {
  const openShared = async (name) => read(await openPackageFiles(join(SHARED, `${name}.zip`)));
  const points = async (name) => (await openShared(name)).groups.map((group) => group.points);
  assert.equal(await points("brickor"), [60, 40]);
  assert.equal(await points("bakabullar"), [9, 9, 14, 14, 24, 30]);
  assert.equal(await points("aijeopardy"), [100]);
  await assertRefused(openShared("askmarilyn"), /interactive/);
});

test.run();
