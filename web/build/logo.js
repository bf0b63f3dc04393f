// The logo: an eight-petal Selbu rose, as knitted. Demningen's solver floods it, and each stitch is coloured by its wave.
import { ramp } from "../draw/palette.js";
import { inputText, times } from "../draw/view.js";
import { verbs } from "./plugins.js";

const PETAL = 4;
const SIDE = 2 * PETAL + 2;
const WAVE_COLORS = ["#ffffff", "#ffffff", "#8fd0f5", "#f2ad24", "#f0503c"];

/** A quarter of the rose holds two petals, mirrored in the diagonal. @param {number} row @param {number} column */
const isInRose = (row, column) => Math.min(row, column) <= PETAL && Math.abs(row - column) <= PETAL;

/** The seams between the petals carry water, but get no stitch. @param {number} row @param {number} column */
const isSeam = (row, column) => row === 0 || column === 0 || row === column;

export function drawLogo() {
  const map = times(SIDE, (row) => times(SIDE, (column) => (isInRose(row, column) ? 0 : 9)).join(""));
  const { when } = verbs.explain("demning", inputText([[SIDE, SIDE], [0, 0], 1, ...map])).trace.arrays;
  const quarter = times(SIDE * SIDE, (index) => ({
    row: Math.floor(index / SIDE),
    column: index % SIDE,
    wave: when[index],
  }));
  const stitches = quarter.filter(({ row, column }) => isInRose(row, column) && !isSeam(row, column));
  const lastWave = Math.max(...stitches.map(({ wave }) => wave));
  const squares = stitches.map(
    ({ row, column, wave }) =>
      `<path d="M${column - 0.5} ${row - 0.5}h1v1h-1z" fill="${ramp(WAVE_COLORS, wave / lastWave)}"/>`,
  );
  const turned = [90, 180, 270].map((angle) => `<use href="#quarter" transform="rotate(${angle})"/>`);
  const [corner, width] = [-SIDE + 0.5, 2 * SIDE - 1];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${corner} ${corner} ${width} ${width}"><title>A Selbu rose</title>
<rect x="${corner}" y="${corner}" width="${width}" height="${width}" rx="3" fill="#14233d"/>
<g id="quarter" shape-rendering="crispEdges">${squares.join("")}</g>${turned.join("")}</svg>\n`;
}
