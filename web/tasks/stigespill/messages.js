/** By the engine's number for each player. */
export const PLAYERS = ["Martin", "Lise"];

/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      ladders: "the number of ladders N",
      throws: "the number of throws M",
      from: "the square A where a ladder starts",
      to: "the square B where a ladder ends",
      throw: "a throw of the die",
      round: "the winning round",
      square: "a player's square",
    },
    codes: {
      same_start: ({ from, otherTo }) =>
        `Expected a square with no ladder, but one already goes from ${from} to ${otherTo}.`,
      starts_on_end: ({ from, otherFrom }) =>
        `Expected a square with no ladder, but the one from ${otherFrom} ends on ${from}.`,
      ends_on_start: ({ to, otherTo }) =>
        `Expected a square with no ladder, but the one to ${otherTo} starts on ${to}.`,
      same_end: ({ from, to, otherFrom }) =>
        `The ladders from ${otherFrom} and ${from} both end on ${to}. In the contest, a square has at most one.`,
      goes_nowhere: ({ from }) => `The ladder from ${from} ends where it starts, so it moves nobody.`,
      nobody_wins: ({ martin, lise }) =>
        `Nobody reaches 100: when the throws run out, Martin is on ${martin} and Lise on ${lise}.`,
      wrong_winner: ({ player, round, found }) =>
        `${PLAYERS[player]} wins in round ${round}, but the answer begins with ${found}.`,
      all_throws: ({ player, round, played }) =>
        `${played} counts both players' throws. Only the winner's count: ${PLAYERS[player]} wins in round ${round}.`,
      wrong_round: ({ player, round, found }) => `${PLAYERS[player]} wins in round ${round}, not ${found}.`,
      wrong_square: ({ player, square, claimed }) =>
        `${PLAYERS[player]} ends the game on square ${square}, not ${claimed}.`,
    },
  },
  nb: {
    fields: {
      ladders: "antall stiger N",
      throws: "antall kast M",
      from: "ruta A der en stige starter",
      to: "ruta B der en stige ender",
      throw: "et terningkast",
      round: "vinnerrunden",
      square: "ruta til en spiller",
    },
    codes: {
      same_start: ({ from, otherTo }) =>
        `Ventet en rute uten stige, men det går allerede en fra ${from} til ${otherTo}.`,
      starts_on_end: ({ from, otherFrom }) =>
        `Ventet en rute uten stige, men stigen fra ${otherFrom} ender på ${from}.`,
      ends_on_start: ({ to, otherTo }) => `Ventet en rute uten stige, men stigen til ${otherTo} starter på ${to}.`,
      same_end: ({ from, to, otherFrom }) =>
        `Stigene fra ${otherFrom} og ${from} ender begge på ${to}. I konkurransen har en rute høyst én stige.`,
      goes_nowhere: ({ from }) => `Stigen fra ${from} ender der den starter, så den flytter ingen.`,
      nobody_wins: ({ martin, lise }) =>
        `Ingen når 100: Når kastene er brukt opp, står Martin på ${martin} og Lise på ${lise}.`,
      wrong_winner: ({ player, round, found }) =>
        `${PLAYERS[player]} vinner i runde ${round}, men svaret begynner med ${found}.`,
      all_throws: ({ player, round, played }) =>
        `${played} er begge spillernes kast til sammen. Bare vinnerens teller: ${PLAYERS[player]} vinner i runde ${round}.`,
      wrong_round: ({ player, round, found }) => `${PLAYERS[player]} vinner i runde ${round}, ikke ${found}.`,
      wrong_square: ({ player, square, claimed }) =>
        `${PLAYERS[player]} står på rute ${square} når spillet er slutt, ikke på ${claimed}.`,
    },
  },
};
