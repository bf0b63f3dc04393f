import { counter, figure } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    pair: ({ along, lowFriend, highFriend, low, high }) =>
      `Along ${along}, friends ${lowFriend} and ${highFriend} walk at least ${high - low} together, and no more if ${low} ≤ ${along} ≤ ${high}.`,
    pairs: ({ along, paired, low, high }) =>
      `Along ${along}, the outermost ${en(paired, "pair")} walk the least they can if ${low} ≤ ${along} ≤ ${high}.`,
    middle: ({ along, lowFriend, low }) =>
      `Friend ${lowFriend} is left over in the middle, and walks least if ${along} = ${low}.`,
    region: ({ x, y, lastX, lastY }) => `Every crossing from (${x}, ${y}) to (${lastX}, ${lastY}) is equally good.`,
    only: ({ x, y }) => `Only (${x}, ${y}) is best along both x and y.`,
    meet: ({ x, y, walk }) => `The friends meet at (${x}, ${y}), after walking ${en(walk, "block")} in all.`,
  },
  pseudocode: [
    "for the x axis, then the y axis:",
    "  pair off the outermost two",
    "  keep the streets between them",
    "  if one is left, keep that street",
    "all kept crossings are best",
    "print the lowest x and y",
  ],
  /** @type {Sentences} */
  say: {
    start: ({ count, left, right, bottom, top }) =>
      `A town with ${en(count, "friend")}, at x from ${left} to ${right} and y from ${bottom} to ${top}.`,
    stands: ({ friend, x, y }) => `Friend ${friend} is at (${x}, ${y}).`,
    here: ({ count, friend }) => (count > 1 ? en(count, "friend") : `friend ${friend}`),
    walk: ({ walk }) => `total walk ${figure(walk, "en")}`,
  },
  legend: {
    friend: "Friend",
    crowd: "Few to many friends",
    route: "Route",
    band: "Best for the pairs so far",
    region: "Equally good",
    best: "Meeting place (Σ: total walk)",
  },
  tools: {
    move: { label: "Move", hint: "Drag a friend, or point at a crossing." },
    add: { label: "Add", hint: "Click a crossing to put a friend there." },
    remove: { label: "Remove", hint: "Click a friend. One must stay." },
  },
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    pair: ({ along, lowFriend, highFriend, low, high }) =>
      `Langs ${along} går venn ${lowFriend} og ${highFriend} minst ${high - low} til sammen, og ikke mer hvis ${low} ≤ ${along} ≤ ${high}.`,
    pairs: ({ along, paired, low, high }) =>
      `Langs ${along} går de ${figure(paired, "nb")} ytterste parene så lite som mulig hvis ${low} ≤ ${along} ≤ ${high}.`,
    middle: ({ along, lowFriend, low }) =>
      `Venn ${lowFriend} blir til overs i midten, og går minst hvis ${along} = ${low}.`,
    region: ({ x, y, lastX, lastY }) => `Alle kryss fra (${x}, ${y}) til (${lastX}, ${lastY}) er like gode.`,
    only: ({ x, y }) => `Bare (${x}, ${y}) er best langs både x og y.`,
    meet: ({ x, y, walk }) =>
      `Vennene møtes i (${x}, ${y}), etter å ha gått ${nb(walk, "kvartal", "kvartaler")} til sammen.`,
  },
  pseudocode: [
    "for x-aksen, så y-aksen:",
    "  lag par av de to ytterste",
    "  behold gatene mellom dem",
    "  er én igjen, behold den gata",
    "alle kryss som er igjen, er best",
    "skriv laveste x og y",
  ],
  say: {
    start: ({ count, left, right, bottom, top }) =>
      `En by med ${nb(count, "venn", "venner")}, med x fra ${left} til ${right} og y fra ${bottom} til ${top}.`,
    stands: ({ friend, x, y }) => `Venn ${friend} står i (${x}, ${y}).`,
    here: ({ count, friend }) => (count > 1 ? nb(count, "venn", "venner") : `venn ${friend}`),
    walk: ({ walk }) => `samlet gange ${figure(walk, "nb")}`,
  },
  legend: {
    friend: "Venn",
    crowd: "Få til mange venner",
    route: "Rute",
    band: "Best for parene så langt",
    region: "Like gode",
    best: "Møtested (Σ: samlet gange)",
  },
  tools: {
    move: { label: "Flytt", hint: "Dra en venn, eller pek på et kryss." },
    add: { label: "Legg til", hint: "Klikk på krysset der vennen skal stå." },
    remove: { label: "Fjern", hint: "Klikk på en venn. Én må bli igjen." },
  },
};

export const WORDS = { en: english, nb: norwegian };
