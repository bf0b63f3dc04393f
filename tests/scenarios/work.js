// The ways in which a student's work could be lost. Both browsers go through them.
import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { pack } from "../../web/page/link.js";
import { publishedFolder, writePage } from "../support/hosts.js";
import { eventually } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";
import { frameVisitor, visitor } from "../support/visitor.js";

const FORMAT_1 = JSON.parse(readFileSync(new URL("../fixtures/format-1.json", import.meta.url), "utf8"));
const SCRIPT = '<script src="/course/nio/embed.js"></script>';
const element = (input, more = "") => `<nio-task task="kvadrater" panels="input output" ${more}>${input}</nio-task>`;

export function workScenarios(test) {
  const folder = publishedFolder("--no-runtimes");
  const openSite = async ({ serve, open }, fragment) => open(`${await serve(folder)}course/nio/#lang=en&${fragment}`);

  test("two tabs show the newest program and input, before and after a reload", async (hosts) => {
    const a = visitor(await openSite(hosts, "task=kvadrater&mode=solve"));
    await a.find("[role=textbox]", "My solution");
    const b = visitor(await hosts.open(a.page.url()));
    await b.find("[role=textbox]", "My solution");
    for (const [label, property, text] of [
      ["My solution", "program", "// written in A"],
      ["Input", "input", "7 7 0"],
    ]) {
      if (label === "Input") for (const tab of [a, b]) await tab.inFront().then(() => tab.switchTo("Explore"));
      await a.inFront();
      await a.write(label, text);
      await b.inFront();
      await eventually(() => b.textIn(label), text);
      await b.append(label, " ");
      await b.page.reload();
      for (const tab of [b, a]) await tab.inFront().then(() => eventually(() => tab.textIn(label), `${text} `));
      assert.is(await a.property(property), `${text} `);
    }
    await eventually(() => a.read("output"), "1 1 7");
  });

  test("a program improved under a shared link is still there after Back, and Back leads home", async (hosts) => {
    const student = visitor(await openSite(hosts, ""));
    const { page } = student;
    await page.waitForSelector("main a[href*=kvadrater]");
    await student.goTo("#task=kvadrater&mode=solve&lang=en");
    await student.write("My solution", "// first");
    await student.goTo(`#task=kvadrater&mode=solve&lang=en&input=${await pack("3 3 0\n")}`);
    await eventually(() => student.property("output"), "1 1 3\n");
    await student.append("My solution", " improved");
    await student.goBack();
    await eventually(() => student.property("output"), "5 2 4\n");
    await student.append("My solution", "!");
    assert.is(await student.property("program"), "// first improved!");
    await student.goBack();
    await page.waitForSelector("main a[href*=kvadrater]");
    assert.is(await page.$("nio-task:not([hidden])"), null);
  });

  test("an input that a sample replaced comes back after a reload, also from another page", async (hosts) => {
    const student = visitor(await openSite(hosts, "task=kvadrater"));
    await student.write("Input", "7 7 0");
    await student.click("button", "Sample 2");
    await student.page.reload();
    await eventually(() => student.read("output"), "game over");
    await student.restore("7 7 0");
    await eventually(() => student.read("output"), "1 1 7");

    await student.page.goto(
      new URL(`/${writePage(folder, "elsewhere.html", SCRIPT + element(""))}`, student.page.url()).href,
    );
    await eventually(() => student.read("output"), "5 2 4");
    await student.restore("7 7 0");
    await eventually(() => student.read("output"), "1 1 7");
  });

  test("a full storage gives Not saved beside the work, until there is room again", async (hosts) => {
    const student = visitor(await openSite(hosts, "task=kvadrater"));
    await student.find("[role=textbox]", "Input");
    await student.page.evaluate(() => {
      for (let [length, count] = [2 ** 20, 0]; length >= 1; )
        try {
          localStorage.setItem(`${count++}`, "x".repeat(length));
        } catch {
          length /= 2;
        }
    });
    await student.write("Input", "7 7 0");
    assert.match(await student.read(".input .not-saved"), "Not saved");
    await student.switchTo("Solve");
    await student.write("My solution", "// unsaved");
    assert.match(await student.read(".judge .not-saved"), "Not saved");
    await student.page.evaluate(() => localStorage.removeItem("0"));
    await student.append("My solution", "!");
    await eventually(() => student.count(".judge .not-saved"), 0);
    await student.page.reload();
    await eventually(() => student.textIn("My solution"), "// unsaved!");
  });

  test("work follows its exercise through a teacher's edits, by any address of the lesson", async ({ serve, open }) => {
    const lesson = (...elements) => writePage(folder, "course/index.html", SCRIPT + elements.join(""));
    const site = await serve(folder);
    lesson(element("5 5 0"), element("6 6 0"));
    const page = await open(`${site}course/`);
    const nth = (index) => visitor(page, page.mainFrame(), index);
    await nth(0).write("Input", "15 15 0");
    await nth(1).write("Input", "16 16 0");

    lesson(element("2 3 1 1 1"), element("5 5 0"), element("6 9 0"));
    for (const address of ["course/index.html", "course/?fbclid=x"]) {
      await page.goto(site + address);
      const inputs = await page.$$eval("nio-task", (all) => all.map(({ input }) => input));
      assert.equal(inputs, ["2 3 1 1 1\n", "15 15 0", "16 16 0"]);
    }
    await eventually(() => nth(1).read("output"), "1 1 15");
    assert.is(await nth(1).count(".input .message"), 0);
    await nth(2).click("button", "Use the new one");
    await eventually(() => nth(2).read("output"), "1 1 6");
    await nth(2).restore("16 16 0");
    await eventually(() => nth(2).read("output"), "1 1 16");
    assert.is(await nth(2).count(".input .message"), 0);
  });

  test("iframes on another site keep their work apart, and through a change of options", async ({ serve, open }) => {
    const [site, course] = [await serve(folder), scratchFolder()];
    const courseUrl = await serve(course);
    const page = await open("about:blank");
    let pages = 0;
    async function visit(options) {
      const iframe = `<iframe width="900" height="800" src="${site}course/nio/frame.html#task=kvadrater&lang=en&panels=input+output&${options}"></iframe>`;
      await page.goto(courseUrl + writePage(course, `${++pages}.html`, iframe));
      return frameVisitor(page);
    }
    const [five, six] = [`input=${await pack("5 5 0")}`, `input=${await pack("6 6 0")}`];
    const frames = [
      ["draft=week-1", "draft=week-1&theme=light", "11 11 0"],
      [`draft=week-2&${five}`, `draft=week-2&${six}`, "12 12 0"],
      [five, `theme=light&${five}&hints=off`, "13 13 0"],
    ];
    for (const [before, , input] of frames) await (await visit(before)).write("Input", input);
    for (const [, after, input] of frames) {
      const student = await visit(after);
      await eventually(() => student.textIn("Input"), input);
      assert.is(await student.count(".input .message"), after.includes("week-2") ? 1 : 0);
    }
  });

  test("a frame with no storage says Not saved, and offers the text", async ({ serve, open }) => {
    const iframe = `<iframe sandbox="allow-scripts" width="900" height="850" src="${await serve(folder)}course/nio/frame.html#task=kvadrater&lang=en&panels=input"></iframe>`;
    const student = await frameVisitor(await open((await serve(folder)) + writePage(folder, "blocked.html", iframe)));
    await student.find("[role=textbox]", "Input");
    assert.is(await student.count(".not-saved"), 0);
    await student.write("Input", "7 7 0");
    await student.click(".not-saved button", "Save as a file");
    await student.click("button", "No download?");
    assert.is(await student.read("dialog textarea"), "7 7 0");
  });

  test("format 1 opens whole", async ({ serve, open }) => {
    const site = await serve(folder);
    const page = await open(site + writePage(folder, "empty.html", ""));
    await page.evaluate((items) => Object.assign(localStorage, items), FORMAT_1.localStorage);
    const workIn = (all) => all.map(({ input, program }) => [input, program]);

    writePage(folder, "lesson.html", FORMAT_1["lesson.html"].replace("/embed.js", "/course/nio/embed.js"));
    await page.goto(`${site}lesson.html`);
    assert.equal(await page.$$eval("nio-task", workIn), [
      ["1\n11 12\n", "# named by draft\n"],
      ["5 5 1\n2 2\n", "# named by id\n"],
      ["1\n13 14\n", "# named by its place\n"],
    ]);

    const student = visitor(page);
    await page.goto(`${site}course/nio/${FORMAT_1.link}&lang=en`);
    await eventually(() => student.property("step"), 4);
    assert.is(await student.property("input"), "2\n731 -58\n900 12\n");
    await student.goTo("#task=motested&mode=solve&lang=en");
    await eventually(() => student.textIn("My solution"), /^# på siden, Python/);
    await student.choose("Programming language", "cpp");
    await eventually(() => student.textIn("My solution"), /^\/\/ på siden, C\+\+/);
    assert.is(await student.property("input"), "2\n731 -58\n900 12\n");
  });
}
