// The pictures' colours. The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
// By custom, blue is the work in progress, orange the answer and red a fault.

/** @typedef {typeof LIGHT} Palette */

export const LIGHT = {
  dark: false,
  paper: "#fffdf8",
  panel: "#f1ede3",
  line: "#d5cfc0",
  muted: "#5d6470",
  ink: "#1b2432",
  blue: "#0072b2",
  sky: "#56b4e9",
  green: "#009e73",
  yellow: "#f0e442",
  orange: "#e69f00",
  red: "#c8460a",
  purple: "#cc79a7",
};

/** @type {Palette} */
export const DARK = {
  ...LIGHT,
  dark: true,
  paper: "#161d29",
  panel: "#222c3c",
  line: "#3a4658",
  muted: "#a5b0c0",
  ink: "#eef1f6",
  blue: "#3d9be0",
  sky: "#8fd0f5",
  green: "#22b98d",
  orange: "#f2ad24",
  red: "#ff7b47",
};

/** @param {string} color As #rrggbb. */
const channels = (color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + (target[index] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * The colour a share of the way along several.
 * @param {string[]} colors
 * @param {number} share
 */
export function ramp(colors, share) {
  const place = Math.max(0, Math.min(share, 1)) * (colors.length - 1);
  const index = Math.min(Math.floor(place), colors.length - 2);
  return mix(colors[index], colors[index + 1], place - index);
}

/**
 * A colour for a raster. Look these up in a table made beforehand, not once per cell.
 * @param {string} color
 */
export function pixel(color) {
  const [red, green, blue] = channels(color);
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

/**
 * Black or white, whichever has more contrast by WCAG's measure.
 * @param {string} background
 */
export function inkOn(background) {
  const [red, green, blue] = channels(background).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#ffffff";
}

/**
 * One of six colours in turn, to tell neighbours apart.
 * @param {Palette} palette
 * @param {number} index
 */
export const seriesColor = ({ blue, orange, green, purple, sky, yellow }, index) =>
  [blue, orange, green, purple, sky, yellow][index % 6];
