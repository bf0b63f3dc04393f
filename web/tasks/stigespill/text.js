/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Snakes and ladders",
    topic: "Who gets to 100 first?",
    source: "round 2, 2014/15",
    statement: [
      "Martin and Lise play on a board with squares 1 to 100. Both start on 1, and they take turns to throw a die and move that many squares, Martin first. A player who lands exactly on the start of a ladder moves to its end, which may be up or down.",
      "Whoever **reaches or passes** 100 wins, also by a ladder, and any throws after that are ignored. Given the ladders and the throws, find how the game ends.",
    ],
    input:
      "A line `N M`, then N lines `A B`, each a ladder from A to B, then M lines with a throw from 1 to 6. At most one ladder starts or ends on each square, and none starts on 100.",
    output:
      "After a win, `NAME ROUND OTHER`: the winner's name, how many times the winner threw, and the loser's square. With no winner, Martin's square and then Lise's.",
    size: "Throws",
    shapes: {
      classic: "Ordinary game",
      exact: "Exactly onto 100",
      ladder_win: "Ladder onto 100",
      early_win: "Throws after the win",
      unfinished: "Many ladders, no winner",
    },
  },
  nb: {
    title: "Stigespill",
    topic: "Hvem kommer først til 100?",
    source: "2. runde 2014/15",
    statement: [
      "Martin og Lise spiller på et brett med rutene 1 til 100. Begge starter på 1. De kaster terning annenhver gang, Martin først, og flytter så mange ruter som terningen viser. Den som lander akkurat der en stige starter, flytter til enden av stigen, enten den går opp eller ned.",
      "Den som **når eller passerer** 100, vinner, også ved hjelp av en stige. Kast etter det teller ikke. Du får stigene og kastene, og skal finne ut hvordan spillet ender.",
    ],
    input:
      "En linje `N M`, så N linjer `A B`, hver med en stige fra A til B, så M linjer med et kast fra 1 til 6. Høyst én stige starter eller ender på hver rute, og ingen starter på 100.",
    output:
      "Hvis noen vinner, `NAVN RUNDE ANNEN`: vinnerens navn, hvor mange ganger vinneren kastet, og ruta til taperen. Ellers ruta til Martin og så ruta til Lise.",
    size: "Kast",
    shapes: {
      classic: "Vanlig spill",
      exact: "Akkurat til 100",
      ladder_win: "Stige til 100",
      early_win: "Kast etter seieren",
      unfinished: "Mange stiger, ingen vinner",
    },
  },
};
