// The statement and the solution of a problem package, in Markdown.
import { figure } from "../engine/wording.js";

/** @import { Language } from "../engine/types.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */

const WORDS = {
  en: {
    input: "Input",
    output: "Output",
    limits: "Limits",
    to: "to",
    inferred: "† Inferred, as the surviving copy of the task is damaged.",
    scoring: "Scoring",
    rule: "A group gives its points only if all of its test cases are solved.",
    heads: ["Group", "Points"],
    atMost: "at most",
    credit: "The task is by Norsk Informatikkolympiade (NIO), from",
    unofficial: "This text and the test data are unofficial.",
    complexity: "Complexity",
    mistake: "The usual mistake",
  },
  nb: {
    input: "Inndata",
    output: "Utdata",
    limits: "Begrensninger",
    to: "til",
    inferred: "† Anslått, fordi den bevarte kopien av oppgaven er skadet.",
    scoring: "Poeng",
    rule: "En gruppe gir poeng bare hvis alle testene i den er løst.",
    heads: ["Gruppe", "Poeng"],
    atMost: "høyst",
    credit: "Oppgaven er laget av Norsk Informatikkolympiade (NIO), og er fra",
    unofficial: "Denne teksten og testdataene er uoffisielle.",
    complexity: "Kompleksitet",
    mistake: "Den vanlige feilen",
  },
};

const paragraphs = (/** @type {string[]} */ parts) => `${parts.join("\n\n")}\n`;

/** @param {Task} task @param {Language} lang */
function limitList({ limits, translator }, lang) {
  const bound = (/** @type {number} */ value, /** @type {boolean} */ inferred) =>
    figure(value, lang) + (inferred ? "†" : "");
  const items = Object.entries(limits.fields).map(([name, { min, max, minInferred, maxInferred }]) => {
    const field = translator(lang)(`fields.${name}`).replace(/^./, (first) => first.toUpperCase());
    return `- ${field}: ${bound(min, minInferred)} ${WORDS[lang].to} ${bound(max, maxInferred)}`;
  });
  if (items.length === 0) return [];
  const list = items.join("\n");
  return [`## ${WORDS[lang].limits}`, list, ...(list.includes("†") ? [WORDS[lang].inferred] : [])];
}

/** @param {Task} task @param {Language} lang */
function groupTable({ translator, groups }, lang) {
  const { heads, atMost } = WORDS[lang];
  const rows = groups.map(({ points, cases }, index) => {
    const largest = Math.max(...cases.map(({ recipe }) => recipe?.size ?? 0));
    return [index + 1, points, `${atMost} ${figure(largest, lang)}`];
  });
  const table = [[...heads, translator(lang)("size")], ["---", "---", "---"], ...rows];
  return table.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The judge adds the title and the samples. @param {Task} task @param {Language} lang */
export function statementOf(task, lang) {
  const [text, words] = [task.statement(lang), WORDS[lang]];
  return paragraphs([
    ...text.paragraphs,
    ...[`## ${words.input}`, text.input],
    ...[`## ${words.output}`, text.output],
    ...limitList(task, lang),
    ...[`## ${words.scoring}`, words.rule, groupTable(task, lang)],
    `${words.credit} ${text.source}. ${words.unofficial}`,
  ]);
}

/** @param {Task} task @param {Language} lang */
export function solutionOf({ translator }, lang) {
  const [t, words] = [translator(lang), WORDS[lang]];
  return paragraphs([
    ...t.list("lesson.explanation"),
    `## ${words.complexity}`,
    t("lesson.complexity"),
    `## ${words.mistake}`,
    t("lesson.mistake"),
  ]);
}
