// A task's statement as a list of blocks, which latex.js, html.js and pdf.js each write in their own format.
import { translator } from "../catalogue/translate.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Language } from "../catalogue/translate.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */

/**
 * @typedef {{ kind: "title" | "heading" | "paragraph" | "sample", text: string }} TextBlock
 * @typedef {TextBlock | { kind: "list", items: string[] } | { kind: "table", rows: string[][] }} Block
 * @typedef {{ style: "plain" | "code" | "strong", text: string }} Span
 */

export const LANGUAGES = /** @type {const} */ (["en", "nb"]);

/** @type {(kind: TextBlock["kind"]) => (text: string) => Block} */
const blockOf = (kind) => (text) => ({ kind, text });
const [title, heading, paragraph] = [blockOf("title"), blockOf("heading"), blockOf("paragraph")];

/**
 * Splits a sentence at its `backticks` and **stars**.
 * @param {string} text
 * @returns {Span[]}
 */
export const spansOf = (text) =>
  text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part) => {
    if (part.startsWith("`")) return { style: "code", text: part.slice(1, -1) };
    return part.startsWith("**") ? { style: "strong", text: part.slice(2, -2) } : { style: "plain", text: part };
  });

/** @typedef {(task: Task, lang: Language) => Block[]} Section */

/** @type {Section} */
function story(task, lang) {
  const t = translator(catalogue, lang);
  const { paragraphs, input, output } = task.statement(lang);
  return [...paragraphs.map(paragraph), heading(t("input")), paragraph(input), heading(t("output")), paragraph(output)];
}

/** @type {Section} */
function limits(task, lang) {
  const t = translator(catalogue, lang);
  /** @type {(value: number, inferred: boolean) => string} */
  const bound = (value, inferred) => value.toLocaleString(lang) + (inferred ? "†" : "");
  const ranges = Object.entries(task.limits.fields).filter(([, { min, max }]) => min < max);
  const items = ranges.map(([name, { min, max, minInferred, maxInferred }]) => {
    const field = task
      .translator(lang)(`fields.${name}`)
      .replace(/^./, (first) => first.toUpperCase());
    return t("range", { field, min: bound(min, minInferred), max: bound(max, maxInferred) });
  });
  if (items.length === 0) return [];
  const footnote = items.some((item) => item.includes("†")) ? [paragraph(t("inferred"))] : [];
  return [heading(t("limits")), { kind: "list", items }, ...footnote];
}

/** @type {Section} */
function scoring(task, lang) {
  const t = translator(catalogue, lang);
  const rows = task.groups.map(({ points, cases }, index) => {
    const size = Math.max(...cases.map(({ recipe }) => recipe?.size ?? 0));
    return [String(index + 1), String(points), t("atMost", { size })];
  });
  const heads = [t("group"), t("points"), task.translator(lang)("size")];
  return [heading(t("scoring")), paragraph(t("rule")), { kind: "table", rows: [heads, ...rows] }];
}

/** @type {Section} */
function samples(task, lang) {
  const t = translator(catalogue, lang);
  return task.samples.flatMap(({ input, output }, index) => [
    heading(t("sampleInput", { number: index + 1 })),
    { kind: "sample", text: input },
    heading(t("sampleOutput", { number: index + 1 })),
    { kind: "sample", text: output },
  ]);
}

/**
 * @param {Task} task
 * @param {Language} lang
 * @param {{ scored: boolean, withSamples: boolean }} options Kattis adds the samples itself.
 * @returns {Block[]}
 */
export function statementBlocks(task, lang, { scored, withSamples }) {
  const t = translator(catalogue, lang);
  return [
    title(task.title[lang]),
    ...story(task, lang),
    ...limits(task, lang),
    ...(scored ? scoring(task, lang) : []),
    ...(withSamples ? samples(task, lang) : []),
    heading(t("example")),
    ...task.translator(lang).list("example").map(paragraph),
    paragraph(t("credit", { source: task.statement(lang).source })),
  ];
}

/**
 * The lesson's explanation, for the jury. Its backticks and stars are Markdown already.
 * @param {Task} task
 * @param {Language} lang
 */
export function solutionMarkdown(task, lang) {
  const [t, own] = [translator(catalogue, lang), task.translator(lang)];
  const parts = [
    ...own.list("lesson.explanation"),
    ...[`## ${t("complexity")}`, own("lesson.complexity")],
    ...[`## ${t("mistake")}`, own("lesson.mistake")],
  ];
  return `${parts.join("\n\n")}\n`;
}
