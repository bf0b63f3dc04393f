import { cellName, unitName } from "./places.js";

/** @param {string} word */
const inList = (word) => (/** @type {number} */ puzzle, /** @type {string} */ sentence) =>
  puzzle ? `${word} ${puzzle}: ${sentence}` : sentence[0].toUpperCase() + sentence.slice(1);
const [en, nb] = [inList("Puzzle"), inList("Oppgave")];

/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: { digit: "a cell's digit", puzzles: "the number of puzzles" },
    codes: {
      not_a_cell: ({ found }) => `Expected a digit from 1 to 9, or 0 or . for an empty cell, but found ${found}.`,
      line_length: ({ cells }) => `Expected 81 cells in rows of 9, but this line has ${cells}.`,
      missing_rows: ({ rows }) => `Expected 9 rows, but the text ends after ${rows}.`,
      list_line_length: ({ cells }) => `Expected 81 cells on each line of a list, but this line has ${cells}.`,
      long_list: ({ cap }) => `Expected at most ${cap} puzzles in a list, but there are more.`,
      no_completion: () => "This puzzle has no completion, though no two of its digits clash.",
      clash: ({ puzzle, unit, digit, first, cell }) =>
        en(puzzle, `${unitName(unit, "en")} has two ${digit}s, at ${cellName(first)} and ${cellName(cell)}.`),
      not_a_digit: ({ puzzle, cell, found }) =>
        en(puzzle, `expected a digit from 1 to 9 for ${cellName(cell)}, but found ${found}.`),
      unfilled: ({ puzzle, cell }) => en(puzzle, `${cellName(cell)} is still empty.`),
      changed: ({ puzzle, cell, given, digit }) =>
        en(puzzle, `${cellName(cell)} is given as ${given}, but the answer has ${digit} there.`),
    },
  },
  nb: {
    fields: { digit: "sifferet i en rute", puzzles: "antall oppgaver" },
    codes: {
      not_a_cell: ({ found }) => `Ventet et siffer fra 1 til 9, eller 0 eller . for en tom rute, men fant ${found}.`,
      line_length: ({ cells }) => `Ventet 81 ruter i rader på 9, men denne linjen har ${cells}.`,
      missing_rows: ({ rows }) => `Ventet 9 rader, men teksten slutter etter ${rows}.`,
      list_line_length: ({ cells }) => `Ventet 81 ruter på hver linje i en liste, men denne linjen har ${cells}.`,
      long_list: ({ cap }) => `Ventet høyst ${cap} oppgaver i en liste, men det er flere.`,
      no_completion: () => "Denne oppgaven har ingen løsning, selv om ingen av sifrene kolliderer.",
      clash: ({ puzzle, unit, digit, first, cell }) =>
        nb(puzzle, `${unitName(unit, "nb")} har to ${digit}-tall, i ${cellName(first)} og ${cellName(cell)}.`),
      not_a_digit: ({ puzzle, cell, found }) =>
        nb(puzzle, `ventet et siffer fra 1 til 9 i ${cellName(cell)}, men fant ${found}.`),
      unfilled: ({ puzzle, cell }) => nb(puzzle, `${cellName(cell)} er fortsatt tom.`),
      changed: ({ puzzle, cell, given, digit }) =>
        nb(puzzle, `${cellName(cell)} er oppgitt som ${given}, men svaret har ${digit} der.`),
    },
  },
};
