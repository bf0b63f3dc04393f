// The player and the pseudocode.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, iconButton } from "../icons.js";
import { SPEEDS } from "../player.js";

/** @import { Context } from "../../draw/view.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Picture } from "../picture.js" */
/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** The arrow keys step wherever the focus is on one of the player's buttons. @param {Controller["player"]} player @param {KeyboardEvent} event */
function stepByKey(player, event) {
  const onButton = event.target instanceof HTMLButtonElement;
  if (onButton && event.key === "ArrowLeft") player.seek(player.state.step - 1);
  else if (onButton && event.key === "ArrowRight") player.forward();
  else if (event.target instanceof HTMLInputElement && event.key === " ") player.toggle();
  else return;
  event.preventDefault();
}

/**
 * @param {Controller} controller
 * @param {Picture} picture
 * @param {Context | null} context
 */
export function playerPanel(controller, picture, context) {
  const caption = context && controller.solver.state.traceIsCurrent ? picture.view.caption(context) : "";
  return playerControls(controller, caption);
}

/**
 * @param {Pick<Controller, "player" | "t">} owner
 * @param {unknown} caption Text, or a template.
 */
export function playerControls({ player, t }, caption) {
  const { step, last, playing } = player.state;
  const [atStart, atEnd] = [{ disabled: step === 0 }, { disabled: step === last }];
  return html`<div class="card player" role="group" aria-label=${t("player.steps")} @keydown=${(/** @type {KeyboardEvent} */ event) => stepByKey(player, event)}>
    <p class="caption" aria-live=${playing ? "off" : "polite"}>${caption}</p>
    <div class="row">
      <div class="row joined">
        ${iconButton("first", t("player.first"), () => player.seek(0), atStart)}
        ${iconButton("back", t("player.back"), () => player.seek(step - 1), atStart)}
        <button class="primary round" aria-label=${playing ? t("player.pause") : t("player.play")} @click=${() => last > 0 && player.toggle()}>${icon(playing ? "pause" : "play")}</button>
        ${iconButton("forward", t("player.forward"), () => player.forward(), atEnd)}
        ${iconButton("last", t("player.last"), () => player.seek(last), atEnd)}
      </div>
      <input type="range" aria-label=${t("player.step")} aria-valuetext=${t("player.stepOf", { step, last })} min="0" max=${last} .value=${live(`${step}`)}
        @input=${(/** @type {FieldEvent} */ { target }) => player.seek(target.valueAsNumber)}>
      <span class="small count">${t("player.stepOf", { step, last })}</span>
      <select aria-label=${t("player.speed")} @change=${(/** @type {FieldEvent} */ { target }) => player.setSpeed(Number(target.value))}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.state.speed}>${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×</option>`)}
      </select>
    </div>
  </div>`;
}

/**
 * @param {Controller} controller
 * @param {Picture} picture
 * @param {Context | null} context
 */
export function pseudocodePanel({ task, options, solver, t }, picture, context) {
  const kind = (solver.state.traceIsCurrent && context?.current?.kind) || "";
  const lines = task
    .translator(options.lang)
    .list("view.pseudocode")
    .map(
      (text, line) =>
        html`<li aria-current=${picture.view.lineKinds[line].includes(kind) ? "step" : nothing}>${text}</li>`,
    );
  return html`<div class="card pseudocode"><ol aria-label=${t("player.pseudocode")}>${lines}</ol></div>`;
}
