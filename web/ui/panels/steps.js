// The player and the pseudocode.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, iconButton } from "../icons.js";
import { SPEEDS } from "../player.js";

/** @import { Context } from "../../draw/view.js" */
/** @import { Studio } from "../studio.js" */
/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** The arrow keys step wherever the focus is on one of the player's buttons. @param {Studio} studio @param {KeyboardEvent} event */
function stepByKey({ player }, event) {
  const onButton = event.target instanceof HTMLButtonElement;
  if (onButton && event.key === "ArrowLeft") player.seek(player.step - 1);
  else if (onButton && event.key === "ArrowRight") player.forward();
  else if (event.target instanceof HTMLInputElement && event.key === " ") player.toggle();
  else return;
  event.preventDefault();
}

/** @param {Studio} studio @param {Context | null} context */
export function playerPanel(studio, context) {
  const { player, picture, solver, strings: t } = studio;
  const { step, last, playing } = player;
  const caption = context && solver.traceIsCurrent ? picture.view.caption(context) : "";
  const [atStart, atEnd] = [{ disabled: step === 0 }, { disabled: step === last }];
  return html`<div class="card player" role="group" aria-label=${t.steps} @keydown=${(/** @type {KeyboardEvent} */ event) => stepByKey(studio, event)}>
    <p class="caption" aria-live=${playing ? "off" : "polite"}>${caption}</p>
    <div class="row">
      <div class="row joined">
        ${iconButton("first", t.first, () => player.seek(0), atStart)}
        ${iconButton("back", t.back, () => player.seek(step - 1), atStart)}
        <button class="primary round" aria-label=${playing ? t.pause : t.play} @click=${() => last > 0 && player.toggle()}>${icon(playing ? "pause" : "play")}</button>
        ${iconButton("forward", t.forward, () => player.forward(), atEnd)}
        ${iconButton("last", t.last, () => player.seek(last), atEnd)}
      </div>
      <input type="range" aria-label=${t.step} aria-valuetext=${t.stepOf(step, last)} min="0" max=${last} .value=${live(`${step}`)}
        @input=${(/** @type {FieldEvent} */ { target }) => player.seek(target.valueAsNumber)}>
      <span class="small count">${t.stepOf(step, last)}</span>
      <select aria-label=${t.speed} @change=${(/** @type {FieldEvent} */ { target }) => Object.assign(player, { speed: Number(target.value) })}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×</option>`)}
      </select>
    </div>
  </div>`;
}

/** @param {Studio} studio @param {Context | null} context */
export function pseudocodePanel({ picture, options, solver, strings: t }, context) {
  const kind = (solver.traceIsCurrent && context?.current?.kind) || "";
  const line = (/** @type {[string, ...string[]]} */ [text, ...kinds]) =>
    html`<li aria-current=${kinds.includes(kind) ? "step" : nothing}>${text}</li>`;
  return html`<div class="card pseudocode"><ol aria-label=${t.pseudocode}>${picture.view.pseudocode(options.lang).map(line)}</ol></div>`;
}
