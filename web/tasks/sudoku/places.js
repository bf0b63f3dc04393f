// The names of cells and units, which c/tasks/sudoku/sudoku.h numbers from 0.
/** @import { Language } from "../../engine/types.js" */

const UNIT_KINDS = { en: ["box", "row", "column"], nb: ["boks", "rad", "kolonne"] };

/** Row first, from 1. @param {number} cell */
export const cellName = (cell) => `(${Math.floor(cell / 9) + 1}, ${(cell % 9) + 1})`;

/** @param {number} unit @param {Language} lang */
export const unitName = (unit, lang) => `${UNIT_KINDS[lang][Math.floor(unit / 9)]} ${(unit % 9) + 1}`;
