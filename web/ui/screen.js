// Keeps an element's frame showing what its controller's state is.
import { html, nothing, render } from "lit-html";
import { openHistoryDialog } from "./history-dialog.js";
import { layout } from "./panels/layout.js";
import { watch } from "./state.js";

/** @import { Controller } from "./controller.js" */

/**
 * On a phone, the picture and its caption lie below the statement. A link to a step goes down to them, once.
 *
 * @param {HTMLElement} frame
 * @param {Controller} controller
 */
function revealSharedStep(frame, { opensAtSharedStep, solver }) {
  const stop = watch(() => {
    if (!opensAtSharedStep || !solver.state.trace) return;
    frame.querySelector(".explore > .stage")?.scrollIntoView({ block: "nearest" });
    stop();
  }, requestAnimationFrame);
  return stop;
}

/**
 * @param {HTMLElement} frame
 * @param {Controller} controller
 * @returns {() => void} Stops it.
 */
export function showController(frame, controller) {
  // No field or dialog of the task before may live on in this one. lit's keyed() would keep each old screen in memory.
  render(nothing, frame);
  const stops = [
    watch(() => {
      const { input, options, solver, t } = controller;
      const invalid = Boolean(solver.state.error);
      input.editor.configure({ label: t("input.title"), readonly: options.readonly, invalid });
    }),
    watch(() => render(html`<div>${layout(controller)}</div>`, frame)),
    watch(() => controller.picture?.draw(), requestAnimationFrame),
    watch(() => controller.state.history && openHistoryDialog(frame, controller, controller.state.history)),
    revealSharedStep(frame, controller),
  ];
  return () => {
    for (const stop of stops) stop();
    controller.showHistory(null);
  };
}

/**
 * @param {HTMLElement} frame
 * @param {string} message
 * @param {{ label: string, press: () => void }} [remedy]
 */
export function showRefusal(frame, message, remedy) {
  const button = remedy && html`<button @click=${remedy.press}>${remedy.label}</button>`;
  render(html`<p class="message error" role="alert">${message} ${button}</p>`, frame);
}

/**
 * @param {HTMLElement} frame
 * @param {string} message
 */
export const showWaiting = (frame, message) => render(html`<p class="message" role="status">${message}</p>`, frame);
