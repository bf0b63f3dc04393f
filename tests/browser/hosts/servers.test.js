// Servers with a strict content security policy, with no runtimes, or with the wrong charset.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { documented, hostSuite, publishedFolder, writePage } from "../../support/hosts.js";
import { visitor } from "../../support/visitor.js";

const test = hostSuite("servers");
const folder = publishedFolder("--no-runtimes");

const LEAST_POLICY = documented("Content security policy");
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
