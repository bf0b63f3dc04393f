// The main job, and the three hosts that break most web apps, in both browsers.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tasks } from "../../support/engine.js";
import { documented, hostSuite, publishedFolder, writePage } from "../../support/hosts.js";
import { eventually } from "../../support/page.js";
import { scratchFolder } from "../../support/scratch.js";
import { frameVisitor, visitor } from "../../support/visitor.js";

const folder = publishedFolder();
const course = scratchFolder();

async function assertAllWorks(student) {
  await student.solves();
  await student.learns();
  await student.judges("python");
}

for (const browser of ["Chromium", "Firefox"]) {
  const test = hostSuite("hosts", browser);

  test("the site, at a sub-path, solves and draws every task", async ({ serve, open }) => {
    const page = await open(`${await serve(folder)}course/nio/#lang=en`);
    for (const { id } of tasks) {
      await page.click(`header a[href*="task=${id}"]`);
      await eventually(() => page.evaluate(() => document.querySelector("nio-task").task), id);
      await visitor(page).solves(id);
    }
  });

  test("the site from file://", async ({ open }) => {
    await assertAllWorks(visitor(await open(`${pathToFileURL(join(folder, "course/nio/index.html"))}#lang=en`)));
  });

  test("the single file, alone in a folder, from file://", async ({ open }) => {
    const file = join(scratchFolder(), "øving 1.html");
    copyFileSync(join(folder, "course/nio/nio-playground.html"), file);
    const student = visitor(await open(`${pathToFileURL(file)}#lang=en`));
    await student.solves();
    await student.learns();
    await student.judges("javascript");
    await student.judges("python", /only JavaScript/);
  });

  test("the script from another site that sends no CORS headers", async ({ serve, open }) => {
    const name = writePage(course, "script.html", documented("Plain HTML", `${await serve(folder)}course/nio/`));
    await assertAllWorks(visitor(await open((await serve(course)) + name)));
  });

  test('an iframe with only sandbox="allow-scripts"', async ({ serve, open }) => {
    const iframe = documented("Canvas", `${await serve(folder)}course/nio/`).replace(
      /allow=".*?"/,
      'sandbox="allow-scripts"',
    );
    const page = await open((await serve(course)) + writePage(course, "sandbox.html", iframe));
    const student = await frameVisitor(page);
    await eventually(() => student.frame.evaluate(() => origin), "null");
    await assertAllWorks(student);
  });

  test.run();
}
