/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/stigespill/solve.c"],
  en: {
    hints: [
      "There is no trick: let the program play the game. What must it remember from one throw to the next?",
      "Keep a table that says where each square leads. A square with no ladder leads to itself.",
      "Take each throw in this order: move, follow a ladder, and only then look for a win. Stop at the first win.",
    ],
    explanation: [
      "Fill a table with `leads_to[s] = s`, then set `leads_to[A] = B` for each ladder. Let it go up to 105, as a player on 99 may throw a 6.",
      "Counted from 0, throw i belongs to player `i % 2` and to round `i / 2 + 1`. It takes the player to `leads_to[square + throw]`. No ladder ends where another starts, so one look-up is enough.",
      "If the new square is 100 or more, print the result and stop. If the throws run out first, print both squares.",
    ],
    complexity: "O(N + M).",
    mistake:
      "Looking for a win before following the ladder, so that a ladder onto 100 is missed. Others are to demand exactly 100, to play on after the win, or to count both players' throws as rounds.",
  },
  nb: {
    hints: [
      "Det finnes ikke noe triks: La programmet spille spillet. Hva må det huske fra ett kast til det neste?",
      "Lag en tabell som sier hvor hver rute fører. En rute uten stige fører til seg selv.",
      "Ta hvert kast i denne rekkefølgen: Flytt, følg stigen, og se først da om noen har vunnet. Stopp ved første seier.",
    ],
    explanation: [
      "Fyll en tabell med `mål[s] = s`, og sett så `mål[A] = B` for hver stige. La den gå til 105, siden en spiller på 99 kan kaste 6.",
      "Teller vi fra 0, hører kast i til spiller `i % 2` og runde `i / 2 + 1`. Det fører spilleren til `mål[rute + kast]`. Ingen stige ender der en annen starter, så ett oppslag er nok.",
      "Er den nye ruta 100 eller mer, skriver du resultatet og stopper. Blir kastene brukt opp først, skriver du begge rutene.",
    ],
    complexity: "O(N + M).",
    mistake:
      "Å se etter seier før stigen er fulgt, slik at en stige til 100 blir oversett. Andre feil er å kreve akkurat 100, å spille videre etter seieren, eller å telle begge spillernes kast som runder.",
  },
};
