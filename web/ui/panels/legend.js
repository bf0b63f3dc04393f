// What a picture's colours and marks mean.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { inkOn } from "../../draw/palette.js";

/**
 * Styles are set by property, as a strict content security policy forbids the attribute.
 *
 * @param {import("../../draw/view.js").LegendItem} item
 */
export function legendItem({ label, color, mark = "box", text, absent }) {
  const colors = [color].flat();
  const paint = (/** @type {Element | undefined} */ swatch) => {
    const { style } = /** @type {HTMLElement | undefined} */ (swatch) ?? {};
    style?.setProperty("--paint", colors.length > 1 ? `linear-gradient(90deg,${colors})` : colors[0]);
    style?.setProperty("color", mark === "ring" || mark === "text" ? "inherit" : inkOn(colors[0]));
  };
  return html`<li class=${absent ? "absent" : nothing}><span class="swatch ${mark} ${colors.length > 1 ? "ramp" : ""}"
    aria-hidden="true" ${ref(paint)}>${text}</span>${label}</li>`;
}
