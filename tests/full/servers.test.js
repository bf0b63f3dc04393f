// The judge under content security policies and wrong MIME types, and what each permission is needed for.
import * as assert from "uvu/assert";
import { documented, hostSuite, publishedFolder, writePage } from "../support/hosts.js";
import { eventually } from "../support/page.js";
import { frameVisitor, visitor } from "../support/visitor.js";

const test = hostSuite("strict servers");
const folder = publishedFolder("--no-runtimes");

const PAGE = "course/nio/#task=kvadrater&lang=en";
const LEAST_POLICY = documented("Content security policy");
const JUDGE_POLICY = documented("With the judge");
const under = (policy) => () => ({ "Content-Security-Policy": policy });

test("without any one of its permissions, the solver says that it cannot run", async ({ serve, open }) => {
  for (const needed of [" 'wasm-unsafe-eval'", "worker-src blob:;"]) {
    assert.match(LEAST_POLICY, needed);
    const page = await open((await serve(folder, under(LEAST_POLICY.replace(needed, "")))) + PAGE);
    await eventually(
      () => visitor(page).read(".message.error"),
      /could not finish.*(worker-src|Content Security Policy|eval)/is,
    );
  }
});

test("the judge runs under its own policy, and names the cause under the stricter one", async ({ serve, open }) => {
  const student = visitor(await open((await serve(folder, under(JUDGE_POLICY))) + PAGE));
  await student.solves();
  await student.judges("javascript");

  const refused = visitor(await open((await serve(folder, under(LEAST_POLICY))) + PAGE));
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
    const page = await open(url + PAGE);
    await visitor(page).solves();
    await visitor(page).judges("javascript");
    assert.is(await page.evaluate(() => getComputedStyle(document.body).margin), "0px");
  });

test.run();
