// What a student does with a <nio-task>, using only what Playwright and Puppeteer have in common.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { engine, text } from "./engine.js";
import { eventually } from "./page.js";
import { ROOT } from "./scratch.js";

const ELEMENTS = "nio-task:not([hidden])";

/** Runs in the page: the first visible match in an element or the page's header, with this text or label if one is given. */
function findInElement([selector, name, index]) {
  const all = document.querySelectorAll("nio-task:not([hidden])")[index]?.shadowRoot?.querySelectorAll(selector) ?? [];
  const isNamed = (node) => !name || (node.getAttribute("aria-label") ?? node.textContent).trim() === name;
  const inHeader = document.querySelectorAll(`body > header ${selector}`);
  return [...all, ...inHeader].find((node) => isNamed(node) && node.getClientRects().length > 0);
}

/** `frame` holds the element, and `index` tells which of its elements it is. */
export function visitor(page, frame = page.mainFrame(), index = 0) {
  /** Playwright's own waitForFunction needs eval, which a strict policy forbids. */
  async function find(selector, name) {
    let found;
    await eventually(async () => {
      found = (await frame.evaluateHandle(findInElement, [selector, name, index])).asElement();
      return found ? "found" : `no ${selector} ${name ?? ""}`;
    }, "found");
    return found;
  }
  const click = async (selector, name) => (await find(selector, name)).click();
  const read = async (selector) => (await find(selector)).evaluate((node) => node.value ?? node.textContent);

  async function withControl(...keys) {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    for (const key of keys) await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  }

  /** Through the real clipboard, by way of a field that is there only to copy from. */
  async function paste(label, content) {
    const field = await frame.evaluateHandle(
      (value) => document.body.appendChild(Object.assign(document.createElement("textarea"), { value })),
      content,
    );
    await field.click();
    await withControl("a", "c");
    await field.evaluate((node) => node.remove());
    await (await find("[role=textbox]", label)).focus();
    await withControl("a", "v");
  }

  /** Types in an editor, after a key that is pressed with Ctrl. */
  async function type(label, key, content) {
    await (await find("[role=textbox]", label)).click();
    await withControl(key);
    await page.keyboard.type(content);
  }

  const choose = async (label, option) =>
    (await find("select", label)).evaluate((select, value) => {
      select.value = value;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }, option);

  const colourCount = async () =>
    (await find(".picture:not(.outdated) canvas")).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });

  return {
    ...{ page, find, click, read, paste, choose },
    inFront: () => page.bringToFront(),
    switchTo: (mode) => click("button", mode),
    goTo: (fragment) => frame.evaluate((hash) => location.assign(hash), fragment),
    goBack: () => frame.evaluate(() => history.back()),
    property: (name) => frame.$$eval(ELEMENTS, (all, [nth, key]) => all[nth]?.[key], [index, name]),
    count: (selector) =>
      frame.$$eval(ELEMENTS, (all, [nth, of]) => all[nth].shadowRoot.querySelectorAll(of).length, [index, selector]),

    textIn: async (label) =>
      (await find("[role=textbox]", label)).evaluate((editor) =>
        [...editor.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n"),
      ),
    write: (label, content) => type(label, "a", content),
    append: (label, content) => type(label, "End", content),

    /** Brings a text back from Earlier versions. */
    async restore(content) {
      await click("button", "Earlier versions");
      const button = await (await find("dialog")).evaluateHandle((dialog, wanted) => {
        const listing = [...dialog.querySelectorAll("pre")].find((pre) => pre.textContent === wanted);
        return listing.closest("li").querySelector("button");
      }, content);
      await button.asElement().click();
    },

    /** The main job: paste an input, press Run, and get the answer and a picture. */
    async solves(task = "kvadrater") {
      const input = text(engine.generate(task, { seed: 42 }));
      await find("[role=textbox]", "Input");
      await paste("Input", input);
      await eventually(() => frame.evaluate(() => document.querySelector("nio-task:not([hidden])").input), input);
      await click("button", "Run");
      await eventually(() => read("output"), engine.solve(task, input).output.trimEnd());
      await eventually(async () => (await colourCount()) > 10, true);
    },

    /** That tab needs the second script. */
    async learns() {
      await click("[role=tab]", "Learn");
      await eventually(() => read("[role=tabpanel]:not([hidden])"), /hint/i);
    },

    /** Runs a right program for Kvadrater on the input, and waits for the judge to say this. */
    async judges(language, expected = /Accepted/) {
      await click("button", "Solve");
      await choose("Programming language", language);
      const answer = await frame.evaluate(() => document.querySelector("nio-task:not([hidden])").output.trim());
      const sources = {
        javascript: `console.log("${answer}");`,
        python: readFileSync(join(ROOT, "web/tasks/kvadrater/programs/accepted/solution.py"), "utf8"),
        cpp: readFileSync(join(ROOT, "web/tasks/kvadrater/programs/accepted/solution.cpp"), "utf8"),
      };
      await paste("My solution", sources[language]);
      await click("button", "Try on the input");
      await eventually(() => read(".solution [role=status]"), expected);
    },
  };
}

/** A visitor to the page's one iframe. */
export async function frameVisitor(page) {
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  return { ...visitor(page, frame), frame };
}
