// Drives the student's program panel, in English.
import { eventually } from "./page.js";

export const RIGHT = `const [, ...points] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" "));
const median = (axis) => points.map((point) => Number(point[axis])).sort((a, b) => a - b)[(points.length - 1) >> 1];
console.log(median(0), median(1));`;
export const WRONG = RIGHT.replace("points.length - 1", "points.length");

export function panelOf(element) {
  const judge = element.locator(".judge");
  const editor = element.getByRole("textbox", { name: "My solution" });
  const panel = {
    judge,
    editor,
    status: () => element.getByRole("status", { name: "Verdict" }).innerText(),
    text: () => judge.innerText(),
    source: async () => (await editor.locator(".cm-line").allTextContents()).join("\n"),
    listing: (name) => judge.getByRole("group", { name, exact: true }).innerText(),
    button: (name) => judge.getByRole("button", { name }).first(),
    press: (name) => panel.button(name).click(),
    choose: (language) => element.getByLabel("Programming language").selectOption(language),
    example: (path) => element.getByLabel("Example programs").selectOption(path),
    write: (source) => editor.fill(source),

    /** Presses a button, and waits for a status that matches and for the run to end. */
    async run(name, expected) {
      await panel.press(name);
      await eventually(async () => ((await judge.locator("progress").count()) ? "" : panel.status()), expected);
    },
  };
  return panel;
}

/** Opens a task in Solve. Gives the page's controls, with the panel's as `panel`. */
export async function openSolve(open, task, language, options) {
  const ui = await open(`#task=${task}&mode=solve`, options);
  const panel = panelOf(ui.element);
  if (language) await panel.choose(language);
  return { ...ui, panel };
}
