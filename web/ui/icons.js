import { html, nothing } from "lit-html";

/** Outlines on a grid of 20 by 20. */
const PATHS = {
  play: "M6 3.5v13l11-6.5z",
  pause: "M5 4h3v12H5zM12 4h3v12h-3z",
  back: "M12.5 4l-6 6 6 6",
  forward: "M7.5 4l6 6-6 6",
  first: "M15 4l-6 6 6 6M5 4v12",
  last: "M5 4l6 6-6 6M15 4v12",
  undo: "M7 3.5l-4 4 4 4M3 7.5h9a4.5 4.5 0 0 1 0 9H8",
  redo: "M13 3.5l4 4-4 4M17 7.5H8a4.5 4.5 0 0 0 0 9h4",
  history: "M3 10a7 7 0 1 0 2.3-5.2L3 7M3 3.5V7h3.5M10 6.5V10l2.5 1.8",
  open: "M2.5 16V4h5l2 2.5h8V16z",
  save: "M10 3v10M6 9l4 4 4-4M3.5 16.5h13",
  copy: "M7 7h10v10H7zM3.5 13V3.5H13",
  zoomIn: "M10 4v12M4 10h12",
  zoomOut: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  present: "M2.5 3.5h15v10h-15zM10 13.5V17M6.5 17h7",
  sliders: "M3 6h14M3 14h14M7 3.5v5M13 11.5v5",
  down: "M5 8l5 5 5-5",
  table: "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12",
  moon: "M16.5 12A7 7 0 1 1 8 3.5a6 6 0 0 0 8.5 8.5z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon ${name}" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;

/**
 * A button that cannot be used stays in the tab order, so that the focus is not lost when it runs out.
 * @param {keyof typeof PATHS} name @param {string} label @param {() => unknown} onClick
 * @param {{ disabled?: boolean, pressed?: boolean }} [state]
 */
export const iconButton = (name, label, onClick, { disabled = false, pressed } = {}) =>
  html`<button type="button" class="quiet" aria-label=${label} title=${label} aria-disabled=${disabled}
    aria-pressed=${pressed ?? nothing} @click=${() => disabled || onClick()}>${icon(name)}</button>`;
