// What a teacher can choose in the Embed dialog, and the attributes that it comes to.
import { modesFor, PANELS } from "../ui/options.js";

/** @typedef {Record<string, string | boolean>} Choices */

/** @type {Choices} */
export const USUAL_CHOICES = {
  kind: "script",
  theme: "auto",
  hints: true,
  solution: true,
  ...Object.fromEntries(PANELS.map((panel) => [panel, true])),
};

/**
 * Some choices settle others. Each of those gets the name of the reason, for the dialog to tell.
 *
 * @param {Choices} wanted
 */
export function settleChoices(wanted) {
  const choices = { ...wanted };
  /** @type {Record<string, string>} */
  const settled = {};
  /** @type {(name: string, value: boolean, reason: string) => void} */
  const settle = (name, value, reason) => {
    choices[name] = value;
    settled[name] = reason;
  };
  if (!choices.solution) for (const panel of ["player", "pseudocode"]) settle(panel, false, "method");
  if (choices.practice) settle("output", true, "practice");
  if (choices.mode === "solve") settle("judge", true, "solve");
  const shown = PANELS.filter((panel) => choices[panel]);
  if (shown.length <= 1) settle(shown[0] ?? "picture", true, settled[shown[0]] ?? "lastPanel");
  return { choices, settled };
}

/**
 * Only what differs from the element's defaults.
 *
 * @param {string} task
 * @param {Choices} choices
 * @returns {Record<string, string>}
 */
export function attributesFor(task, choices) {
  const panels = PANELS.filter((panel) => choices[panel]);
  const [, otherMode] = modesFor(new Set(panels));
  return {
    task,
    lang: `${choices.lang}`,
    ...(choices.mode === otherMode && { mode: otherMode }),
    ...(choices.theme !== "auto" && { theme: `${choices.theme}` }),
    ...(panels.length < PANELS.length && { panels: panels.join(" ") }),
    ...(choices.readonly && { readonly: "" }),
    ...(!choices.hints && { hints: "off" }),
    ...(!choices.solution && { solution: "off" }),
    ...(choices.practice && { practice: "" }),
  };
}
