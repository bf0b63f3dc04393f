// The program panel on other hosts, and the download of its languages.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as assert from "uvu/assert";
import { runtimeFiles, runtimePages } from "../support/judge.js";
import { eventually, pageSuite } from "../support/page.js";
import { openSolve, panelOf, RIGHT } from "../support/program-panel.js";
import { ROOT } from "../support/scratch.js";

const LISTEN = `<script>window.verdicts = []; addEventListener("message", ({ data }) => verdicts.push(data))</script>`;

const runtimes = await runtimeFiles();
const pages = await runtimePages();
// A new try asks under a new address, which any real server answers with the same file.
for (const [path, file] of Object.entries(pages)) pages[`${path}?try=1`] = file;
const test = pageSuite("the judge's hosts", pages);

test("a failed download can be tried again, and is then kept", async ({ open }) => {
  const { panel, ...ui } = await openSolve(open, "motested", "python");
  const asked = [];
  ui.page.on("request", (request) => /python-/.test(request.url()) && asked.push(request.url()));
  await ui.page.route(/python-\w+-2\.js/, (route) => route.abort(), { times: 1 });
  await ui.element.evaluate((element) => Object.assign(element, { program: "\nprint(1 // 0)" }));
  await panel.press("Try on the input");
  await eventually(panel.status, /could not be downloaded/);
  await panel.press("Try again");
  await eventually(panel.status, /Run-time error[\s\S]*Line 2/);

  asked.length = 0;
  await ui.page.reload();
  await panel.press("Try on the input");
  await eventually(panel.status, /Run-time error/);
  assert.equal(asked, []);
});

test("judges Python through a script from another origin, without CORS", async ({ open, url }) => {
  pages["/course"] =
    `<script src="${url}embed.js"></script><nio-task task="motested" lang="en" panels="judge input output"></nio-task>`;
  const { page } = await open(`${url.replace("127.0.0.1", "localhost")}course`);
  const panel = panelOf(page.locator("nio-task"));
  await panel.example("accepted/solution.py");
  await panel.press("Try on the input");
  await eventually(panel.status, /Accepted/);
});

test("judges Python in a sandboxed iframe, whose host gets the verdict", async ({ open }) => {
  pages["/framed"] =
    `${LISTEN}<iframe sandbox="allow-scripts" width="1300" height="650" src="frame.html#task=motested&lang=en&panels=judge+input"></iframe>`;
  const { page } = await open("framed");
  const panel = panelOf(page.frameLocator("iframe").locator("nio-task"));
  await panel.example("accepted/solution.py");
  await panel.press("Try on the input");
  await eventually(
    () => page.evaluate(() => JSON.stringify(window.verdicts)),
    /"verdict":"accepted",.*"subject":"nio.verdict"/,
  );
});

test("under a Content-Security-Policy, it runs with the documented sources and otherwise says why not", async ({
  open,
}) => {
  const outcomes = {
    "'unsafe-inline' 'unsafe-eval' blob:": /Accepted/,
    "'wasm-unsafe-eval'": /would not start the sandbox/,
  };
  for (const [sources, expected] of Object.entries(outcomes)) {
    pages["/strict"] =
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' ${sources}; worker-src blob:">
      <script src="embed.js"></script><nio-task task="motested" lang="en" panels="judge input"></nio-task>`;
    const panel = panelOf((await open("strict")).page.locator("nio-task"));
    await panel.choose("javascript");
    await panel.write(RIGHT);
    await panel.press("Try on the input");
    await eventually(panel.status, expected);
  }
});

test("the single file judges JavaScript, and says where to get the rest", async ({ open }) => {
  const ui = await open(`${pathToFileURL(`${ROOT}dist/nio-playground.html`)}#task=motested&mode=solve`);
  const panel = panelOf(ui.element);
  await panel.write(RIGHT);
  await panel.press("Try on the input");
  await eventually(panel.status, /Accepted/);
  await panel.choose("cpp");
  assert.match(await panel.text(), /judges only JavaScript.*full site/);
});

test("no file of the runtimes is over 25 MB", () => {
  assert.ok(runtimes.length > 2);
  assert.equal(
    runtimes.filter(({ file }) => statSync(file).size > 25e6),
    [],
  );
});

test("Stop and a new try start a stalled download again", async ({ open }) => {
  const { panel, page } = await openSolve(open, "motested", "python");
  await page.route(/python-\w+-1\.js/, () => {}, { times: 1 });
  await Promise.all([page.waitForRequest(/python-\w+-1\.js/), panel.write("print(1 // 0)")]);
  await panel.press("Try on the input");
  await eventually(panel.text, /Downloading/);
  await panel.run("Stop", /Stopped/);
  await panel.run("Try on the input", /Run-time error/);
});

test.run();
