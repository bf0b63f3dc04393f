import { counter, figure } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    map: ({ rows, columns, sights }) => `A map of ${rows} × ${columns} cells, with ${en(sights, "sight")}.`,
    start: ({ cells, sights }) =>
      `Each of the ${en(cells, "cell")} starts as a region of its own, so the ${en(sights, "sight")} are all apart.`,
    rise: ({ climb, joins, from, to, regions, groups }) =>
      `At H = ${climb}, ${joins > 1 ? `${en(joins, "step")} join regions` : `the step from ${from} to ${to} joins two regions`}: ${figure(regions, "en")} regions are left, ${figure(groups, "en")} of them with sights.`,
    decide: ({ climb, from, to, heightA, heightB }) =>
      `The step from ${from} to ${to}, between heights ${heightA} and ${heightB}, brings the last sights together: H = ${climb}.`,
    trails: ({ climb, sights }) =>
      `These trails join the ${en(sights, "sight")}, and no step on them climbs more than ${climb}.`,
    alone: () => "With fewer than two sights there is nowhere to walk, so H = 0.",
  },
  pseudocode: [
    "make each cell its own region",
    "sort the steps by their climb",
    "for each step, gentlest first:",
    "  join the regions at its ends",
    "  if one has every sight: stop",
    "print the last step's climb, or 0",
  ],
  /** @type {Sentences} */
  say: {
    heights: ({ lowest, highest }) => `Height ${lowest}–${highest}`,
    height: ({ height }) => `height ${height}`,
    row: ({ row, list }) => `Row ${row}: ${list}.`,
  },
  regions: ["", "Joined to another sight", "Joined to the first sight"],
  sight: "Sight",
  border: "Region border",
  deciding: "Deciding step",
  sights: "Sights",
  sightsHint: "Click or drag to add and remove sights.",
  heights: "Heights",
  heightsHint: "Click or drag to paint the brush's height, or type a height on a cell.",
  brush: "Brush",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    map: ({ rows, columns, sights }) =>
      `Et kart med ${rows} × ${columns} ruter og ${nb(sights, "severdighet", "severdigheter")}.`,
    start: ({ cells, sights }) =>
      `Hver av de ${figure(cells, "nb")} rutene starter som sitt eget område, så de ${figure(sights, "nb")} severdighetene er atskilt.`,
    rise: ({ climb, joins, from, to, regions, groups }) =>
      `Ved H = ${climb} slår ${joins > 1 ? `${figure(joins, "nb")} steg sammen områder` : `steget fra ${from} til ${to} sammen to områder`}: ${figure(regions, "nb")} områder er igjen, ${figure(groups, "nb")} av dem med severdigheter.`,
    decide: ({ climb, from, to, heightA, heightB }) =>
      `Steget fra ${from} til ${to}, mellom høyde ${heightA} og ${heightB}, fører de siste severdighetene sammen: H = ${climb}.`,
    trails: ({ climb, sights }) =>
      `Disse stiene binder sammen de ${figure(sights, "nb")} severdighetene, og ingen steg på dem er høyere enn ${climb}.`,
    alone: () => "Med færre enn to severdigheter trenger man ikke gå noe sted, så H = 0.",
  },
  pseudocode: [
    "la hver rute være et eget område",
    "sorter stegene etter høydeforskjell",
    "for hvert steg, slakeste først:",
    "  slå sammen områdene i endene",
    "  har ett alle severdigheter: stopp",
    "skriv siste høydeforskjell, eller 0",
  ],
  say: {
    heights: ({ lowest, highest }) => `Høyde ${lowest}–${highest}`,
    height: ({ height }) => `høyde ${height}`,
    row: ({ row, list }) => `Rad ${row}: ${list}.`,
  },
  regions: ["", "Knyttet til en annen severdighet", "Knyttet til første severdighet"],
  sight: "Severdighet",
  border: "Områdegrense",
  deciding: "Avgjørende steg",
  sights: "Severdigheter",
  sightsHint: "Klikk eller dra for å legge til og fjerne severdigheter.",
  heights: "Høyder",
  heightsHint: "Klikk eller dra for å male med penselens høyde, eller skriv en høyde i en rute.",
  brush: "Pensel",
};

export const WORDS = { en: english, nb: norwegian };
