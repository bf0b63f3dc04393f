// Servers with a strict content security policy, or with the wrong MIME types.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { documented, hostSuite, publishedFolder, writePage } from "../../support/hosts.js";
import { eventually } from "../../support/page.js";
import { frameVisitor, visitor } from "../../support/visitor.js";

const test = hostSuite("servers");
const folder = publishedFolder("--no-runtimes");

const LEAST_POLICY = documented("Content security policy");
const JUDGE_POLICY = documented("With the judge");
const under = (policy) => () => ({ "Content-Security-Policy": policy });
const noteViolations = () => {
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective), true);
};

writePage(folder, "element.html", documented("Plain HTML", "course/nio/"));
const PAGES = ["course/nio/#task=kvadrater&lang=en", "course/nio/frame.html#task=kvadrater&lang=en", "element.html"];

test("the documented policy is enough for the page, the frame and the element", async ({ serve, open }) => {
  const url = await serve(folder, under(LEAST_POLICY));
  for (const path of PAGES) {
    const page = await open(url + path, noteViolations);
    await visitor(page).solves();
    await visitor(page).learns();
    assert.equal(await page.evaluate(() => violations), [], path);
  }
});

test("without any one of its permissions, the solver says that it cannot run", async ({ serve, open }) => {
  for (const needed of [" 'wasm-unsafe-eval'", "worker-src blob:;"]) {
    assert.match(LEAST_POLICY, needed);
    const page = await open((await serve(folder, under(LEAST_POLICY.replace(needed, "")))) + PAGES[0]);
    await eventually(
      () => visitor(page).read(".message.error"),
      /could not finish.*(worker-src|Content Security Policy|eval)/is,
    );
  }
});

test("the judge runs under its own policy, and names the cause under the stricter one", async ({ serve, open }) => {
  const student = visitor(await open((await serve(folder, under(JUDGE_POLICY))) + PAGES[0]));
  await student.solves();
  await student.judges("javascript");

  const refused = visitor(await open((await serve(folder, under(LEAST_POLICY))) + PAGES[0]));
  await refused.solves();
  await refused.judges("javascript", /Content-Security-Policy/);
});

test("a host that allows nothing but our frame", async ({ serve, open }) => {
  const site = await serve(folder);
  const name = writePage(folder, "framed.html", documented("Canvas", `${site}course/nio/`));
  const student = await frameVisitor(
    await open((await serve(folder, under(`default-src 'none'; frame-src ${site}`))) + name),
  );
  await student.solves();
  await student.judges("javascript");
});

for (const type of ["text/plain", "application/octet-stream"])
  test(`everything but HTML served as ${type}`, async ({ serve, open }) => {
    const url = await serve(folder, (path) => (/(\/|\.html)$/.test(path) ? {} : { "Content-Type": type }));
    assert.is((await fetch(`${url}course/nio/app.js`)).headers.get("content-type"), type);
    const page = await open(url + PAGES[0]);
    await visitor(page).solves();
    await visitor(page).judges("javascript");
    assert.is(await page.evaluate(() => getComputedStyle(document.body).margin), "0px");
  });

test("a site that was published without its runtimes says so", async ({ serve, open }) => {
  const student = visitor(await open((await serve(folder)) + PAGES[0]));
  await student.solves();
  await student.judges("cpp", /only JavaScript/);
});

test("a host that declares no charset garbles nothing", async ({ serve, open }) => {
  const lesson = '<script src="course/nio/embed.js"></script><nio-task task="kvadrater" lang="en"></nio-task>';
  writeFileSync(join(folder, "no-charset.html"), lesson);
  const url = await serve(folder, (path) => ({
    "Content-Type": path.endsWith("html") ? "text/html" : "text/javascript",
  }));
  const student = visitor(await open(`${url}no-charset.html`));
  assert.is(await student.page.evaluate(() => document.characterSet), "windows-1252");
  assert.match(await (await student.find(".player select")).textContent(), "¼×");
  await student.click("button", "Practise");
  await (await student.find(".answer textarea")).fill("5 2 4");
  await student.click("button", "Check");
  assert.match(await student.read(".output .message"), "✓ Correct!");
});

test("a server that says that everything is Latin-1", async ({ serve, open }) => {
  const types = { html: "text/html", js: "text/javascript" };
  const url = await serve(folder, (path) => ({
    "Content-Type": `${types[path.split(".").at(-1)]}; charset=iso-8859-1`,
  }));
  const student = visitor(await open(`${url}course/nio/index.html#task=kvadrater&lang=nb`));
  await student.click("[role=tab]", "Lær");
  await student.click("button", "Kjør");
});

test.run();
