// The hosts that break most web apps. Both browsers go through them.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { documented, publishedFolder, writePage } from "../support/hosts.js";
import { eventually } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { frameVisitor, visitor } from "../support/visitor.js";

/** Programs in `language` are judged on each host. */
export function hostScenarios(test, language) {
  const folder = language === "javascript" ? publishedFolder("--no-runtimes") : publishedFolder();
  const course = scratchFolder();

  async function assertAllWorks(student) {
    await student.solves();
    await student.learns();
    await student.judges(language);
  }

  test("the site from file://", async ({ open }) => {
    await assertAllWorks(
      visitor(await open(`${pathToFileURL(join(folder, "course/nio/index.html"))}#task=kvadrater&lang=en`)),
    );
  });

  test("the single file, alone in a folder, from file://", async ({ open }) => {
    const file = join(scratchFolder(), "øving 1.html");
    copyFileSync(join(folder, "course/nio/nio-playground.html"), file);
    const student = visitor(await open(`${pathToFileURL(file)}#task=kvadrater&lang=en`));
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
}
