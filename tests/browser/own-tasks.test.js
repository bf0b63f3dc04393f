// The ways in for a teacher's own task, and an embed's starter code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { documented, hostSuite, publishedFolder, writePage } from "../support/hosts.js";
import { folderOf, zipOf } from "../support/packages.js";
import { eventually } from "../support/page.js";
import { panelOf } from "../support/program-panel.js";
import { scratchFolder } from "../support/scratch.js";
import { frameVisitor, visitor } from "../support/visitor.js";

const FILES = {
  "statement.md": "# Double it\n\nRead a number $n$, and print $2n$.\n",
  "data/sample/1.in": "21\n",
  "data/sample/1.ans": "42\n",
  "data/secret/1.in": "1000\n",
  "data/secret/1.ans": "2000\n",
};
const RIGHT = 'console.log(2 * require("fs").readFileSync(0, "utf8"));';

const folder = publishedFolder("--no-runtimes", "--task", folderOf(FILES, "double"));
writeFileSync(join(folder, "task.zip"), zipOf(FILES));
writeFileSync(join(folder, "faulty.zip"), zipOf({ ...FILES, "data/secret/2.in": "5\n" }));

const test = hostSuite("teachers' own tasks");
const SCRIPT = '<script src="course/nio/embed.js"></script>';

async function assertJudged(frame) {
  const judge = (element, source) => element.judge({ source, language: "javascript" });
  const { points, verdict } = await frame.locator("nio-task").first().evaluate(judge, RIGHT);
  assert.equal([points, verdict], [100, "accepted"]);
}

test("the element opens a zip, and names what is wrong with another", async ({ serve, open }) => {
  const elements = ["task", "faulty", "missing"].map((name) => `<nio-task src="${name}.zip"></nio-task>`);
  const page = await open((await serve(folder)) + writePage(folder, "zips.html", SCRIPT + elements.join("")));
  await assertJudged(page);
  await page.getByText("Read a number").waitFor();
  for (const [index, message] of [/2\.in has no .*2\.ans/, /missing\.zip.*404/].entries()) {
    const element = page.locator("nio-task").nth(index + 1);
    await element.scrollIntoViewIfNeeded();
    assert.match(await element.getByRole("alert").textContent(), message);
  }
});

test("a published task is on the home page, also from a disk, and embeds on another site", async ({ serve, open }) => {
  const page = await open(`${pathToFileURL(join(folder, "course/nio/index.html"))}#lang=en`);
  await page.getByRole("listitem").filter({ hasText: "Double it" }).getByRole("link", { name: "Solve" }).click();
  await assertJudged(page);
  await visitor(page).goTo("#task=double&lang=en");
  await page.getByRole("heading", { name: "Double it", level: 1 }).waitFor();

  const [site, course] = [`${await serve(folder)}course/nio/`, scratchFolder()];
  const lesson = await open(
    (await serve(course)) + writePage(course, "a.html", documented("Five minutes to a task", site, "html")),
  );
  await assertJudged(lesson);
});

test("a link or an iframe opens a zip on its own site, and no other", async ({ serve, open }) => {
  const [site, other] = [await serve(folder), await serve(folder)];
  const page = await open(`${site}course/nio/#lang=en&src=/task.zip`);
  await page.getByRole("heading", { name: "Double it", level: 1 }).waitFor();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const path of ["", "frame.html"])
    for (const src of [`${other}task.zip`, `${other.slice("http:".length)}task.zip`]) {
      await page.goto("about:blank");
      await page.goto(`${site}course/nio/${path}#lang=en&src=${src}`);
      await page.getByRole("alert").getByText("on another site").waitFor();
    }
  assert.equal([requests.length > 0, requests.filter((url) => url.startsWith(other))], [true, []]);
});

test("a zip that is dropped on the home page stays, with its score, until it is removed", async ({ serve, open }) => {
  const page = await open(`${await serve(folder)}course/nio/#lang=en`);
  const card = page.getByRole("listitem").filter({ hasText: "Twice" });
  async function drop(files) {
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "task.zip"));
        return transfer;
      },
      [...zipOf(files)],
    );
    await page.locator(".home").dispatchEvent("drop", { dataTransfer });
  }
  await drop({ "statement.md": "# Twice" });
  await page.getByText(/task\.zip could not be opened.*has no tests/).waitFor();

  await drop({ ...FILES, "statement.md": "# Twice\n\nThe first edition." });
  const panel = panelOf(page.locator("nio-task"));
  await panel.choose("javascript");
  await panel.write(RIGHT);
  await panel.run("Judge all tests", /100/);
  await page.goBack();
  await drop({ ...FILES, "statement.md": "# Twice\n\nThe second edition." });
  await page.getByText("The second edition.").waitFor();
  await page.reload();
  await eventually(panel.source, RIGHT);
  await page.goBack();
  await card.getByText("Best: 100 of 100").waitFor();
  await assertNoViolations({ page });
  await card.getByRole("button", { name: "Remove" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Open a zip" }).waitFor();
  assert.is(await card.count(), 0);
});

test("both snippets can give the teacher's program as starter code, in its language", async ({ serve, open }) => {
  const starter = '# Read "n" & <b>\n\nif True:\n    n = int(input())\n';
  const site = await serve(folder);
  const page = await open(`${site}course/nio/#lang=en&task=double`);
  await panelOf(page.locator("nio-task")).choose("python");
  await page.locator("nio-task").evaluate((element, program) => Object.assign(element, { program }), starter);
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("checkbox", { name: "My program as starter code" }).check();
  const snippet = () => page.getByRole("textbox", { name: "HTML to paste" }).inputValue();
  const snippets = [];
  for (const kind of ["script", "iframe"]) {
    await page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
    await eventually(snippet, new RegExp(`^<${kind}.*starter=`, "s"));
    snippets.push(await snippet());
  }

  await page.keyboard.press("Escape");
  await panelOf(page.locator("nio-task")).choose("c");
  for (const [index, html] of snippets.entries()) {
    await page.goto(site + writePage(folder, `starter-${index}.html`, html));
    const student = index ? await frameVisitor(page) : visitor(page);
    await eventually(() => student.textIn("My solution"), starter);
    assert.is(await student.read("select"), "python");
  }
});

test.run();
