// Holds the Python and JavaScript runners to the tables of programs.
import * as assert from "uvu/assert";
import { translator } from "../../web/catalogue/translate.js";
import { catalogue } from "../../web/judge/catalogue/index.js";

/** The entries of `found` that `wanted` has a value for. */
const pick = (found, wanted) =>
  Object.fromEntries(Object.entries(wanted).map(([key, value]) => [key, value && found?.[key]]));

export async function checkProgram(judge, language, { source, input = "", megabytes, prints, ends, notes }) {
  const limitMs = ends?.status === "time-limit" ? 1000 : undefined;
  const outcome = await judge.call("run", { language, source, inputs: [input], limitMs, megabytes });
  const found = { ...outcome, line: outcome.line ?? outcome.problems?.[0]?.line };
  const { params = {}, ...ending } = ends ?? { status: "finished" };
  const details = JSON.stringify({ ...outcome, output: outcome.output?.slice(0, 200) });
  assert.equal(pick(found, ending), ending, details);
  assert.equal(pick(outcome.params, params), params, details);
  if (prints !== undefined) assert.is(outcome.output, prints, details);
  if (!ends || notes) assert.equal(outcome.notes, notes ?? []);
  // A sentence that lacks one of its values throws.
  for (const finding of [outcome, ...(outcome.notes ?? [])].filter(({ cause }) => cause))
    for (const lang of ["en", "nb"])
      assert.match(translator(catalogue, lang)(`causes.${finding.cause}`, finding.params), /[.?]$/);
}

/** What a 64-bit CPython takes before the program starts. */
export const INTERPRETER_BYTES = 9 << 20;

/** A program of the memory table, sized to take about so many megabytes natively. */
export const sizedTo = ([source, bytesEach], megabytes) =>
  `N = ${Math.round((megabytes * 2 ** 20 - INTERPRETER_BYTES) / bytesEach)}\n${source}`;
