/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      rows: "the number of rows n",
      columns: "the number of columns m",
      cells: "the number of cells n·m",
      height: "a cell's height",
      flag: "a cell's flag (1 for a sight)",
      climb: "the climb H",
    },
    codes: {
      too_low: ({ claimed, row, column, fromRow, fromColumn }) =>
        `With H = ${claimed}, the sight at (${row}, ${column}) cannot be reached from the one at (${fromRow}, ${fromColumn}).`,
      too_high: ({ claimed, best }) => `H = ${claimed} joins all the sights, but so does H = ${best}.`,
      no_walk: ({ claimed }) => `With fewer than two sights there is nowhere to walk, so H is 0 and not ${claimed}.`,
    },
  },
  nb: {
    fields: {
      rows: "antall rader n",
      columns: "antall kolonner m",
      cells: "antall ruter n·m",
      height: "høyden til en rute",
      flag: "merket til en rute (1 for en severdighet)",
      climb: "høydeforskjellen H",
    },
    codes: {
      too_low: ({ claimed, row, column, fromRow, fromColumn }) =>
        `Med H = ${claimed} kan ikke severdigheten i (${row}, ${column}) nås fra den i (${fromRow}, ${fromColumn}).`,
      too_high: ({ claimed, best }) =>
        `H = ${claimed} binder sammen alle severdighetene, men det gjør også H = ${best}.`,
      no_walk: ({ claimed }) =>
        `Med færre enn to severdigheter trenger man ikke gå noe sted, så H er 0 og ikke ${claimed}.`,
    },
  },
};
