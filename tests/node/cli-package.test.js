// `nio test`, `nio stress` and `nio site` on a teacher's own packages.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { unzipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { nio } from "../support/command.js";
import { commandFor } from "../support/native-programs.js";
import { folderOf, link, SUM_PACKAGE, sumTest, zipOf } from "../support/packages.js";
import { scratchFolder } from "../support/scratch.js";

const printing = (expression) => ["sh", "-c", `read a b; echo $((${expression}))`];
const judge = (verb, path, command) => nio([verb, path, "--", ...command]);

/** Accepts any number up to the answer, and scores a tenth of it. */
const VALIDATOR = {
  "output_validators/check/check.h": "#include <stdio.h>\n",
  "output_validators/check/check.c": `#include "check.h"
    int main(int count, char **words) {
      int most, given; char path[200];
      if (fscanf(fopen(words[2], "r"), "%d", &most) != 1 || scanf("%d", &given) != 1) return 1;
      sprintf(path, "%s%s", words[3], given > most ? "judgemessage.txt" : "score.txt");
      fprintf(fopen(path, "w"), given > most ? "%d is too much" : "%d", given > most ? given : given / 10);
      return given > most ? 43 : 42;
    }`,
};

test("a folder or a zip stands in place of a task, and stress gives its smallest failing test", () => {
  const zip = join(scratchFolder(), "sum.zip");
  writeFileSync(zip, zipOf(SUM_PACKAGE));
  const right = judge("test", zip, printing("a + b"));
  assert.equal([right.status, right.stdout.split("\n").at(-2)], [0, "Accepted: 100 of 100 points"]);
  const { status, stdout, stderr } = judge("stress", folderOf(SUM_PACKAGE), printing("a < 5 ? a + b : 0"));
  assert.equal([status, stdout], [1, "10 20\n"]);
  assert.match(stderr, 'Expected "30", but found "0".');
});

test("the package's validator judges, explains and scores, and its own failure is no verdict", () => {
  const settings = {
    "problem.yaml": "type: scoring\nvalidation: custom score",
    "data/secret/testdata.yaml": "range: 0 73",
  };
  const folder = folderOf({ ...SUM_PACKAGE, ...VALIDATOR, ...settings });
  assert.match(judge("test", folder, printing("a")).stdout, /\nAccepted: 31 of 73 points\n$/);
  assert.match(judge("test", folder, printing("a + b + 1")).stdout, /4 is too much.*\nWrong answer: 0 of 73/s);
  const { status, stderr } = judge("test", folder, ["true"]);
  assert.is(status, 2);
  assert.match(stderr, "nio: The output validator output_validators/check failed with exit code 1.");
});

test("with no stated time limit, the accepted programs are timed once a run misses the least", () => {
  const spinning = (seconds) => `#include <stdio.h>\n#include <time.h>
    int main(void) { int a, b; scanf("%d %d", &a, &b); while (a == 10 && clock() < ${seconds} * CLOCKS_PER_SEC); printf("%d", a + b); }`;
  const limits = "limits: {time_multiplier: 100, time_resolution: 0.1}";
  const folder = folderOf({ ...SUM_PACKAGE, "problem.yaml": limits, "submissions/accepted/a.c": spinning(0.05) });
  writeFileSync(join(folder, "slow.c"), spinning(0.3));
  const { status, stderr } = judge("test", folder, commandFor(join(folder, "slow.c")));
  assert.is(status, 0);
  assert.match(stderr, /give a time limit of [\d.]+ s/);
});

test("a package that is missing or cannot be judged is bad usage", () => {
  const interactive = folderOf({ ...SUM_PACKAGE, "problem.yaml": "validation: custom interactive" });
  const site = join(scratchFolder(), "www");
  const refusals = [
    [["test", "./absent", "--", "true"], /absent: no such file/],
    [["test", "absent", "--", "true"], /no task "absent"/],
    [["test", interactive, "--", "true"], /^nio: problem\.yaml: interactive/],
    [["site", site, "--no-runtimes", "--task", interactive], /sum: problem\.yaml: interactive/],
    [["site", site, "--no-runtimes", "--task", folderOf(SUM_PACKAGE), folderOf(SUM_PACKAGE)], /Two of the tasks/],
  ];
  for (const [args, pattern] of refusals) {
    const { status, stderr } = nio(args);
    assert.is(status, 2);
    assert.match(stderr, pattern);
  }
  assert.not.ok(existsSync(site));
});

test("site publishes what the page needs, the jury's programs only if asked, and takes a task away again", () => {
  const needed = {
    ...SUM_PACKAGE,
    "problem_statement/problem.en.tex": "\\problemname{Blåbær}\n\\includegraphics{img/bær}",
    "problem_statement/img/bær.png": "image",
    "data/secret/3.in": link("2.in"),
    "data/secret/3.ans": link("2.ans"),
    ...sumTest("data/secret/4", 0, 0),
  };
  const secrets = [
    "problem_statement/solution.en.tex",
    "solution/idea.png",
    "fasit.py",
    "drafts/1.in",
    "submissions/accepted/a.py",
  ];
  const folder = folderOf({ ...needed, ...Object.fromEntries(secrets.map((path) => [path, "secret"])) }, "Blåbær 1");
  const site = scratchFolder();
  const publish = (...flags) => nio(["site", site, "--no-runtimes", ...flags]);
  const zip = join(site, "tasks/blabaer-1.zip");
  const zipped = () => Object.keys(unzipSync(readFileSync(zip))).sort();

  assert.match(publish("--task", folder).stderr, "states no time limit, so it gets 2 s");
  assert.equal(zipped(), Object.keys(needed).sort());
  assert.is(judge("test", zip, printing("a + b")).stdout.match(/ s {2}Accepted/g).length, 5);
  const page = {};
  for (const script of ["tasks.js", "tasks/blabaer-1.js"])
    runInNewContext(readFileSync(join(site, script), "latin1"), page);
  assert.is(page.nioPublishedTasks.map(({ id, title }) => `${id} ${title.nb}`).join(), "blabaer-1 Blåbær");
  assert.is(page.nioPackages["blabaer-1"], readFileSync(zip, "base64"));

  assert.is(publish("--task", folder, "--jury-programs").stderr, "");
  assert.equal(zipped(), [...Object.keys(needed), "submissions/accepted/a.py"].sort());
  assert.is(publish().status, 0);
  assert.equal(readdirSync(join(site, "tasks")), []);
});

test.run();
