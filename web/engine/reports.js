// Turns the module's flat list of reports into the engine's results.
/** @import { Reply, Report } from "./module.js" */
/** @import { Message, Descriptor, Step, Trace } from "./types.js" */

/** @param {Report[]} reports @param {"error" | "notice" | "verdict"} wanted @returns {Message[]} */
export const messagesIn = (reports, wanted) =>
  reports.flatMap(({ type, code, ...params }, index) => {
    if (type !== wanted) return [];
    const { line, column, offset } = reports[index + 1];
    return [{ code, params, line, column, offset }];
  });

/** @param {Reply} reply @returns {Trace} */
export function traceIn({ reports, arrays }) {
  /** @type {Trace} */
  const trace = { facts: {}, arrays, steps: [] };
  for (const { type, ...rest } of reports) {
    if (type === "facts") Object.assign(trace.facts, rest);
    if (type === "step") trace.steps.push(/** @type {Step} */ (rest));
  }
  return trace;
}

/** @param {Report[]} reports @returns {Descriptor} */
export function taskIn([{ id, title, seconds, megabytes }, { min, usual, max }, ...parts]) {
  /** @type {Descriptor} */
  const task = {
    id,
    title,
    seconds: seconds || null,
    megabytes: megabytes || null,
    limits: {},
    size: { min, usual, max },
    shapes: [],
    groups: [],
  };
  for (const { type, name, ...part } of parts) {
    const inferred = { minInferred: part.minInferred === 1, maxInferred: part.maxInferred === 1 };
    if (type === "limit")
      task.limits[name] = { min: part.min, max: part.max, floor: part.floor, cap: part.cap, ...inferred };
    if (type === "shape") task.shapes.push(name);
    if (type === "group") task.groups.push({ points: part.points, cases: [] });
    if (type === "case") task.groups.at(-1)?.cases.push({ shape: name, size: part.size, seed: part.seed });
  }
  return task;
}
