// Makes the context that a view's functions take, for the page's picture and for still ones.
import { cameraFor } from "./camera.js";
import { LIGHT } from "./palette.js";
import { sameSpot } from "./view.js";

/** @import { Trace } from "../engine/types.js" */
/** @import { Action, Context, Spot, View } from "./view.js" */

/**
 * By default it shows the last step, whole and with nothing pointed at. What is hidden decides the step.
 * @param {View} view
 * @param {Trace} trace
 * @param {{ width: number, height: number }} size
 * @param {Pick<Context, "t"> & Partial<Context>} given
 * @returns {Context}
 */
export function contextOf(view, trace, size, given) {
  const { answerHidden = false, methodHidden = false } = given;
  const last = trace.steps.length;
  const step = answerHidden ? 0 : methodHidden ? last : (given.step ?? last);
  return {
    ...{ trace, detail: null, progress: 1, verdict: null, palette: LIGHT, replied: false },
    ...{ spot: null, selected: null, held: null, tool: null, settings: {} },
    ...given,
    ...{ answerHidden, methodHidden: answerHidden || methodHidden, step, current: trace.steps[step - 1] ?? null },
    camera: given.camera ?? cameraFor(view.frame(trace, size), size),
  };
}

/** @param {View} view @param {Spot} spot @param {Context} context */
export const spotExists = (view, spot, context) => sameSpot(view.nextSpot(spot, { x: 0, y: 0 }, context), spot);

/**
 * The input after an action, or null for no change. A view is never asked about a spot that is gone or a button that is
 * disabled, and an input that gets no controls takes no keys either.
 * @param {View} view
 * @param {Action} action
 * @param {Context} context
 */
export function editedInput(view, action, context) {
  const controls = view.controls(context).filter(({ viewOnly }) => !viewOnly);
  const isOffered =
    "id" in action
      ? controls.some((control) => control.id === action.id && !("disabled" in control && control.disabled))
      : controls.length > 0;
  const spots = "spots" in action ? action.spots : "spot" in action ? [action.spot] : [];
  return isOffered && spots.every((spot) => spotExists(view, spot, context)) ? view.edit(action, context) : null;
}
