import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { inkOn } from "../../draw/palette.js";
import { iconButton } from "../icons.js";

/** @import { Context, Control, LegendItem } from "../../draw/view.js" */
/** @import { Picture, Stroke } from "../picture.js" */
/** @import { Controller } from "../controller.js" */

/** The travel of each slider that is being moved. @type {WeakMap<Element, Stroke>} */
const strokes = new WeakMap();

/** @param {Picture} picture @param {Context} context @param {Control & { type: "slider" | "setting" }} control */
function slider(picture, context, { type, id, label, min, max, value }) {
  const move = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const stroke = strokes.get(target) ?? { base: context };
    strokes.set(target, stroke);
    if (type === "slider") picture.act({ type, id, value: target.valueAsNumber }, { stroke });
    else picture.changeSetting(id, target.valueAsNumber);
  };
  const release = (/** @type {{ target: HTMLInputElement }} */ { target }) => strokes.delete(target);
  // Only a refused edit takes the thumb from the user's hand.
  const shown = picture.state.refusal ? live(`${value}`) : `${value}`;
  return html`<label class="slider">${label}<input type="range" min=${min} max=${max} .value=${shown} @input=${move} @change=${release}>
    <b aria-hidden="true">${value}</b></label>`;
}

/** @param {Picture} picture @param {Context} context @param {Control} control */
function controlFor(picture, context, control) {
  const { id, label } = control;
  if (control.type === "tool") {
    const choose = () => picture.chooseTool(id);
    return html`<button class="tool" aria-pressed=${id === context.tool} title=${control.hint} @click=${choose}>${label}</button>`;
  }
  if (control.type !== "button") return slider(picture, context, control);
  const press = () => control.disabled || picture.act({ type: "button", id, random: Math.random() });
  return html`<button aria-label=${control.text ? label : nothing} aria-disabled=${Boolean(control.disabled)} @click=${press}>${control.text ?? label}</button>`;
}

/** Styles are set by property, as a strict content security policy forbids the attribute. @param {LegendItem} item */
function legendItem({ label, color, mark = "box", text }) {
  const colors = [color].flat();
  const paint = (/** @type {Element | undefined} */ swatch) => {
    const { style } = /** @type {HTMLElement | undefined} */ (swatch) ?? {};
    style?.setProperty("--paint", colors.length > 1 ? `linear-gradient(90deg,${colors})` : colors[0]);
    style?.setProperty("color", mark === "ring" ? "inherit" : inkOn(colors[0]));
  };
  return html`<li><span class="swatch ${mark} ${colors.length > 1 ? "ramp" : ""}" aria-hidden="true" ${ref(paint)}>${text}</span>${label}</li>`;
}

/** The line under the picture: what is pointed at, or else what can be done. @param {Controller} controller @param {Picture} picture @param {Context} context */
function readout(controller, picture, context) {
  const { t } = controller;
  if (picture.state.refusal)
    return html`<span class="refusal">${t("picture.refused")} ${controller.describe(picture.state.refusal)}</span>`;
  const values = context.spot && picture.view.inspect(context.spot, context);
  if (context.held) return html`${values} <span class="small">${t("picture.holding")}</span>`;
  return values ?? html`<span class="small">${picture.tool(context)?.hint}</span>`;
}

/** @param {Controller} controller @param {Picture} picture @param {Context | null} context */
function prepareViewport({ solver, t }, picture, context) {
  const { dom, canvas } = picture.viewport;
  const drags = context && (context.camera.zoom > 1 || /paint|drag/.test(picture.tool(context)?.gesture ?? ""));
  dom.classList.toggle("drags", Boolean(drags));
  dom.setAttribute("aria-label", `${t("picture.title")}. ${t("picture.pictureKeys")}`);
  canvas.setAttribute(
    "aria-label",
    !context
      ? t("picture.title")
      : solver.state.traceIsCurrent
        ? picture.view.describe(context)
        : t("picture.outdated"),
  );
  return dom;
}

/** @param {Controller} controller @param {Picture} picture @param {Context | null} context */
export function picturePanel(controller, picture, context) {
  const { solver, copyAndSave, task, t } = controller;
  const { viewport } = picture;
  const whole = !context || context.camera.zoom === 1;
  const savePng = () => viewport.canvas.toBlob((blob) => blob && copyAndSave.save(`${task.id}.png`, blob));
  const present = () => controller.setPresenting(!controller.state.presenting);
  const outdated = context && !solver.state.traceIsCurrent;
  return html`<div class="card picture ${outdated ? "outdated" : ""}">
    <div class="row toolbar">
      <div class="row" role="group" aria-label=${t("picture.tools")}>${context && picture.controls(context).map((control) => controlFor(picture, context, control))}</div>
      <div class="row joined push">
        ${iconButton("zoomOut", t("picture.zoomOut"), () => viewport.zoomBy(0.5), { disabled: whole })}
        ${iconButton("zoomIn", t("picture.zoomIn"), () => viewport.zoomBy(2, context?.selected ? context.camera.screenRect(picture.view.spotRect(context.selected, context)) : undefined))}
        ${iconButton("fit", t("picture.fit"), () => viewport.fit(), { disabled: whole })}
        ${iconButton("save", t("picture.savePicture"), savePng, { disabled: !solver.state.traceIsCurrent })}
        ${iconButton("present", t("picture.present"), present, { pressed: controller.state.presenting })}
      </div>
    </div>
    <div class="canvas">${prepareViewport(controller, picture, context)}${outdated ? html`<p class="veil">${t("picture.outdated")}</p>` : nothing}</div>
    <p class="readout" aria-live=${picture.state.byKeyboard || picture.state.refusal ? "polite" : "off"}><span>${context && readout(controller, picture, context)}</span></p>
    <ul class="legend" aria-label=${t("picture.legend")}>${context && picture.view.legend(context).map(legendItem)}</ul>
  </div>`;
}
