// The page in Chromium. Times are taken inside the page, from the user's action to the frame that shows its result.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../support/browsers.js";
import { NIO, startServing } from "../support/command.js";
import { engine, tasks } from "../support/engine.js";
import { controlsOf } from "../support/page.js";
import { ROOT } from "../support/scratch.js";
import { fileWith, printHead, printRow, sideBySide, smallAndLargest } from "./timing.js";
import maps from "./workloads/demning.js";

/** Runs in the page before its own scripts. */
function installProbes() {
  const frame = () => new Promise(requestAnimationFrame);
  const element = () => document.querySelector("main > nio-task");
  const find = (selector) => element()?.shadowRoot.querySelector(selector);
  const button = (name) =>
    [...element().shadowRoot.querySelectorAll("button")].find((one) => one.textContent.trim() === name);
  const event = (type) => new Promise((resolve) => element().addEventListener(type, resolve, { once: true }));
  async function until(selector) {
    while (!find(selector)) await frame();
    await frame();
    return performance.now();
  }
  const drawn = () => until(".picture:not(.outdated) .legend li");
  const solvedAndDrawn = () => event("result").then(drawn);
  async function timed(act, done) {
    const [started, finished] = [performance.now(), done()];
    act();
    await finished;
    return performance.now() - started;
  }

  window.probe = {
    longestTask: 0,
    firstPicture: drawn(),
    getReady() {
      document.body.append(Object.assign(document.createElement("input"), { type: "file", id: "file", hidden: true }));
      probe.longestTask = 0;
    },
    open: () =>
      timed(() => Object.assign(element(), { input: document.querySelector("#file").files[0] }), solvedAndDrawn),
    generate: () => timed(() => button("New example").click(), solvedAndDrawn),
    check: () =>
      timed(
        () => button("Check").click(),
        () => until(".output .message.good"),
      ),
    export: () =>
      timed(
        () => button("Download as zip").click(),
        () => until(".toast p"),
      ),
    judge: (name) =>
      timed(
        () => button(name).click(),
        async () => {
          const { verdict, message } = (await event("verdict")).detail;
          if (verdict !== "accepted") throw new Error(message);
        },
      ),
    /** The mean time of a frame while stepping once a frame. */
    async step() {
      const started = await frame();
      for (let step = 0; step < 60; step++, await frame())
        element().step = Math.round((element().stepCount * step) / 59);
      return (performance.now() - started) / 60;
    },
  };
  new PerformanceObserver((list) => {
    probe.longestTask = Math.max(probe.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

async function withPages(use) {
  const [browser, server] = await Promise.all([
    launchChromium(),
    startServing(process.execPath, [NIO, "serve", "--port", "0"]),
  ]);
  async function open(id) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 680 } });
    await page.addInitScript(installProbes);
    await page.goto(`${server.url}#task=${id}&lang=en`);
    const probe = (name, ...args) => page.evaluate(([key, rest]) => window.probe[key](...rest), [name, args]);
    const firstPicture = await page.evaluate(() => window.probe.firstPicture);
    await probe("getReady");
    return { ...controlsOf(page), probe, firstPicture };
  }
  try {
    await use(open);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Chromium reports only tasks of 50 ms or more. */
const longestTask = async ({ page }) => (await page.evaluate(() => probe.longestTask)) || "< 50";

async function timeVerbs({ page, element, button, probe }, { recipe, input, answer }) {
  await page.locator("#file").setInputFiles(fileWith("input", input));
  const [solve, step] = [await probe("open"), await probe("step")];
  await button("Practise").click();
  await element.getByRole("textbox", { name: "Your answer" }).fill(answer);
  const check = await probe("check");
  await button("Show the answer").click();
  for (const name of ["size", "seed"]) await element.locator(`input[name=${name}]`).fill(`${recipe[name]}`);
  return [solve, step, await probe("generate"), check];
}

export const throughPage = () =>
  withPages(async (open) => {
    const columns = [
      "first picture",
      "file to picture",
      "a step",
      "generate and draw",
      "check",
      "export",
      "longest task",
    ];
    printHead("The page (ms, small / largest)", "task", ...columns);
    for (const task of tasks) {
      const ui = await open(task.id);
      await ui.button("Shape, size and seed").click();
      const times = [];
      for (const example of smallAndLargest(task)) times.push(await timeVerbs(ui, example));
      await ui.element.getByRole("tab", { name: "Test data" }).click();
      await ui.button("Download as zip").waitFor();
      const exported = await ui.probe("export");
      printRow(task.id, ui.firstPicture, ...sideBySide(times), exported, await longestTask(ui));
      await ui.page.context().close();
    }
  });

export const mapsOnPage = () =>
  withPages(async (open) => {
    printHead("100 MB maps on the page (ms)", "shape", "file to picture", "longest task");
    for (const [shape, make] of maps.filter(([name]) => ["lake", "marsh", "spiral", "maze", "stairs"].includes(name))) {
      const file = fileWith("input", make(engine));
      const ui = await open("demning");
      await ui.page.locator("#file").setInputFiles(file);
      printRow(shape, await ui.probe("open"), await longestTask(ui));
      await ui.page.context().close();
    }
  });

/** `choice` is an entry of the menu of example programs, and `comment` begins a comment in its language. */
async function timeJudge({ page, element, probe }, choice, comment) {
  await element.getByRole("combobox", { name: "Example programs" }).selectOption(choice);
  await page.evaluate(() => Object.assign(window.probe, { longestTask: 0 }));
  const times = [];
  for (let edit = 0; edit < 4; edit++) {
    await element.getByRole("textbox", { name: "My solution" }).press("ControlOrMeta+End");
    await page.keyboard.insertText(`\n${comment} ${edit}`);
    times.push(await probe("judge", "Try on the input"));
  }
  return [times[0], Math.min(...times.slice(1)), await probe("judge", "Judge all tests")];
}

export const throughJudge = () =>
  withPages(async (open) => {
    printHead("The judge (ms)", "program", "first verdict", "after an edit", "all tests", "longest task");
    for (const { id } of tasks) {
      const ui = await open(id);
      await ui.page.getByRole("button", { name: "Solve", exact: true }).click();
      const accepted = readdirSync(join(ROOT, "web/tasks", id, "programs/accepted"));
      for (const [extension, comment] of Object.entries({ ".cpp": "//", ".py": "#" })) {
        const name = accepted.find((file) => file.endsWith(extension));
        printRow(`${id}: ${name}`, ...(await timeJudge(ui, `accepted/${name}`, comment)), await longestTask(ui));
      }
      await ui.page.context().close();
    }
  });
