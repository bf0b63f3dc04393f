// What the trace says about the map's cells.
import { sampleAt } from "../../draw/grid.js";

/** @import { Context, Spot } from "../../draw/view.js" */

/** @param {Context} context @returns {Spot} */
export const damOf = ({ trace: { facts } }) => ({ x: facts.damColumn, y: facts.damRow });

/**
 * A cell at the current step. `depth` is 0 while it is dry, and `when` is the step that floods it, or 0.
 * @param {Context} context
 * @param {Spot} spot
 */
export function cellAt(context, spot) {
  const { arrays, index, exact } = sampleAt(context, spot);
  const [height, when] = [arrays.heights[index], arrays.when[index]];
  return { height, when, exact, depth: when > 0 && when <= context.step ? context.trace.facts.level - height : 0 };
}
