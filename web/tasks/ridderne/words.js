import { counter } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

/** A subtraction that goes below 0 wraps round the modulus. @param {number} from @param {number} less @param {number} rest */
const minus = (from, less, rest) => `${from} − ${less} = ${rest}${from < less ? " (mod 1000003)" : ""}`;

/** @param {Record<string, number>} working */
const worked = ({ before, clashing, ways }) => minus(before, clashing, ways);

const english = {
  /** @type {Sentences} */
  steps: {
    opening: ({ knights }) => `A round table for ${en(knights, "knight")}, where no neighbours may wear the same kind.`,
    start: ({ first }) => `Knight 1 puts on armour ${first}, so a new table starts with 1 there and 0 for the rest.`,
    knight: ({ knight, total, example }) =>
      example
        ? `Each of knight ${knight}'s kinds gets the sum so far, less the neighbour's count for that kind: armour ${example.armour} gets ${worked(example)}.`
        : `Knights 1 to ${knight} can dress in ${en(total, "way")}.`,
    knights: ({ knight, first, total }) =>
      `With knight 1 in armour ${first}, the table is filled up to knight ${knight}, whose sum is ${total}.`,
    close: ({ knights, first, total, clashing, kept }) =>
      knights === 1
        ? `A lone knight has no neighbour, so armour ${first} counts as 1 way.`
        : `To close the ring, knight ${knights} must not wear armour ${first} as knight 1 does, which leaves ${minus(total, clashing, kept)}.`,
    repeat: ({ first, kept, sum }) =>
      `The same kind of table for armour ${first} gives ${kept}, and the sum so far is ${sum}.`,
    dressed: ({ sum }) => `The answer is ${sum}, and the picture shows one of the ways to dress.`,
    impossible: () => "The knights cannot all dress without two neighbours matching, so the answer is 0.",
  },
  pseudocode: [
    "for each kind f of knight 1:",
    "  ways[1][f] = 1",
    "  for k = 2 to R, each kind c of k:",
    "    ways[k][c] =",
    "      sum[k−1] − ways[k−1][c]",
    "  answer += sum[R] − ways[R][f]",
    "print answer mod 1000003",
  ],
  /** @type {Sentences} */
  say: {
    knight: ({ knight }) => `Knight ${knight}`,
    owns: ({ listed }) => `owns ${listed || "nothing"}`,
    wears: ({ kind }) => `wears ${kind}`,
    total: ({ total }) => `sum ${total}`,
    has: ({ knight, kind }) => `Knight ${knight} owns armour ${kind}`,
    lacks: ({ knight, kind }) => `Knight ${knight} does not own armour ${kind}`,
    count: ({ knight, kind, first, ways, working }) =>
      `Knight ${knight} in armour ${kind}, when the first wears ${first}: ${working ? worked(working) : ways}`,
    remove: ({ knight }) => `Remove knight ${knight}`,
  },
  knight: "Knight",
  ways: "ways",
  not: "not",
  soFar: "so far",
  owned: "In the wardrobe",
  counted: "Ways that end here",
  leftOut: "Matches knight 1",
  dressing: "One way to dress",
  toggle: "Toggle armour",
  toggleHint: "Click a cell to give or take armour. Click a knight to choose him.",
  add: "Add knight",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    opening: ({ knights }) =>
      `Et rundt bord for ${nb(knights, "ridder", "riddere")}, der ingen naboer kan ha lik rustning.`,
    start: ({ first }) => `Ridder 1 tar på rustning ${first}, så en ny tabell starter med 1 der og 0 for resten.`,
    knight: ({ knight, total, example }) =>
      example
        ? `Hver rustning hos ridder ${knight} får summen så langt minus naboens tall for samme rustning: Rustning ${example.armour} får ${worked(example)}.`
        : `Ridder 1 til ${knight} kan kle seg på ${nb(total, "måte", "måter")}.`,
    knights: ({ knight, first, total }) =>
      `Med ridder 1 i rustning ${first} er tabellen fylt ut til ridder ${knight}, der summen er ${total}.`,
    close: ({ knights, first, total, clashing, kept }) =>
      knights === 1
        ? `En enslig ridder har ingen nabo, så rustning ${first} teller som 1 måte.`
        : `For å lukke ringen kan ikke ridder ${knights} ha rustning ${first} slik som ridder 1, så det gjenstår ${minus(total, clashing, kept)}.`,
    repeat: ({ first, kept, sum }) => `En slik tabell for rustning ${first} gir ${kept}, og summen så langt er ${sum}.`,
    dressed: ({ sum }) => `Svaret er ${sum}, og bildet viser én av måtene å kle seg på.`,
    impossible: () => "Ridderne kan ikke kle seg uten at to naboer blir like, så svaret er 0.",
  },
  pseudocode: [
    "for hver type f hos ridder 1:",
    "  måter[1][f] = 1",
    "  for k = 2 til R, hver type c hos k:",
    "    måter[k][c] =",
    "      sum[k−1] − måter[k−1][c]",
    "  svar += sum[R] − måter[R][f]",
    "skriv svar mod 1000003",
  ],
  say: {
    knight: ({ knight }) => `Ridder ${knight}`,
    owns: ({ listed }) => `eier ${listed || "ingenting"}`,
    wears: ({ kind }) => `har på ${kind}`,
    total: ({ total }) => `sum ${total}`,
    has: ({ knight, kind }) => `Ridder ${knight} eier rustning ${kind}`,
    lacks: ({ knight, kind }) => `Ridder ${knight} eier ikke rustning ${kind}`,
    count: ({ knight, kind, first, ways, working }) =>
      `Ridder ${knight} i rustning ${kind}, når den første har ${first}: ${working ? worked(working) : ways}`,
    remove: ({ knight }) => `Fjern ridder ${knight}`,
  },
  knight: "Ridder",
  ways: "måter",
  not: "ikke",
  soFar: "så langt",
  owned: "I garderoben",
  counted: "Måter som ender her",
  leftOut: "Lik ridder 1",
  dressing: "Én måte å kle seg på",
  toggle: "Gi eller ta rustning",
  toggleHint: "Klikk på en rute for å gi eller ta en rustning. Klikk på en ridder for å velge ham.",
  add: "Legg til ridder",
};

export const WORDS = { en: english, nb: norwegian };
