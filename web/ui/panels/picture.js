import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { inkOn } from "../../draw/palette.js";
import { iconButton } from "../icons.js";

/** @import { Context, Control, LegendItem } from "../../draw/view.js" */
/** @import { Stroke } from "../picture.js" */
/** @import { Studio } from "../studio.js" */

/** The travel of each slider that is being moved. @type {WeakMap<Element, Stroke>} */
const strokes = new WeakMap();

/** @param {Studio} studio @param {Context} context @param {Control & { type: "slider" | "setting" }} control */
function slider({ picture, update }, context, { type, id, label, min, max, value }) {
  const move = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const stroke = strokes.get(target) ?? { base: context };
    strokes.set(target, stroke);
    if (type === "slider") picture.act({ type, id, value: target.valueAsNumber }, { stroke });
    else picture.settings = { ...picture.settings, [id]: target.valueAsNumber };
    if (type === "setting") update();
  };
  const release = (/** @type {{ target: HTMLInputElement }} */ { target }) => strokes.delete(target);
  // Only a refused edit takes the thumb from the user's hand.
  const shown = picture.refusal ? live(`${value}`) : `${value}`;
  return html`<label class="slider">${label}<input type="range" min=${min} max=${max} .value=${shown} @input=${move} @change=${release}>
    <b aria-hidden="true">${value}</b></label>`;
}

/** @param {Studio} studio @param {Context} context @param {Control} control */
function controlFor(studio, context, control) {
  const { picture } = studio;
  const { id, label } = control;
  if (control.type === "tool") {
    const choose = () => {
      Object.assign(picture, { chosenTool: id, held: null, refusal: null });
      studio.update();
    };
    return html`<button class="tool" aria-pressed=${id === context.tool} title=${control.hint} @click=${choose}>${label}</button>`;
  }
  if (control.type !== "button") return slider(studio, context, control);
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

/** The line under the picture: what is pointed at, or else what can be done. @param {Studio} studio @param {Context} context */
function readout(studio, context) {
  const { picture, strings: t } = studio;
  if (picture.refusal) return html`<span class="refusal">${t.refused} ${studio.word(picture.refusal)}</span>`;
  const values = context.spot && picture.view.inspect(context.spot, context);
  if (context.held) return html`${values} <span class="small">${t.holding}</span>`;
  return values ?? html`<span class="small">${picture.tool(context)?.hint}</span>`;
}

/** @param {Studio} studio @param {Context | null} context */
function prepareViewport({ picture, strings: t }, context) {
  const { dom, canvas } = picture.viewport;
  const drags = context && (context.camera.zoom > 1 || /paint|drag/.test(picture.tool(context)?.gesture ?? ""));
  dom.classList.toggle("drags", Boolean(drags));
  dom.setAttribute("aria-label", `${t.picture}. ${t.pictureKeys}`);
  canvas.setAttribute("aria-label", context ? picture.view.describe(context) : t.picture);
  return dom;
}

/** @param {Studio} studio @param {Context | null} context */
export function picturePanel(studio, context) {
  const { picture, solver, handover, task, strings: t } = studio;
  const { viewport } = picture;
  const whole = !context || context.camera.zoom === 1;
  const savePng = () => viewport.canvas.toBlob((blob) => blob && handover.save(`${task.id}.png`, blob));
  const present = () => {
    studio.presenting = !studio.presenting;
    studio.update();
  };
  const outdated = context && !solver.traceIsCurrent;
  return html`<div class="card picture ${outdated ? "outdated" : ""}">
    <div class="row toolbar">
      <div class="row" role="group" aria-label=${t.tools}>${context && picture.controls(context).map((control) => controlFor(studio, context, control))}</div>
      <div class="row joined push">
        ${iconButton("zoomOut", t.zoomOut, () => viewport.zoomBy(0.5), { disabled: whole })}
        ${iconButton("zoomIn", t.zoomIn, () => viewport.zoomBy(2, context?.selected ? context.camera.screenRect(picture.view.spotRect(context.selected, context)) : undefined))}
        ${iconButton("fit", t.fit, () => viewport.fit(), { disabled: whole })}
        ${iconButton("save", t.savePicture, savePng, { disabled: !solver.traceIsCurrent })}
        ${iconButton("present", t.present, present, { pressed: studio.presenting })}
      </div>
    </div>
    <div class="canvas">${prepareViewport(studio, context)}${outdated ? html`<p class="veil">${t.outdated}</p>` : nothing}</div>
    <p class="readout" aria-live=${picture.gestures.byKeyboard || picture.refusal ? "polite" : "off"}><span>${context && readout(studio, context)}</span></p>
    <ul class="legend" aria-label=${t.legend}>${context && picture.view.legend(context).map(legendItem)}</ul>
  </div>`;
}
