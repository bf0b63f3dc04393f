// What a student does with a <nio-task>, using only what Playwright and Puppeteer have in common.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { engine, text } from "./engine.js";
import { eventually } from "./page.js";
import { ROOT } from "./scratch.js";

/** Runs in the page: the first visible match in the first element or the page's header, with this text or label if one is given. */
function findInElement([selector, name]) {
  const all = document.querySelector("nio-task:not([hidden])")?.shadowRoot?.querySelectorAll(selector) ?? [];
  const isNamed = (node) => !name || (node.getAttribute("aria-label") ?? node.textContent).trim() === name;
  const inHeader = document.querySelectorAll(`body > header ${selector}`);
  return [...all, ...inHeader].find((node) => isNamed(node) && node.getClientRects().length > 0);
}

/** @param frame the one that holds the element */
export function visitor(page, frame = page.mainFrame()) {
  /** Playwright's own waitForFunction needs eval, which a strict policy forbids. */
  async function find(selector, name) {
    let found;
    await eventually(async () => {
      found = (await frame.evaluateHandle(findInElement, [selector, name])).asElement();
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

  const colourCount = async () =>
    (await find(".picture:not(.outdated) canvas")).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });

  return {
    find,
    click,
    read,
    paste,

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
      await (await find("select", "Programming language")).evaluate((select, value) => {
        select.value = value;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      }, language);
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
