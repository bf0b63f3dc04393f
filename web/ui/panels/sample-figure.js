// A still picture of a sample and its answer, for the statement.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { contextOf } from "../../draw/context.js";
import { paintStill } from "../../draw/paint.js";
import { DARK, LIGHT } from "../../draw/palette.js";
import { legendItem } from "./legend.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Controller } from "../controller.js" */

const SIZE = { width: 420, height: 320 };

/**
 * @param {Controller} controller
 * @param {import("../../engine/types.js").Trace} trace
 * @param {import("../../draw/view.js").View} view
 * @param {Palette} palette
 */
function figure({ task, options }, trace, view, palette) {
  const context = contextOf(view, trace, SIZE, { t: task.translator(options.lang), palette, methodHidden: true });
  const canvas = document.createElement("canvas");
  paintStill(canvas, view.scene(context), context.camera, palette.paper);
  const image = Object.assign(new Image(SIZE.width, SIZE.height), { alt: view.describe(context) });
  image.onload = () => URL.revokeObjectURL(image.src);
  canvas.toBlob((blob) => blob && image.setAttribute("src", URL.createObjectURL(blob)));
  const legend = view.legend(context).filter(({ absent }) => !absent);
  return html`<figure class=${palette.dark ? "for-dark" : "for-light"}>
    ${image}
    <figcaption><ul class="legend">${legend.map(legendItem)}</ul></figcaption>
  </figure>`;
}

/**
 * Paper is white whatever the theme, so a dark page has the light picture ready too.
 *
 * @param {Controller} controller
 */
export function sampleFigure(controller) {
  const { task, options, tabs } = controller;
  const [{ view }, { sampleTrace }] = [task, tabs.state];
  if (!view || !sampleTrace) return nothing;
  const palettes = options.dark ? [DARK, LIGHT] : [LIGHT];
  return guard([options.lang, options.dark], () =>
    palettes.map((palette) => figure(controller, sampleTrace, view, palette)),
  );
}
