import { counter } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    opening: ({ ladders, throws }) =>
      `Martin and Lise start on square 1, with ${en(ladders, "ladder")} and ${en(throws, "throw")} ahead.`,
    throw: ({ round, name, pips, from, to }) =>
      `In round ${round}, ${name} throws ${pips} and goes from ${from} to ${to}.`,
    ladder: ({ name, from, to }) =>
      `A ladder starts on ${from}, so ${name} ${to > from ? "climbs up" : "slides down"} to ${to}.`,
    throws: ({ played, martin, lise }) => `After ${en(played, "throw")}, Martin is on ${martin} and Lise on ${lise}.`,
    won: ({ name, to, round, otherName, other, ignored }) =>
      `${name} ${to > 100 ? "passes" : "reaches"} 100 and wins in round ${round}, with ${otherName} on ${other}${ignored ? "; later throws are ignored" : ""}.`,
    unfinished: ({ martin, lise }) => `The throws run out with no winner: Martin is on ${martin} and Lise on ${lise}.`,
  },
  pseudocode: [
    "for each throw, players in turn:",
    "  square += throw",
    "  if a ladder starts here: follow it",
    "  if square ≥ 100:",
    "    print name, round, other; stop",
    "print both squares",
  ],
  /** @type {Sentences} */
  say: {
    square: ({ square }) => `Square ${square}`,
    ladder: ({ from, to }) => `A ladder goes ${to > from ? "up" : "down"} from ${from} to ${to}`,
    here: ({ name }) => `${name} is here`,
    standing: ({ martin, lise }) => `Martin is now on ${martin} and Lise on ${lise}.`,
    choose: ({ pips }) => `Throw a ${pips}`,
  },
  up: "Ladder up",
  down: "Snake down, from its head",
  ladder: "Draw ladders",
  ladderHint: "Drag between two squares for a new ladder, or drag an end to move it.",
  erase: "Remove ladders",
  eraseHint: "Click either end of a ladder to remove it.",
  throw: "Throw the die",
  takeBack: "Take back",
  newGame: "New game",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    opening: ({ ladders, throws }) =>
      `Martin og Lise starter på rute 1, med ${nb(ladders, "stige", "stiger")} og ${nb(throws, "kast", "kast")} foran seg.`,
    throw: ({ round, name, pips, from, to }) => `I runde ${round} kaster ${name} ${pips} og går fra ${from} til ${to}.`,
    ladder: ({ name, from, to }) =>
      `En stige starter på ${from}, så ${name} ${to > from ? "klatrer opp" : "sklir ned"} til ${to}.`,
    throws: ({ played, martin, lise }) =>
      `Etter ${nb(played, "kast", "kast")} står Martin på ${martin} og Lise på ${lise}.`,
    won: ({ name, to, round, otherName, other, ignored }) =>
      `${name} ${to > 100 ? "passerer" : "når"} 100 og vinner i runde ${round}, med ${otherName} på ${other}${ignored ? "; senere kast teller ikke" : ""}.`,
    unfinished: ({ martin, lise }) =>
      `Kastene er brukt opp uten at noen har vunnet: Martin står på ${martin} og Lise på ${lise}.`,
  },
  pseudocode: [
    "for hvert kast, annenhver spiller:",
    "  rute += kast",
    "  hvis en stige starter her: følg den",
    "  hvis rute ≥ 100:",
    "    skriv navn, runde, annen; stopp",
    "skriv begge rutene",
  ],
  say: {
    square: ({ square }) => `Rute ${square}`,
    ladder: ({ from, to }) => `En stige går ${to > from ? "opp" : "ned"} fra ${from} til ${to}`,
    here: ({ name }) => `${name} står her`,
    standing: ({ martin, lise }) => `Nå står Martin på ${martin} og Lise på ${lise}.`,
    choose: ({ pips }) => `Kast en ${pips}-er`,
  },
  up: "Stige opp",
  down: "Slange ned, fra hodet",
  ladder: "Tegn stiger",
  ladderHint: "Dra mellom to ruter for å lage en stige, eller dra i en ende for å flytte den.",
  erase: "Fjern stiger",
  eraseHint: "Klikk på en av endene til en stige for å fjerne den.",
  throw: "Kast terningen",
  takeBack: "Ta tilbake",
  newGame: "Nytt spill",
};

export const WORDS = { en: english, nb: norwegian };
