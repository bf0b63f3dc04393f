import { counter, figure } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];
const [enFigure, nbFigure] = [
  (/** @type {number} */ n) => figure(n, "en"),
  (/** @type {number} */ n) => figure(n, "nb"),
];

const english = {
  /** @type {Sentences} */
  steps: {
    start: ({ rows, columns, damRow, damColumn, level }) =>
      `A map of ${enFigure(rows)} × ${enFigure(columns)} cells, with the dam at (${damRow}, ${damColumn}) and the water at level ${level}.`,
    dam: ({ damRow, damColumn, level, volume }) =>
      `The dam bursts, and its own cell (${damRow}, ${damColumn}) takes ${level} − ${level - volume} = ${volume}.`,
    wave: ({ first, last, newCells, added, volume }) =>
      `${first === last ? `Wave ${last} floods` : `Waves ${first} to ${last} flood`} ${en(newCells, "cell")}: ${enFigure(volume - added)} + ${enFigure(added)} = ${enFigure(volume)}.`,
    tiles: ({ waveSide, newCells, added }) =>
      `In blocks of ${waveSide} × ${waveSide}, the water floods ${en(newCells, "more cell")} and adds ${enFigure(added)}.`,
    done: ({ cells, volume, level }) =>
      `No dry neighbour is lower than ${level}, so the volume is ${enFigure(volume)}, in ${en(cells, "cell")}.`,
  },
  pseudocode: [
    "flood the dam's cell",
    "while the queue is not empty:",
    "  take a cell; for its 4 neighbours:",
    "    if dry and height < w: flood it",
    "flood: volume += w − height, enqueue",
    "print volume",
  ],
  /** @type {Sentences} */
  say: {
    volume: ({ volume }) => `Volume ${enFigure(volume)}`,
    soFar: ({ cells, volume }) => `The water covers ${en(cells, "cell")}, with a volume of ${enFigure(volume)}.`,
    row: ({ row, heights, flooded }) =>
      `Row ${row}: heights ${heights.join(" ")}${flooded.length ? `; water in column ${flooded.join(", ")}` : ""}.`,
    flooded: ({ height, level, depth }) => `height ${height}, holds ${level} − ${height} = ${depth}`,
    cutOff: ({ height }) => `height ${height}, but the water cannot get here`,
    dry: ({ height }) => `height ${height}, dry`,
    unknown: () => "zoom in to see this cell",
    low: ({ level }) => `Lower than ${level}`,
    high: ({ level }) => `${level} or higher`,
    water: ({ level }) => `Water, +1 to +${level} deep`,
  },
  dam: "Dam",
  paint: "Paint",
  paintHint: "Draw with the chosen height, or type a digit on a cell.",
  moveDam: "Move dam",
  moveDamHint: "Click a cell on the edge. It is dug down below the water.",
  brush: "Height",
  level: "Water",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    start: ({ rows, columns, damRow, damColumn, level }) =>
      `Et kart med ${nbFigure(rows)} × ${nbFigure(columns)} ruter, med demningen i (${damRow}, ${damColumn}) og vannstand ${level}.`,
    dam: ({ damRow, damColumn, level, volume }) =>
      `Demningen brister, og dens egen rute (${damRow}, ${damColumn}) rommer ${level} − ${level - volume} = ${volume}.`,
    wave: ({ first, last, newCells, added, volume }) =>
      `Bølge ${first === last ? last : `${first} til ${last}`} oversvømmer ${nb(newCells, "rute", "ruter")}: ${nbFigure(volume - added)} + ${nbFigure(added)} = ${nbFigure(volume)}.`,
    tiles: ({ waveSide, newCells, added }) =>
      `I blokker på ${waveSide} × ${waveSide} oversvømmer vannet ${nb(newCells, "rute", "ruter")} til, som gir ${nbFigure(added)}.`,
    done: ({ cells, volume, level }) =>
      `Ingen tørr nabo er lavere enn ${level}, så volumet er ${nbFigure(volume)}, fordelt på ${nb(cells, "rute", "ruter")}.`,
  },
  pseudocode: [
    "fyll demningens rute",
    "så lenge køen ikke er tom:",
    "  ta ut en rute; for de 4 naboene:",
    "    hvis tørr og høyde < w: fyll den",
    "fyll: volum += w − høyde, legg i kø",
    "skriv volum",
  ],
  say: {
    volume: ({ volume }) => `Volum ${nbFigure(volume)}`,
    soFar: ({ cells, volume }) => `Vannet dekker ${nb(cells, "rute", "ruter")} og har volum ${nbFigure(volume)}.`,
    row: ({ row, heights, flooded }) =>
      `Rad ${row}: høyder ${heights.join(" ")}${flooded.length ? `; vann i kolonne ${flooded.join(", ")}` : ""}.`,
    flooded: ({ height, level, depth }) => `høyde ${height}, rommer ${level} − ${height} = ${depth}`,
    cutOff: ({ height }) => `høyde ${height}, men vannet kommer ikke hit`,
    dry: ({ height }) => `høyde ${height}, tørr`,
    unknown: () => "zoom inn for å se denne ruta",
    low: ({ level }) => `Lavere enn ${level}`,
    high: ({ level }) => `${level} eller høyere`,
    water: ({ level }) => `Vann, dybde +1 til +${level}`,
  },
  dam: "Demning",
  paint: "Mal",
  paintHint: "Tegn med valgt høyde, eller skriv et siffer i en rute.",
  moveDam: "Flytt demning",
  moveDamHint: "Klikk på en rute på kanten. Den graves ned under vannstanden.",
  brush: "Høyde",
  level: "Vann",
};

export const WORDS = { en: english, nb: norwegian };
