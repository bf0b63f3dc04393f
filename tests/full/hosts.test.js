// The compilers and interpreters on every kind of host, and a site that is built by MkDocs.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { scriptSnippet } from "../../web/page/snippet.js";
import { hostScenarios } from "../scenarios/hosts.js";
import { nio } from "../support/command.js";
import { documented, hostSuite, publishedFolder } from "../support/hosts.js";
import { eventually } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { visitor } from "../support/visitor.js";

const test = hostSuite("hosts with runtimes");
const folder = publishedFolder();
const PAGE = "course/nio/#task=kvadrater&lang=en";

hostScenarios(test, "python");

test("Python and C++ run under the judge's policy", async ({ serve, open }) => {
  const policy = () => ({ "Content-Security-Policy": documented("With the judge") });
  const student = visitor(await open((await serve(folder, policy)) + PAGE));
  await student.solves();
  for (const language of ["python", "cpp"]) await student.judges(language);
});

for (const type of ["text/plain", "application/octet-stream"])
  test(`Python runs when it is served as ${type}`, async ({ serve, open }) => {
    const url = await serve(folder, (path) => (/(\/|\.html)$/.test(path) ? {} : { "Content-Type": type }));
    const student = visitor(await open(url + PAGE));
    await student.solves();
    await student.judges("python");
  });

test("a real MkDocs site", async ({ serve, open }) => {
  const project = scratchFolder();
  const awkward = "3 3 0\n\n    *x* </script> <img src=x> [a](b)\n";
  mkdirSync(join(project, "docs"));
  writeFileSync(join(project, "mkdocs.yml"), "site_name: Course\ntheme:\n  name: mkdocs\n  highlightjs: false\n");
  writeFileSync(
    join(project, "docs/index.md"),
    `# Start\n\n${scriptSnippet({ site: "nio/", attributes: { task: "kvadrater" }, input: awkward })}\n`,
  );
  writeFileSync(join(project, "docs/week-1.md"), documented("MkDocs"));
  assert.is(nio(["site", "docs/nio", "--no-runtimes"], { cwd: project }).status, 0);
  execFileSync("mkdocs", ["build", "--strict", "--quiet"], { cwd: project });
  const url = await serve(join(project, "site"));

  const page = await open(`${url}week-1/`);
  const student = visitor(page);
  await eventually(() => student.read("output"), "5 2 4");
  await student.solves();
  // In this theme, P goes to the previous page and S opens the search.
  await (await student.find("[role=textbox]", "Input")).focus();
  await page.keyboard.type("ps");
  await eventually(() => student.read(".message.error"), /"ps"/);
  assert.is(page.url(), `${url}week-1/`);
  await student.learns();

  const start = await open(url);
  assert.is(await start.locator("nio-task").evaluate(({ input }) => input), awkward);
});

test.run();
