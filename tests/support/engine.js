// The built engine, and what most suites do with it.
import * as assert from "uvu/assert";
import { createEngine, InputError } from "../../dist/index.js";

export const engine = await createEngine();
const norwegian = await createEngine({ lang: "nb" });

/** `TASKS=sudoku,demning` narrows the suites that run over every task. */
export const tasks = engine.tasks.filter(({ id }) => process.env.TASKS?.split(",").includes(id) ?? true);

export const text = (bytes) => new TextDecoder().decode(bytes);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** An input from its lines, each a number, a string or an array of them. */
export const lines = (rows) => `${rows.map((row) => [row].flat().join(" ")).join("\n")}\n`;

/** One of a task's files in web/tasks/. */
export const taskFile = async (task, name) => (await import(`../../web/tasks/${task}/${name}.js`)).default;

/** Returns `int(low, high)`, with both ends included. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (low, high) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + Math.floor(((state >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

export function shuffled(int, items) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = int(0, last);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export function assertSentence(sentence) {
  assert.type(sentence, "string");
  assert.ok(sentence.length > 0 && !/undefined|NaN|\[object/.test(sentence), `a gap in "${sentence}"`);
}

/** The InputError that `run` throws. */
export function errorOf(run) {
  try {
    run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    assertSentence(error.message);
    return error;
  }
  assert.unreachable("the input was accepted");
}

/** Expects an error with this code and place, worded in both languages, and returns it. */
export function assertRefused(task, input, code, line, column) {
  const error = errorOf(() => engine.solve(task, input));
  assert.equal([error.code, error.line, error.column], [code, line, column], error.message);
  assert.is.not(errorOf(() => norwegian.solve(task, input)).message, error.message);
  return error;
}

/** Expects this answer with one notice, which strict validation refuses. Returns the notice. */
export function assertNoticed(task, input, code, output) {
  const { notices, ...solution } = engine.solve(task, input);
  assert.equal([solution.output, notices.map((notice) => notice.code)], [output, [code]]);
  assertSentence(notices[0].message);
  assertSentence(norwegian.solve(task, input).notices[0].message);
  assert.is(errorOf(() => engine.validate(task, input)).code, code);
  return notices[0];
}

/** Expects the checker to reject an answer with this code, in both languages. Returns the verdict. */
export function assertWrong(task, input, answer, code) {
  const verdict = engine.check(task, input, answer);
  assert.equal([verdict.accepted, verdict.code], [false, code], verdict.message);
  assertSentence(verdict.message);
  assertSentence(norwegian.check(task, input, answer).message);
  return verdict;
}

/** `makeCase(int)` gives `{ input, output }`, with the output found by a brute force. */
export function assertAgreesWithBruteForce(task, makeCase, count = 3000) {
  for (let seed = 0; seed < count; seed++) {
    const { input, output } = makeCase(seeded(seed));
    assert.is(engine.solve(task, input).output, output, `seed ${seed}:\n${input}`);
  }
}
