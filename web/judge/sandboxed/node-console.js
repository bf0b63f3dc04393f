// Node's `console` and `assert`.
import { format, inspect } from "node-inspect-extracted";

/** @typedef {{ write(text: string): unknown }} Output */

const WHOLE = { depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity, sorted: true };

/** @param {unknown} a @param {unknown} b */
export const isDeepStrictEqual = (a, b) => inspect(a, WHOLE) === inspect(b, WHOLE);

/** @param {Record<string, unknown>} data */
function table(data) {
  const rows = Object.entries(data).map(([index, row]) => ({
    index,
    cells: /** @type {Record<string, unknown>} */ (row && typeof row === "object" ? row : { Values: row }),
  }));
  const columns = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells)))];
  const texts = [
    ["(index)", ...columns],
    ...rows.map(({ index, cells }) => [index, ...columns.map((key) => (key in cells ? inspect(cells[key]) : ""))]),
  ];
  const widths = texts[0].map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  const [head, ...body] = texts.map((row) => `│ ${row.map((text, at) => text.padEnd(widths[at])).join(" │ ")} │`);
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  return [rule("┌┬┐"), head, rule("├┼┤"), ...body, rule("└┴┘")].join("\n");
}

/** @param {Output} stdout @param {Output} stderr */
export function createConsole(stdout, stderr) {
  let indent = "";
  const [log, error] = [stdout, stderr].map((stream) => (/** @type {unknown[]} */ ...values) => {
    const text = values.length === 1 && typeof values[0] === "string" ? values[0] : format(...values);
    stream.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
  });
  const [started, counts] = [new Map(), new Map()];
  const timeLog = (label = "default") => log(`${label}: ${(performance.now() - started.get(label)).toFixed(3)}ms`);
  return {
    ...{ log, info: log, debug: log, error, warn: error, trace: error, timeLog, timeEnd: timeLog, clear() {} },
    dir: (/** @type {unknown} */ value, options = {}) => log(inspect(value, options)),
    table: (/** @type {any} */ data) => log(data && typeof data === "object" ? table(data) : data),
    time: (label = "default") => void started.set(label, performance.now()),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    /** @param {unknown} holds @param {unknown[]} values */
    assert: (holds, ...values) => void (holds || error(`Assertion failed${values.length ? ":" : ""}`, ...values)),
    /** @param {unknown[]} values */
    group(...values) {
      if (values.length > 0) log(...values);
      indent += "  ";
    },
    groupEnd() {
      indent = indent.slice(2);
    },
  };
}

/** @param {boolean} strict whether `equal` means `strictEqual` */
export function createAssert(strict) {
  /** @param {unknown} holds @param {string | Error} [message] */
  function ok(holds, message = "The expression evaluated to a falsy value") {
    if (holds) return;
    throw message instanceof Error ? message : Object.assign(new Error(message), { name: "AssertionError" });
  }
  /** @type {Record<string, (a: unknown, b: unknown) => boolean>} */
  const comparisons = {
    // biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
    equal: strict ? Object.is : (a, b) => a == b,
    strictEqual: Object.is,
    deepEqual: isDeepStrictEqual,
    deepStrictEqual: isDeepStrictEqual,
  };
  const methods = Object.entries(comparisons).flatMap(([name, same]) =>
    [name, `not${name[0].toUpperCase()}${name.slice(1)}`].map((method) => [
      method,
      /** @param {unknown} a @param {unknown} b @param {string} [message] */
      (a, b, message) =>
        void (same(a, b) === (method === name) || ok(false, message ?? `${method}(${inspect(a)}, ${inspect(b)})`)),
    ]),
  );
  return Object.assign(ok, { ok, fail: (message = "Failed") => ok(false, message) }, Object.fromEntries(methods));
}
