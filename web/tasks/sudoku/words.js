import { counter, figure } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    start: ({ givens }) => `The puzzle has ${en(givens, "given digit")} and ${en(81 - givens, "empty cell")}.`,
    list: ({ puzzles, puzzle }) => `A list of ${en(puzzles, "puzzle")}; this is number ${puzzle}.`,
    candidates: ({ marks }) =>
      `Each empty cell gets the digits that its row, column and box lack: ${en(marks, "candidate")} in all.`,
    only_candidate: ({ cell, digit }) => `${digit} is the only candidate left in ${cell}.`,
    only_place: ({ cell, digit, unit }) => `${cell} is the only place left for ${digit} in ${unit}.`,
    guess: ({ cell, digit }) => `Nothing is forced, so guess ${digit} in ${cell}, which has the fewest candidates.`,
    no_candidate: ({ cell }) => `Dead end: ${cell} has no candidate left.`,
    no_place: ({ digit, unit }) => `Dead end: ${unit} has no place left for ${digit}.`,
    back: ({ cell, digit }) => `The guess ${digit} in ${cell} was wrong, so undo what followed and strike it out.`,
    skip: ({ cell, digit }) =>
      `Skipping ahead: guessing ${digit} in ${cell} leads only to dead ends, so strike it out.`,
    unique: () => "The grid is full, and this is its only solution.",
    several: ({ differences }) => `The grid is full, but another solution differs from it in ${differences} cells.`,
    puzzle: ({ puzzle, puzzles, givens, differences }) =>
      `Puzzle ${figure(puzzle, "en")} of ${figure(puzzles, "en")} has ${en(givens, "given digit")} and ${differences ? "several solutions" : "one solution"}.`,
  },
  pseudocode: [
    "note each cell's candidates",
    "while some cell is empty:",
    "  if stuck: strike the last guess",
    "  else if one candidate: fill in",
    "  else if one place: fill in",
    "  else guess in the tightest cell",
    "print the grid",
  ],
  /** @type {Record<string, string>} */
  reasons: { given: "given", only_candidate: "only candidate", only_place: "only place", guess: "a guess" },
  /** @type {Sentences} */
  say: {
    row: ({ row, digits }) => `Row ${row}: ${digits}.`,
    depth: ({ depth }) => `rests on ${en(depth, "guess", "guesses")}`,
    other: ({ other }) => `${other} in another solution`,
    candidates: ({ digits }) => (digits ? `candidates ${digits}` : "no candidate"),
    write: ({ digit }) => `Write ${digit}`,
  },
  labels: {
    empty: "empty",
    given: "Given",
    found: "Filled in",
    guess: "Guess",
    unsure: "Rests on a guess",
    other: "Another solution",
    fault: "Fault",
    type: "Type",
    typeHint: "Pick a cell, then type or press a digit.",
    erase: "Erase",
    clear: "Clear",
    open: "Open this puzzle",
    member: "Puzzle within the step",
  },
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    start: ({ givens }) =>
      `Oppgaven har ${nb(givens, "oppgitt siffer", "oppgitte sifre")} og ${nb(81 - givens, "tom rute", "tomme ruter")}.`,
    list: ({ puzzles, puzzle }) => `En liste med ${figure(puzzles, "nb")} oppgaver; dette er nummer ${puzzle}.`,
    candidates: ({ marks }) =>
      `Hver tomme rute får sifrene som raden, kolonnen og boksen mangler: ${nb(marks, "kandidat", "kandidater")} i alt.`,
    only_candidate: ({ cell, digit }) => `${digit} er den eneste kandidaten som er igjen i ${cell}.`,
    only_place: ({ cell, digit, unit }) => `${cell} er den eneste plassen som er igjen for ${digit} i ${unit}.`,
    guess: ({ cell, digit }) => `Ingenting er tvunget, så vi gjetter ${digit} i ${cell}, som har færrest kandidater.`,
    no_candidate: ({ cell }) => `Blindvei: ${cell} har ingen kandidater igjen.`,
    no_place: ({ digit, unit }) => `Blindvei: ${unit} har ingen plass igjen til ${digit}.`,
    back: ({ cell, digit }) => `Det var feil å gjette ${digit} i ${cell}, så vi går tilbake og stryker kandidaten.`,
    skip: ({ cell, digit }) =>
      `Vi hopper fram: Å gjette ${digit} i ${cell} gir bare blindveier, så kandidaten strykes.`,
    unique: () => "Rutenettet er fullt, og dette er den eneste løsningen.",
    several: ({ differences }) => `Rutenettet er fullt, men en annen løsning avviker i ${differences} ruter.`,
    puzzle: ({ puzzle, puzzles, givens, differences }) =>
      `Oppgave ${figure(puzzle, "nb")} av ${figure(puzzles, "nb")} har ${nb(givens, "oppgitt siffer", "oppgitte sifre")} og ${differences ? "flere løsninger" : "én løsning"}.`,
  },
  pseudocode: [
    "noter kandidatene i hver rute",
    "så lenge en rute er tom:",
    "  står du fast: stryk siste gjetning",
    "  ellers, én kandidat: fyll inn",
    "  ellers, én plass: fyll inn",
    "  ellers gjett i trangeste rute",
    "skriv ut rutenettet",
  ],
  reasons: { given: "oppgitt", only_candidate: "eneste kandidat", only_place: "eneste plass", guess: "gjettet" },
  say: {
    row: ({ row, digits }) => `Rad ${row}: ${digits}.`,
    depth: ({ depth }) => `bygger på ${nb(depth, "gjetning", "gjetninger")}`,
    other: ({ other }) => `${other} i en annen løsning`,
    candidates: ({ digits }) => (digits ? `kandidater ${digits}` : "ingen kandidater"),
    write: ({ digit }) => `Skriv ${digit}`,
  },
  labels: {
    empty: "tom",
    given: "Oppgitt",
    found: "Fylt inn",
    guess: "Gjetning",
    unsure: "Bygger på en gjetning",
    other: "En annen løsning",
    fault: "Feil",
    type: "Skriv",
    typeHint: "Velg en rute, og tast eller trykk et siffer.",
    erase: "Slett",
    clear: "Tøm",
    open: "Åpne denne oppgaven",
    member: "Oppgave innenfor steget",
  },
};

export const WORDS = { en: english, nb: norwegian };
