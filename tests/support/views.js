// Runs a view as the page would, with no browser.
import { cameraFor } from "../../web/draw/camera.js";
import { LIGHT } from "../../web/draw/palette.js";
import { engine } from "./engine.js";

export const CANVAS = { width: 720, height: 440 };

/** The context for an input at its last step, unless `changes` says otherwise. */
export function contextFor(task, view, input, { zoom, size = CANVAS, ...changes } = {}) {
  const trace = changes.trace ?? engine.explain(task, input).trace;
  const step = changes.step ?? trace.steps.length;
  const context = {
    trace,
    detail: null,
    step,
    current: trace.steps[step - 1] ?? null,
    progress: 1,
    practice: false,
    verdict: null,
    camera: cameraFor(view.frame(trace, size), size, zoom),
    palette: LIGHT,
    lang: "en",
    spot: null,
    selected: null,
    held: null,
    tool: null,
    settings: {},
    ...changes,
  };
  context.tool ??= view.controls(context).find(({ type }) => type === "tool")?.id ?? null;
  return context;
}
