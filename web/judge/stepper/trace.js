// The record of a traced Python run, as support/python/tracer.py makes it, and what can be read from it.

/**
 * A value. Cells and keys are short texts, and only the first of a long value's `length` are there. A grid's rows are
 * numbers of entries.
 *
 * @typedef {{ shape: "text", text: string }} Text
 * @typedef {{ shape: "row" | "set" | "map" | "object", type: string, length: number, cells: string[], keys?: string[] }} Row
 * @typedef {{ shape: "grid", type: string, length: number, rows: number[] }} Grid
 * @typedef {Text | Row | Grid} Value
 */

/**
 * @typedef {object} Call
 * @property {string} name empty for the program's top level
 * @property {number | null} serial tells this call from others; the last step has none
 * @property {number | null} line
 * @property {[name: string, entry: number][]} variables
 */

/**
 * What has just happened, and the state that it left.
 *
 * @typedef {object} Step
 * @property {"start" | "line" | "call" | "resume" | "return" | "yield" | "raise" | "end"} kind
 * @property {number | null} line
 * @property {"true" | "false" | "round" | "done" | "defined" | "imported" | "break" | "continue" | null} [decision]
 *   which way an `if` or a loop went, or what kind of statement the line was
 * @property {string} [text] the call, the value returned or the exception's name
 * @property {number[]} calls the entries of the top level and the innermost calls
 * @property {number} depth how many calls there are in all, with the top level
 * @property {number | null} read how many bytes of the input have been read; null once the program has closed it
 * @property {number} printed how many bytes of the output have been printed
 */

/**
 * @typedef {Value | Call} Entry
 *
 * @typedef {object} Recorded
 * @property {Step[]} steps
 * @property {Entry[]} entries each is kept once, however many steps show it
 * @property {Record<string, string[][]>} indexes for a name, the variables that index it in each dimension
 * @property {boolean} cut whether steps are missing before the last
 */

/** @typedef {Recorded & { input: Uint8Array, outcome: import("../program.js").Outcome }} Trace */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {Value} value
 * @property {Value} [before] what it was a step ago, if it existed
 * @property {boolean} changed
 */

/**
 * The calls at a step, from the outermost, with each variable beside what it was a step before.
 *
 * @param {Recorded} trace @param {number} at
 * @returns {(Omit<Call, "variables"> & { variables: Variable[] })[]}
 */
export function callsAt({ steps, entries }, at) {
  const callsOf = (/** @type {Step=} */ step) => step?.calls.map((entry) => /** @type {Call} */ (entries[entry])) ?? [];
  const valueAt = (/** @type {number} */ entry) => /** @type {Value} */ (entries[entry]);
  const earlierCalls = callsOf(steps[at - 1]);
  return callsOf(steps[at]).map((call, place, calls) => {
    const earlier = earlierCalls.find(({ serial }) => serial === call.serial);
    const isNew = steps[at].kind === "call" && place === calls.length - 1;
    const old = new Map(earlier?.variables);
    const variables = call.variables.map(([name, entry]) => {
      const oldEntry = old.get(name);
      const before = oldEntry === undefined ? undefined : valueAt(oldEntry);
      const value = valueAt(entry);
      // A list that is passed to a function is the same list as before.
      const changed = isNew ? value.shape === "text" : Boolean(earlier) && oldEntry !== entry;
      return { name, value, before, changed };
    });
    return { ...call, variables };
  });
}

/** @param {Recorded} trace @param {Grid} grid */
export const rowsOf = ({ entries }, { rows }) => rows.map((entry) => /** @type {Row} */ (entries[entry]));

/**
 * What each cell held before: undefined for a cell that is new. A set's cells are matched by value, and a
 * dictionary's by key.
 *
 * @param {Row} row @param {Value} [before]
 * @returns {(string | undefined)[]}
 */
export function cellsBefore(row, before) {
  if (!before || !("cells" in before) || before.shape !== row.shape) return row.cells.map(() => undefined);
  const { keys } = row;
  if (keys) return keys.map((key) => before.cells[before.keys?.indexOf(key) ?? -1]);
  if (row.shape === "set") return row.cells.map((cell) => (before.cells.includes(cell) ? cell : undefined));
  // When a queue loses its first element, the rest have moved but not changed.
  const shifted = before.cells.slice(1);
  const lostFirst = row.length === before.length - 1 && shifted.every((cell, at) => cell === row.cells[at]);
  return row.cells.map((cell, at) => (lostFirst ? cell : before.cells[at]));
}

/**
 * A variable's change in the smallest terms: a single cell where only one has changed.
 *
 * @param {Recorded} trace @param {Variable} variable
 * @returns {{ name: string, from?: string, to?: string, length?: number }}
 */
export function changeOf(trace, { name, value, before }) {
  if (value.shape === "text") return { name, from: before?.shape === "text" ? before.text : undefined, to: value.text };
  /** @param {string} prefix @param {Row} row @param {Value} [old] */
  const changesIn = (prefix, row, old) =>
    cellsBefore(row, old).flatMap((from, at) => {
      const place = row.shape === "object" ? `.${row.keys?.[at]}` : `[${row.keys?.[at] ?? at}]`;
      return from === row.cells[at] ? [] : [{ name: prefix + place, from, to: row.cells[at] }];
    });
  const oldRows = before?.shape === "grid" ? rowsOf(trace, before) : [];
  const changes =
    value.shape === "grid"
      ? rowsOf(trace, value).flatMap((row, at) => changesIn(`${name}[${at}]`, row, oldRows[at]))
      : changesIn(name, value, before);
  const oldLength = before && "length" in before ? before.length : -1;
  if (changes.length === 1 && value.shape !== "set" && oldLength >= 0 && oldLength <= value.length) return changes[0];
  return { name, length: value.length === oldLength || value.shape === "object" ? undefined : value.length };
}

const BYTES_SHOWN = 2000;
const decoder = new TextDecoder();

/** A stream up to `end`, with what came after `middle` set apart. @param {Uint8Array} bytes @param {number} middle @param {number} end */
function streamUpTo(bytes, middle, end) {
  const start = Math.max(0, end - BYTES_SHOWN);
  return {
    earlier: (start > 0 ? "…" : "") + decoder.decode(bytes.subarray(start, Math.max(start, middle))),
    fresh: decoder.decode(bytes.subarray(Math.max(start, middle), end)),
  };
}

/** What has been printed before the step, and by it. @param {Trace} trace @param {number} at */
export const outputAt = ({ steps, outcome }, at) =>
  streamUpTo(outcome.output, steps[at - 1]?.printed ?? 0, steps[at].printed);

/** What has been read before the step and by it, and what is left. @param {Trace} trace @param {number} at */
export function inputAt({ steps, input }, at) {
  const [middle, end] = [steps[at - 1], steps[at]].map((step) => (step ? (step.read ?? input.length) : 0));
  return { ...streamUpTo(input, middle, end), rest: decoder.decode(input.subarray(end)) };
}
