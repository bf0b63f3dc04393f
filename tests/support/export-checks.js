// A task's Kattis package is whole, and its validators, built with a plain C compiler, judge and speak as the engine does.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { openPackageFiles } from "../../web/cli/folder.js";
import { bytesOf } from "../../web/cli/local-program.js";
import { catalogue } from "../../web/engine/catalogue/index.js";
import { readPackage } from "../../web/package/read.js";
import { nio } from "./command.js";
import { assertSentence, engine, errorOf } from "./engine.js";
import { examplePrograms } from "./native-programs.js";
import { scratchFolder } from "./scratch.js";
import { builtInTasks } from "./tasks.js";

/** Exports to a new folder, and gives ways to look at what is there. */
export function exported(id, ...flags) {
  const folder = join(scratchFolder(), id);
  const { status, stderr } = nio(["export", id, folder, ...flags]);
  assert.is(status, 0, stderr);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return { folder, paths: paths.sort(), read: (path, encoding = "utf8") => readFileSync(join(folder, path), encoding) };
}

/** The output validator, with a `main` that prints the sentence for each report on its input. */
const SENTENCE_PRINTER = `#define main validator_main
#include "validator.c"
#undef main
int main(void) {
    for (char report[2000]; fgets(report, sizeof report, stdin); putchar('\\n')) print_sentence(stdout, report);
}`;

const NUMBERS = [0, 1, 2, -123456, 1234567];
const FOUND = ["x", "", 'æ"\\{}', "\u22125\u00a0\u0007\u200b", "😀"];

/** Each code with parameters that take every branch of its sentence, and with text that is hard to quote. */
function messagesFor({ codes, fields }) {
  return Object.entries({ ...catalogue.en.codes, ...codes }).flatMap(([code, sentence]) =>
    NUMBERS.flatMap((_, turn) =>
      [0, 1].map((step) => {
        const names = [...sentence.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name);
        const numbers = names.map((name, index) => [name, NUMBERS[(turn + step * index) % NUMBERS.length]]);
        const field = Object.keys(fields).at((turn + step * NUMBERS.length) % Object.keys(fields).length);
        const texts = { field, found: FOUND[turn], expected: FOUND[turn] };
        return { code, params: { ...Object.fromEntries(numbers), ...texts, ...(step && { cut: 1, value: 2 ** 60 }) } };
      }),
    ),
  );
}

/** As c/core/json.c writes it. */
const reportOf = ({ code, params }) =>
  JSON.stringify({ code, ...params }).replace(/\\(["\\])/g, (_, sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);

export const outlineOf = ({ title, samples, groups, limits }) => ({
  title,
  samples: samples.map(({ input, output }) => [input, output]),
  groups: groups.map(({ points, cases }) => [points, cases.length]),
  seconds: limits.seconds,
});

/** A runner that spares compiling the package's validator once more. */
const compiledValidator = (binary) => ({
  async run(_, { input, args, files }) {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "feedback"));
    for (const [name, blob] of Object.entries(files)) writeFileSync(join(cwd, name), await bytesOf(blob));
    const { status } = spawnSync(binary, args, { cwd, input: await bytesOf(input) });
    const feedback = { "judgemessage.txt": readFileSync(join(cwd, "feedback/judgemessage.txt"), "utf8") };
    rmSync(cwd, { recursive: true });
    return { exitCode: status, errors: "", feedback };
  },
});

export function testKattisPackage(id, optimisation) {
  const test = suite(`the Kattis package of ${id}`);
  const task = builtInTasks[id];
  const [sample] = task.samples;
  const cwd = scratchFolder();
  let folder, paths, read;

  const cc = (args, input) => execFileSync("cc", ["-Wall", "-Wextra", "-Werror", ...args], { cwd, input });
  const validateInput = (input) => spawnSync("./input", { cwd, input, encoding: "utf8" });
  function validateOutput(inputPath, input) {
    const { status } = spawnSync("./output", [join(folder, inputPath), "/dev/null", "."], { cwd, input });
    return { status, message: readFileSync(join(cwd, "judgemessage.txt"), "utf8") };
  }
  const located = ({ line, column, message }) => `line ${line}, column ${column}: ${message}\n`;

  test("is written, and its validators compile without a warning", () => {
    ({ folder, paths, read } = exported(id));
    cc([optimisation, join(folder, "input_validators/validator/validator.c"), "-o", "input"]);
    cc([optimisation, "-std=c11", join(folder, "output_validators/validator/validator.c"), "-o", "output"]);
  });
  test.after(() => rmSync(folder, { recursive: true }));

  test("has the legacy format's metadata and statements, in files that are named and ended as it wants", () => {
    const yaml = read("problem.yaml");
    for (const line of [/^name: ".+"$/m, /^type: scoring$/m, /^validation: custom$/m, /^ {2}memory: 256$/m])
      assert.match(yaml, line);
    assert.not.match(yaml, /version|time_limit/);
    assert.is(read(".timelimit"), `${task.limits.seconds}\n`);
    for (const path of paths) {
      assert.match(path, /^\.timelimit$|^(\w[\w.-]*(\/|$))+$/);
      assert.is(read(path, null).at(-1), "\n".charCodeAt(0), path);
      if (/\.(md|tex)$/.test(path)) assertSentence(read(path));
      if (path.endsWith(".tex")) assert.not.match(read(path), /`|\*\*|[^\n -~\p{L}«»–]/u);
    }
    assert.match(
      read("problem_statement/problem.en.tex"),
      /^\\problemname\{.*\{Input\}.*\{Output\}.*\{Scoring\}.*NIO/s,
    );
    assert.match(
      read("problem_statement/problem.nb.tex"),
      /^\\problemname\{.*\{Inndata\}.*\{Utdata\}.*\{Poeng\}.*NIO/s,
    );
  });

  test("has the groups with their points, and each program where its verdict and points put it", async () => {
    assert.match(read("data/secret/testdata.yaml"), /range: 0 100\n.*accept_if_any_accepted/);
    for (const [index, { points, cases }] of task.groups.entries()) {
      const group = `data/secret/group${index + 1}/`;
      assert.match(read(`${group}testdata.yaml`), `range: 0 ${points}\naccept_score: ${points}\ngrader_flags: min\n`);
      const inputs = paths.filter((path) => path.startsWith(group) && path.endsWith(".in"));
      assert.is(inputs.length, cases.length);
      assert.ok(read(inputs[0], null).equals(await cases[0].input()));
    }
    const partial = JSON.parse((await task.programs())["partially-accepted.json"]);
    const examples = examplePrograms(id).filter(({ verdict }) => verdict !== "starter");
    assert.is(paths.filter((path) => path.startsWith("submissions/")).length, examples.length);
    for (const { path, file, verdict } of examples) {
      const place = partial.includes(path) ? "partially_accepted" : verdict;
      assert.is(read(`submissions/${place}/${basename(path)}`), readFileSync(file, "utf8"));
    }
  });

  test("the validators accept all of the data", () => {
    for (const path of paths.filter((name) => name.endsWith(".in"))) {
      const { status, stderr } = validateInput(read(path, null));
      assert.is(status, 42, `${path}: ${stderr}`);
      assert.equal(validateOutput(path, read(path.replace(/in$/, "ans"))), { status: 42, message: "" }, path);
    }
  });

  test("the input validator refuses bad input, at the engine's place and in its words", () => {
    const { input: good } = sample;
    const invalidUtf8 = Buffer.from(good.replace(/\d\n$/, "\xff\xc3\n"), "latin1");
    const huge = good.replace(/\d+/, "9".repeat(40));
    for (const input of ["", `x ${good}`, `${good}7\n`, good.slice(0, -4), `"\\}${good}`, huge, invalidUtf8]) {
      const { status, stderr } = validateInput(input);
      assert.equal([status, stderr], [43, located(errorOf(() => engine.validate(id, input)))]);
    }
  });

  test("the input validator refuses a loose layout", () => {
    const { input } = sample;
    const respaced = [input.replaceAll("\n", "\r\n"), input.replace("\n", " \n"), `${input}\n`, input.trim()];
    for (const loose of [...respaced, `+${input}`, `0${input}`, `\ufeff${input}`])
      assert.is(validateInput(loose).status, 43, JSON.stringify(loose));
  });

  test("the output validator refuses wrong output in the engine's words, and does not blame it for bad input", () => {
    const changed = sample.output.replace(/\d(?=\D*$)/, (digit) => (digit % 9) + 1);
    for (const output of ["", `${sample.output}1\n`, "banana\n", "1 1 1", changed]) {
      const message = located(engine.check(id, sample.input, output));
      assert.equal(validateOutput("data/sample/1.in", output), { status: 43, message });
    }
    writeFileSync(join(folder, "bad.in"), "banana\n");
    assert.is(validateOutput("bad.in", sample.output).status, 1);
  });

  test("our own reader opens it, with the same samples, points and limits, and the same verdicts", async () => {
    const runner = compiledValidator(join(cwd, "output"));
    const reopened = await readPackage(await openPackageFiles(folder), { id, engine: null, runner });
    assert.equal(outlineOf(reopened), outlineOf(task));
    for (const { cases } of reopened.groups) {
      const input = await cases[0].input();
      const bytes = await bytesOf(input);
      assert.is(await reopened.check(input, engine.solve(id, bytes).output), null);
      const { message, ...place } = engine.check(id, bytes, "banana");
      assert.is((await reopened.check(input, "banana")).params.remark, located({ message, ...place }).trim());
    }
  });

  test("every sentence in the catalogues comes out as the engine's does", async () => {
    cc([`-I${join(folder, "output_validators/validator")}`, "-o", "sentences", "-x", "c", "-"], SENTENCE_PRINTER);
    const messages = messagesFor((await import(`../../web/tasks/${id}/catalogue/index.js`)).catalogue.en);
    assert.ok(messages.length > 100);
    const input = messages.map((message) => `${reportOf(message)}\n`).join("");
    assert.equal(
      execFileSync("./sentences", { cwd, input, encoding: "utf8" }).trimEnd().split("\n"),
      messages.map((message) => task.describe(message, "en")),
    );
  });

  test.run();
}
