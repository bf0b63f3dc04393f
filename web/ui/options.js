// The element's attributes, which are also the iframe's options. docs/teachers.md describes them.

import { packageName, resolved } from "../package/names.js";

/** @import { Language } from "../engine/types.js" */
/** @typedef {"explore" | "solve"} Mode */
/** @typedef {ReturnType<typeof readOptions>} Options */

export const PANELS = ["statement", "input", "output", "picture", "player", "pseudocode", "judge"];
export const ATTRIBUTES = [
  "task",
  "lang",
  "theme",
  "panels",
  "readonly",
  "hints",
  "solution",
  "practice",
  "step",
  "draft",
  "mode",
  "src",
  "language",
  "starter",
];

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The first of the tags that we have a language for. @param {readonly (string | null | undefined)[]} tags @returns {Language} */
export function chooseLanguage(tags) {
  const known = tags.find((tag) => /^(en|nb|nn|no)\b/i.test(tag ?? "")) ?? "en";
  return /^en/i.test(known) ? "en" : "nb";
}

/**
 * The modes that have something to show, with the default first. With no statement, the program is what is asked for.
 *
 * @param {Set<string>} panels
 * @param {boolean} [isPackage] A teacher's own task has no picture or steps to explore.
 * @returns {Mode[]}
 */
export function modesFor(panels, isPackage = false) {
  if (!panels.has("judge")) return ["explore"];
  if (isPackage || !["input", "output", "picture", "player"].some((panel) => panels.has(panel))) return ["solve"];
  return panels.has("statement") ? ["explore", "solve"] : ["solve", "explore"];
}

/** @param {Element} element */
export function readOptions(element) {
  const get = (/** @type {string} */ name) => element.getAttribute(name)?.trim().toLowerCase();
  const isOn = (/** @type {string} */ name, byDefault = false) =>
    element.hasAttribute(name) ? !["off", "false", "no"].includes(get(name) ?? "") : byDefault;
  const panels = new Set(get("panels") ? get("panels")?.match(/[^\s,]+/g) : PANELS);
  const src = get("src") ? resolved(element.getAttribute("src") ?? "") : null;
  const modes = modesFor(panels, Boolean(src));
  return {
    /** What the task's work is kept under: a built-in task's id, or a package's name. */
    task: src ? packageName(src) : (get("task") ?? ""),
    src,
    language: get("language")?.replace("c++", "cpp") ?? "",
    starter: startingInput(element.getAttribute("starter") ?? ""),
    lang: chooseLanguage([element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]),
    dark: get("theme") === "dark" || (get("theme") !== "light" && prefersDark.matches),
    panels,
    modes,
    mode: modes.find((mode) => mode === get("mode")) ?? modes[0],
    readonly: isOn("readonly"),
    hints: isOn("hints", true),
    solution: isOn("solution", true),
    practice: isOn("practice"),
    step: Number.parseInt(get("step") ?? "", 10),
    draft: isOn("draft", true) ? (element.getAttribute("draft") ?? "") : null,
  };
}

/** An element's text, without the indentation and blank lines that it has from standing in HTML. @param {string} text */
export function startingInput(text) {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return text.trim() && `${lines.map((line) => line.slice(indent)).join("\n")}\n`;
}
