import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../../draw/view.js";
import { iconButton } from "../icons.js";
import { legendItem } from "./legend.js";

/** @import { Context, Control } from "../../draw/view.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Picture } from "../picture.js" */
/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** @param {Picture} picture @param {Control & { type: "slider" | "setting" }} control */
function slider(picture, control) {
  const { type, id, label, min, max } = control;
  const { edits } = picture;
  const value = edits.state.sliding?.id === id ? edits.state.sliding.value : control.value;
  const move = (/** @type {FieldEvent} */ { target }) =>
    type === "slider" ? edits.slide(id, target.valueAsNumber) : picture.changeSetting(control, target.valueAsNumber);
  // There is no change event if the thumb ends where it began.
  const release = () => edits.endSlide();
  return html`<label class="slider">${label}<input type="range" min=${min} max=${max} .value=${live(`${value}`)}
    @input=${move} @change=${release} @pointerup=${release} @blur=${release}><b aria-hidden="true">${value}</b></label>`;
}

/** @param {Controller} controller @param {Picture} picture @param {Control & { type: "pager" }} control */
function pager({ t }, picture, control) {
  const { label, text, min, max, value, pageLength } = control;
  const goTo = (/** @type {number} */ first) => picture.changeSetting(control, clamp(first, min, max));
  return html`<div class="slider" role="group" aria-label=${label}>${label}
    ${iconButton("back", t("picture.earlier"), () => goTo(value - pageLength), { disabled: value === min })}
    <input type="range" aria-label=${label} aria-valuetext=${text ?? value} min=${min} max=${max} .value=${live(`${value}`)}
      @input=${(/** @type {FieldEvent} */ { target }) => goTo(target.valueAsNumber)}>
    ${iconButton("forward", t("picture.later"), () => goTo(value + pageLength), { disabled: value === max })}
    <b aria-hidden="true">${text}</b></div>`;
}

/** @param {Controller} controller @param {Picture} picture @param {Context} context @param {Control} control */
function controlFor(controller, picture, context, control) {
  const { id, label, text } = control;
  const fullLabel = text ? label : nothing;
  if (control.type === "pager") return pager(controller, picture, control);
  if (control.type === "tool")
    return html`<button class="tool" aria-label=${fullLabel} aria-pressed=${id === context.tool} title=${control.hint}
      @click=${() => picture.chooseTool(id)}>${text ?? label}</button>`;
  if (control.type !== "button") return slider(picture, control);
  const press = () => picture.edits.act({ type: "button", id, random: Math.random() });
  return html`<button class=${text?.length === 1 ? "key" : nothing} aria-label=${fullLabel} title=${fullLabel}
    aria-disabled=${Boolean(control.disabled)} @click=${press}>${text ?? label}</button>`;
}

/**
 * How to use the tool, with what a finger or a zoomed picture needs besides.
 * @param {Controller} controller
 * @param {Picture} picture
 * @param {Context} context
 */
function hint({ t }, picture, context) {
  const tool = picture.tool(context);
  const draws = tool?.gesture === "paint" || tool?.gesture === "draw";
  const withMouse = draws && context.camera.zoom > 1 ? t("picture.zoomedHint") : tool?.hint;
  const withFinger = tool && tool.gesture !== "press" ? `${tool.hint} ${t("picture.touchHint")}` : tool?.hint;
  return html`<span class="small">${matchMedia("(pointer: coarse)").matches ? withFinger : withMouse}</span>`;
}

/**
 * The line under the picture: what is pointed at, or else what can be done.
 * @param {Controller} controller
 * @param {Picture} picture
 * @param {Context} context
 */
function readout(controller, picture, context) {
  const { t, solver } = controller;
  const { refusal } = picture.edits.state;
  if (refusal) return html`<span class="refusal">${t("picture.refused")} ${controller.describe(refusal)}</span>`;
  const values = context.spot && solver.state.traceIsCurrent ? picture.view.inspect(context.spot, context) : null;
  if (context.held) return html`${values} <span class="small">${t("picture.holding")}</span>`;
  return values ?? hint(controller, picture, context);
}

/** @param {Controller} controller @param {Picture} picture @param {Context | null} context */
function labelledViewport({ solver, t }, picture, context) {
  const { dom, canvas } = picture.viewport;
  const description = context && (solver.state.traceIsCurrent ? picture.view.describe(context) : t("picture.outdated"));
  dom.setAttribute("aria-label", `${t("picture.title")}. ${t("picture.pictureKeys")}`);
  canvas.setAttribute("aria-label", description ?? t("picture.title"));
  return dom;
}

/** @param {Controller} controller @param {Picture} picture @param {Context | null} context */
function viewButtons(controller, picture, context) {
  const { solver, copyAndSave, task, state, t } = controller;
  const { viewport } = picture;
  const whole = { disabled: !context || context.camera.zoom === 1 };
  const savePng = () => viewport.canvas.toBlob((blob) => blob && copyAndSave.save(`${task.id}.png`, blob));
  return html`<div class="row joined">
    ${iconButton("zoomOut", t("picture.zoomOut"), () => viewport.zoomBy(0.5), whole)}
    ${iconButton("zoomIn", t("picture.zoomIn"), () => picture.zoomBy(2))}
    ${iconButton("fit", t("picture.fit"), () => viewport.fit(), whole)}
    ${iconButton("save", t("picture.savePicture"), savePng, { disabled: !solver.state.traceIsCurrent })}
    ${iconButton("present", t("picture.present"), () => controller.setPresenting(!state.presenting), { pressed: state.presenting })}
  </div>`;
}

/** @param {Controller} controller @param {Picture} picture @param {Context | null} context */
export function picturePanel(controller, picture, context) {
  const { solver, t } = controller;
  const outdated = context && !solver.state.traceIsCurrent;
  const controls = (/** @type {boolean} */ forViewing) =>
    context
      ? picture
          .controls(context)
          .filter(({ viewOnly = false }) => viewOnly === forViewing)
          .map((control) => controlFor(controller, picture, context, control))
      : [];
  // Items that are absent keep their room at the end, so that the picture does not change size as it plays.
  const legend = context
    ? picture.view.legend(context).sort((a, b) => Number(a.absent ?? 0) - Number(b.absent ?? 0))
    : [];
  const isSpoken = picture.state.byKeyboard || picture.edits.state.refusal;
  return html`<div class="card picture ${outdated ? "outdated" : ""}" @keydown=${(/** @type {KeyboardEvent} */ event) => picture.gestures.historyKey(event)}>
    <div class="row tools" role="group" aria-label=${t("picture.tools")}>${controls(false)}</div>
    <div class="canvas">${labelledViewport(controller, picture, context)}${outdated ? html`<p class="veil">${t("picture.outdated")}</p>` : nothing}</div>
    <div class="row below">
      <p class="readout" aria-live=${isSpoken ? "polite" : "off"}><span>${context && readout(controller, picture, context)}</span></p>
      ${viewButtons(controller, picture, context)}
    </div>
    <div class="row"><ul class="legend" aria-label=${t("picture.legend")}>${legend.map(legendItem)}</ul>${controls(true)}</div>
  </div>`;
}
