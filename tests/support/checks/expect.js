// Runs the cases of faults.js and habits.js in the checked build, and compares what is said with what should be.
import * as assert from "uvu/assert";
import { reasonsFor } from "../../../web/judge/core/explain.js";
import { joinCases } from "./programs.js";

const sentenceFor = (finding, lang) => reasonsFor({ verdict: finding.status, ...finding }, lang)[0]?.text ?? "";

/** What a case's outcome says, in the form that its kind expects. */
function summary(kind, outcome) {
  const finding = kind === "note" ? (outcome.notes?.[0] ?? {}) : outcome;
  if (kind === "habit" && outcome.status === "finished") return { status: "finished", says: outcome.output };
  sentenceFor(finding, "nb"); // throws if the Norwegian sentence wants a value that is not given
  return { status: outcome.status, says: sentenceFor(finding, "en"), line: finding.line };
}

/** `groups` has lists of cases by kind: `fault`, `note` or `habit`. They all go into one program. */
export async function expectCases(judge, language, groups) {
  const kinds = Object.entries(groups).flatMap(([kind, cases]) => cases.map(() => kind));
  const { source, expected } = joinCases(language, Object.values(groups).flat());
  const outcomes = await judge.call("check", { language, source, inputs: expected.map(({ input }) => input) });
  const wrong = expected.flatMap(({ says, line, body }, number) => {
    const kind = kinds[number];
    const got = summary(kind, outcomes[number]);
    const saysSo = kind === "habit" ? got.says === says : got.says.includes(says);
    const status = kind === "fault" ? "run-time-error" : "finished";
    return saysSo && got.line === line && got.status === status ? [] : [{ body, says, line, got }];
  });
  assert.equal(wrong, []);
}
