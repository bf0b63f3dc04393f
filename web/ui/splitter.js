// The bar between two panes. It sets --share on its parent, which is the first pane's part of the room, in per cent.
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { clamp } from "../draw/view.js";

const [LEAST, MOST, STEP] = [20, 80, 5];

/** A double click goes on to the next of these, for those who cannot drag. */
const PRESETS = [25, 40, 55, 70];

/**
 * @param {object} splitter
 * @param {string} splitter.label
 * @param {"vertical" | "horizontal"} splitter.orientation Of the bar itself.
 * @param {number} splitter.share
 * @param {(share: number) => void} splitter.onChange
 */
export function splitter({ label, orientation, share, onChange }) {
  const vertical = orientation === "vertical";
  const moveTo = (/** @type {number} */ wanted) => onChange(clamp(Math.round(wanted), LEAST, MOST));

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function drag({ currentTarget: bar, pointerId, clientX, clientY }) {
    const room = bar.parentElement?.getBoundingClientRect();
    if (!room || !bar.hasPointerCapture(pointerId)) return;
    moveTo(100 * (vertical ? (clientX - room.x) / room.width : (clientY - room.y) / room.height));
  }

  /** @param {KeyboardEvent} event */
  function moveByKey(event) {
    const [less, more] = vertical ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const wanted = { [less]: share - STEP, [more]: share + STEP, Home: LEAST, End: MOST }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    moveTo(wanted);
  }

  // By property, as a strict content security policy forbids the style attribute. The bar joins its parent after this.
  const publish = (/** @type {Element | undefined} */ bar) =>
    queueMicrotask(() => bar?.parentElement?.style.setProperty("--share", `${share}%`));

  return html`<div class="splitter" role="separator" tabindex="0" aria-label=${label} aria-orientation=${orientation}
    aria-valuemin=${LEAST} aria-valuemax=${MOST} aria-valuenow=${share} ${ref(publish)}
    @pointerdown=${(/** @type {PointerEvent & { currentTarget: HTMLElement }} */ event) => event.currentTarget.setPointerCapture(event.pointerId)}
    @pointermove=${drag} @keydown=${moveByKey} @dblclick=${() => moveTo(PRESETS.find((preset) => preset > share) ?? PRESETS[0])}></div>`;
}
