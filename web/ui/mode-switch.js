// The switch between Explore and Solve, which the page has in its header and an embedded element above its panels.
import { html } from "lit-html";

/** @import { Mode } from "./options.js" */

/** @type {Mode[]} */
export const MODES = ["explore", "solve"];

/**
 * @param {(key: "modes.title" | "modes.explore" | "modes.solve") => string} t
 * @param {Mode} current
 * @param {(mode: Mode) => void} choose
 */
export const modeSwitch = (t, current, choose) =>
  html`<div class="modes" role="group" aria-label=${t("modes.title")}>${MODES.map(
    (mode) =>
      html`<button aria-pressed=${mode === current} @click=${() => choose(mode)}>${t(`modes.${mode}`)}</button>`,
  )}</div>`;
