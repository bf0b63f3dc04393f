// The statement and the solution of a problem package, in Markdown.
import lessons from "tasks:learn.js";
import texts from "tasks:text.js";
import { wordingsOf } from "../engine/messages.js";
import { figure } from "../engine/wording.js";

/** @import { Language, Task } from "../engine/types.js" */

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
function limitList({ id, limits }, lang) {
  const { fields } = wordingsOf(id, lang);
  const bound = (/** @type {number} */ value, /** @type {boolean} */ inferred) =>
    figure(value, lang) + (inferred ? "†" : "");
  const items = Object.entries(limits).map(([name, { min, max, minInferred, maxInferred }]) => {
    const field = fields[name][0].toUpperCase() + fields[name].slice(1);
    return `- ${field}: ${bound(min, minInferred)} ${WORDS[lang].to} ${bound(max, maxInferred)}`;
  });
  if (items.length === 0) return [];
  const list = items.join("\n");
  return [`## ${WORDS[lang].limits}`, list, ...(list.includes("†") ? [WORDS[lang].inferred] : [])];
}

/** @param {Task} task @param {Language} lang */
function groupTable({ id, groups }, lang) {
  const { heads, atMost } = WORDS[lang];
  const rows = groups.map(({ points, cases }, index) => {
    const largest = Math.max(...cases.map(({ size }) => size));
    return [index + 1, points, `${atMost} ${figure(largest, lang)}`];
  });
  const table = [[...heads, texts[id][lang].size], ["---", "---", "---"], ...rows];
  return table.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The judge adds the title and the samples. @param {Task} task @param {Language} lang */
export function statementOf(task, lang) {
  const [text, words] = [texts[task.id][lang], WORDS[lang]];
  return paragraphs([
    ...text.statement,
    ...[`## ${words.input}`, text.input],
    ...[`## ${words.output}`, text.output],
    ...limitList(task, lang),
    ...[`## ${words.scoring}`, words.rule, groupTable(task, lang)],
    `${words.credit} ${text.source}. ${words.unofficial}`,
  ]);
}

/** @param {Task} task @param {Language} lang */
export function solutionOf({ id }, lang) {
  const [{ explanation, complexity, mistake }, words] = [lessons[id][lang], WORDS[lang]];
  return paragraphs([...explanation, `## ${words.complexity}`, complexity, `## ${words.mistake}`, mistake]);
}
