// Says in a sentence or two what a step did. `Backticks` mark code.
import { afterLine, reasonsFor } from "../core/explain.js";
import { callsAt, changeOf, inputAt, outputAt } from "./trace.js";

/** @import { Trace } from "./trace.js" */
/** @typedef {import("../../catalogue/translate.js").Translate<typeof import("./catalogue/en.json")>} Translate */

const MOST_CHANGES = 2;
const MOST_LETTERS = 40;

/** A value must neither run long nor end its own mark. @param {string} [text] */
const asCode = (text = "") =>
  (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text).replaceAll("`", "ˋ");

/** @param {ReturnType<typeof changeOf>} change @param {Translate} t */
function describeChange({ name, from, to, length }, t) {
  const values = { name: asCode(name), from: asCode(from), to: asCode(to), length };
  if (to !== undefined) return t(from === undefined ? "changes.set" : "changes.replaced", values);
  return t(length === undefined ? "changes.changed" : "changes.resized", values);
}

/** @param {Trace} trace @param {Translate} t */
function describeEnd({ outcome: { status, ...outcome } }, t) {
  if (status === "finished") return t("steps.finished");
  if (status === "time-limit" && !outcome.cause) return t("steps.running");
  return reasonsFor({ ...outcome, verdict: status }, t.lang, String)[0].text;
}

/** @param {Trace} trace @param {number} at @param {Translate} t */
function describeStep(trace, at, t) {
  const { kind, decision, text } = trace.steps[at];
  if (kind === "end") return describeEnd(trace, t);
  const calls = callsAt(trace, at).reverse();
  const event = kind === "line" ? decision : kind;
  const opening = event ? [t(`steps.${event}`, { text: asCode(text), name: calls[0].name })] : [];
  if (kind === "call") return opening[0];
  // A list that was passed to a function changes under each of its names, and is told of once.
  const changed = calls.flatMap(({ variables }) => variables.filter(({ changed }) => changed));
  const distinct = changed.filter(
    ({ value, before }, place) =>
      !before || value.shape === "text" || changed.findIndex((other) => other.value === value) === place,
  );
  const [read, printed] = [inputAt(trace, at), outputAt(trace, at)].map(({ fresh }) =>
    fresh.trim().replaceAll("\n", " ↵ "),
  );
  const sentences = [
    ...(kind === "line" && decision === "round" && changed.length > 0 ? [] : opening),
    ...(read ? [t("steps.reads", { text: asCode(read) })] : []),
    ...distinct.slice(0, MOST_CHANGES).map((variable) => describeChange(changeOf(trace, variable), t)),
    ...(distinct.length > MOST_CHANGES ? [t("changes.more", { count: distinct.length - MOST_CHANGES })] : []),
    ...(printed ? [t("steps.prints", { text: asCode(printed) })] : []),
  ];
  return sentences.join(" ") || t("steps.unchanged");
}

/** @param {Trace} trace @param {number} at @param {Translate} t */
export function captionAt(trace, at, t) {
  const line = trace.steps[at].line ?? undefined;
  const text = describeStep(trace, at, t);
  return line ? `**${t("line", { line })}:** ${afterLine({ text, line }, t.lang)}` : text;
}
