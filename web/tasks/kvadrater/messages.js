/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      rows: "the number of rows H",
      columns: "the number of columns W",
      moves: "the number of moves M",
      row: "the row R of a move",
      column: "the column C of a move",
      side: "the square's side",
    },
    codes: {
      taken: ({ row, column, move }) => `Expected a free cell, but (${row}, ${column}) was taken by move ${move}.`,
      not_over: ({ row, column }) => `The game is not over: (${row}, ${column}) is still free.`,
      is_over: ({ found }) => `The board is full, so the answer is "game over" and not ${found}.`,
      smaller: ({ row, column, side, best }) =>
        `(${row}, ${column}) gives only a square of ${side}, but ${best} is possible.`,
      wrong_side: ({ row, column, side, claimed }) => `(${row}, ${column}) gives a square of ${side}, not ${claimed}.`,
      tie: ({ row, column }) =>
        `(${row}, ${column}) is equally good, but ties go to the lowest row, then the lowest column.`,
    },
  },
  nb: {
    fields: {
      rows: "antall rader H",
      columns: "antall kolonner W",
      moves: "antall trekk M",
      row: "raden R i et trekk",
      column: "kolonnen C i et trekk",
      side: "kvadratets side",
    },
    codes: {
      taken: ({ row, column, move }) => `Ventet en ledig rute, men (${row}, ${column}) ble tatt i trekk ${move}.`,
      not_over: ({ row, column }) => `Spillet er ikke slutt: (${row}, ${column}) er fortsatt ledig.`,
      is_over: ({ found }) => `Brettet er fullt, så svaret er "game over" og ikke ${found}.`,
      smaller: ({ row, column, side, best }) =>
        `(${row}, ${column}) gir bare et kvadrat med side ${side}, men ${best} er mulig.`,
      wrong_side: ({ row, column, side, claimed }) =>
        `(${row}, ${column}) gir et kvadrat med side ${side}, ikke ${claimed}.`,
      tie: ({ row, column }) =>
        `(${row}, ${column}) er like godt, men ved likhet vinner laveste rad og så laveste kolonne.`,
    },
  },
};
