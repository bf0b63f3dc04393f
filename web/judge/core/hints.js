// What can be said of a wrong answer beyond the checker's reason, and whether that reason is to be trusted.
import { rightAnswer, SMALL_BYTES, sizeOf } from "./inputs.js";

/** @import { Finding } from "../sandboxed/outcome.js" */
/** @import { Input, Judged, Trial } from "./types.js" */

const MOST_QUOTED_LENGTH = 40;
const PROMPT = /\p{L}[^\n:?]*[:?]/u;
/** A guess must hold on this share of the other inputs that the program gets wrong, and on at least `least` of them. */
const WITNESSES = { inputs: 24, least: 3, share: 0.75 };

/** @param {string} cause @param {string} text @returns {Finding} */
function quoting(cause, text) {
  const line = text.trim().split("\n")[0].replaceAll("`", "'");
  return { cause, params: { text: line.length > MOST_QUOTED_LENGTH ? `${line.slice(0, MOST_QUOTED_LENGTH)}…` : line } };
}

/**
 * Looks for prompts and debug prints. `alone` tells that the answer would be accepted without them.
 *
 * @param {Trial} trial
 * @param {Input} input
 * @param {string} output
 * @returns {Promise<{ note: Finding, alone: boolean } | undefined>}
 */
async function strayText({ task, signal }, input, output) {
  const model = (await rightAnswer(task, input, signal)) ?? task.samples[0]?.output ?? "";
  const length = model.match(/\S+/g)?.length ?? 0;
  // A prompt that does not end in a space runs into the answer's first word.
  const words = [...output.matchAll(/[^\s:?>=]+/g)];
  const accepts = async (/** @type {string} */ answer) => !(await task.check(input, answer, { signal }));
  if (length > 0 && words.length >= length) {
    const start = words[words.length - length].index;
    const end = words[length - 1].index + words[length - 1][0].length;
    const [before, after] = [output.slice(0, start), output.slice(end)];
    if (before.trim() && (await accepts(output.slice(start))))
      return { note: quoting(/[:?>] *$/.test(before) ? "text-before" : "debug-print", before), alone: true };
    if (after.trim() && (await accepts(output.slice(0, end))))
      return { note: quoting("debug-print", after), alone: true };
  }
  const prompt = !PROMPT.test(model) && output.match(PROMPT)?.[0];
  return prompt ? { note: quoting("text-before", prompt), alone: false } : undefined;
}

/**
 * The checker's codes for the usual-sized inputs that the program gets wrong.
 *
 * @param {Trial} trial
 */
async function faultsElsewhere({ task, program, limitMs, signal }) {
  const { generate, shapes, size } = task;
  /** @type {string[]} */
  const codes = [];
  if (!generate || !shapes || !size) return codes;
  for (let seed = 1; seed <= WITNESSES.inputs; seed++) {
    const input = await generate({ shape: shapes[seed % shapes.length], size: size.usual, seed }, { signal });
    const [{ status, output }] = await program.run([input], limitMs);
    if (status !== "finished") break;
    const fault = await task.check(input, output, { signal });
    if (fault) codes.push(fault.code);
  }
  return codes;
}

/** @type {WeakMap<Trial["program"], Promise<string[]>>} */
const witnesses = new WeakMap();

/**
 * A checker may guess at a cause from the wrong number alone, and on a small input the numbers often agree by chance.
 *
 * @param {Trial} trial
 * @param {string} code
 */
async function guessHolds(trial, code) {
  if (!witnesses.has(trial.program)) witnesses.set(trial.program, faultsElsewhere(trial));
  const codes = (await witnesses.get(trial.program)) ?? [];
  const agreeing = codes.filter((other) => other === code).length;
  return agreeing >= Math.max(WITNESSES.least, WITNESSES.share * codes.length);
}

/**
 * @param {Trial} trial
 * @param {Input} input
 * @param {Judged} result
 * @returns {Promise<Judged>}
 */
export async function withHints(trial, input, result) {
  const { fault, output, notes = [] } = result;
  if (!fault) return result;
  const isSmall = sizeOf(input) <= SMALL_BYTES && output.length <= 10 * SMALL_BYTES;
  const stray = isSmall ? await strayText(trial, input, new TextDecoder().decode(output)) : undefined;
  const isMisleading = stray?.alone || (fault.params.guess && !(await guessHolds(trial, fault.code)));
  // A runner that saw the prompt itself knows its line too.
  const isKnown = stray?.note.cause === "text-before" && notes.some(({ cause }) => cause === "prompt");
  return {
    ...result,
    fault: isMisleading ? undefined : fault,
    notes: stray && !isKnown ? [stray.note, ...notes] : notes,
  };
}
