// What a teacher can choose in the Embed dialog, and the attributes that it comes to.
import { modesFor, PANELS } from "../ui/options.js";

/** @typedef {Record<string, string | boolean>} Choices */

/**
 * @typedef {object} Subject What is embedded.
 * @property {boolean} isPackage
 * @property {import("../ui/program.js").Source | null} program The teacher's, which can be the starter code.
 */

/** @type {Choices} */
export const USUAL_CHOICES = {
  kind: "script",
  theme: "auto",
  language: "any",
  hints: true,
  solution: true,
  ...Object.fromEntries(PANELS.map((panel) => [panel, true])),
};

/**
 * Some choices settle others. Each of those gets the name of the reason, for the dialog to tell.
 *
 * @param {Choices} wanted
 * @param {Subject} subject
 */
export function settleChoices(wanted, { program, isPackage }) {
  const choices = { ...wanted };
  /** @type {Record<string, string>} */
  const settled = {};
  /** @type {(name: string, value: string | boolean, reason: string) => void} */
  const settle = (name, value, reason) => {
    choices[name] = value;
    settled[name] = reason;
  };
  if (isPackage) choices.mode = "solve";
  if (!program) settle("starter", false, "noProgram");
  else if (choices.starter) settle("language", program.language, "starter");
  if (!choices.solution) for (const panel of ["player", "pseudocode"]) settle(panel, false, "method");
  if (choices.practice) settle("output", true, "practice");
  if (choices.mode === "solve" || choices.starter) settle("judge", true, "solve");
  const shown = PANELS.filter((panel) => choices[panel]);
  if (shown.length <= 1) settle(shown[0] ?? "picture", true, settled[shown[0]] ?? "lastPanel");
  return { choices, settled };
}

/**
 * Only what differs from the element's defaults.
 *
 * @param {Choices} choices
 * @param {Subject} subject
 * @returns {Record<string, string>}
 */
export function attributesFor(choices, { program, isPackage }) {
  const panels = PANELS.filter((panel) => choices[panel]);
  const [, otherMode] = modesFor(new Set(panels), isPackage);
  return {
    lang: `${choices.lang}`,
    ...(choices.mode === otherMode && { mode: otherMode }),
    ...(choices.theme !== "auto" && { theme: `${choices.theme}` }),
    ...(panels.length < PANELS.length && { panels: panels.join(" ") }),
    ...(choices.readonly && { readonly: "" }),
    ...(!choices.hints && { hints: "off" }),
    ...(!choices.solution && { solution: "off" }),
    ...(choices.language !== "any" && { language: `${choices.language}` }),
    ...(choices.starter && program && { starter: program.source }),
    ...(choices.practice && { practice: "" }),
  };
}
