import { counter } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    start: ({ count }) => `A town of ${en(count, "corner")} and ${en(count - 1, "road")}.`,
    layer: ({ layer, leaves, left }) =>
      `Layer ${layer}: ${leaves} of the ${left} corners are leaves, with one road each.`,
    leaf: ({ corner, neighbour, roads }) =>
      `Leaf ${corner} is peeled off, and corner ${neighbour} has ${en(roads, "road")} left.`,
    layers: ({ first, layer, leaves, left }) =>
      `${first < layer ? `Layers ${first} to ${layer} take` : `Layer ${layer} takes`} ${en(leaves, "corner")}, with ${en(left, "corner")} left.`,
    centre: ({ centre, rival, radius }) =>
      rival < 0
        ? `Corner ${centre} is left, and no corner is more than ${en(radius, "road")} from it.`
        : `Corners ${centre} and ${rival} are left, each at most ${en(radius, "road")} from any corner, and the lower wins.`,
    path: ({ centre, from, to, length }) =>
      `Corner ${centre} is in the middle of a longest path, the ${en(length, "road")} from ${from} to ${to}.`,
  },
  pseudocode: [
    "while more than 2 corners are left:",
    "  leaves = corners with one road",
    "  for each of these leaves:",
    "    remove it and its road",
    "print the corner that is left",
  ],
  /** @type {Sentences} */
  say: {
    roads: ({ list }) => `The roads are ${list}.`,
    corner: ({ id, roads }) => `Corner ${id}: ${en(roads, "road")}`,
    reach: ({ layer, reach }) => `layer ${layer}, farthest corner ${reach} away`,
  },
  corner: "Street corner",
  leaf: "Leaf now",
  peeled: "Peeled, early to late",
  centre: "Centre",
  longest: "Longest path",
  tools: {
    add: ["Add", "Click a corner to build a road from it to a new corner."],
    move: ["Move", "Drag a corner onto another to join it there instead."],
    remove: ["Remove", "Click a corner to remove it. The last corner takes its number."],
  },
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    start: ({ count }) => `En by med ${nb(count, "hjørne", "hjørner")} og ${nb(count - 1, "vei", "veier")}.`,
    layer: ({ layer, leaves, left }) => `Lag ${layer}: ${leaves} av de ${left} hjørnene er løv, med én vei hver.`,
    leaf: ({ corner, neighbour, roads }) =>
      `Løv ${corner} skrelles av, og hjørne ${neighbour} har ${nb(roads, "vei", "veier")} igjen.`,
    layers: ({ first, layer, leaves, left }) =>
      `Lag ${first < layer ? `${first} til ${layer}` : layer} tar ${nb(leaves, "hjørne", "hjørner")}, og det er ${nb(left, "hjørne", "hjørner")} igjen.`,
    centre: ({ centre, rival, radius }) =>
      rival < 0
        ? `Hjørne ${centre} står igjen, og ingen hjørner er mer enn ${nb(radius, "vei", "veier")} unna.`
        : `Hjørne ${centre} og ${rival} står igjen, begge høyst ${nb(radius, "vei", "veier")} fra alle hjørner, og det laveste vinner.`,
    path: ({ centre, from, to, length }) =>
      `Hjørne ${centre} ligger midt på en lengste sti, ${nb(length, "vei", "veier")} fra ${from} til ${to}.`,
  },
  pseudocode: [
    "så lenge over 2 hjørner er igjen:",
    "  løv = hjørner med én vei",
    "  for hvert av disse løvene:",
    "    fjern det og veien til det",
    "skriv hjørnet som står igjen",
  ],
  say: {
    roads: ({ list }) => `Veiene er ${list}.`,
    corner: ({ id, roads }) => `Hjørne ${id}: ${nb(roads, "vei", "veier")}`,
    reach: ({ layer, reach }) => `lag ${layer}, fjerneste hjørne ${reach} unna`,
  },
  corner: "Gatehjørne",
  leaf: "Løv nå",
  peeled: "Skrelt av, tidlig til sent",
  centre: "Sentrum",
  longest: "Lengste sti",
  tools: {
    add: ["Legg til", "Klikk på et hjørne for å bygge en vei derfra til et nytt hjørne."],
    move: ["Flytt", "Dra et hjørne til et annet for å koble det på der i stedet."],
    remove: ["Fjern", "Klikk på et hjørne for å fjerne det. Det siste hjørnet overtar nummeret."],
  },
};

export const WORDS = { en: english, nb: norwegian };
