/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Squares",
    topic: "Find the best move",
    source: "an opening round",
    statement: [
      "Two players take turns on a board of H rows and W columns. Row 1 is the **bottom** row and column 1 the leftmost. A move picks a free cell, which grows up and to the right into the largest square of free cells that fits on the board. Those cells are then taken.",
      "M moves have been played. Find the move that now gives the largest square. If several do, take the one in the lowest row, and then in the lowest column.",
    ],
    input: "A line `H W M`, then M lines `R C`: the row and column of each move, in the order played.",
    output:
      "`r c s`: the row and column of the best move, and the side of its square. Print `game over` if the board is full.",
    size: "Longest side",
    shapes: {
      midgame: "Mid-game",
      crowded: "Many small squares",
      narrow: "Narrow board",
      ties: "Many ties",
      full: "Full board",
      empty: "Empty board",
    },
  },
  nb: {
    title: "Kvadrater",
    topic: "Finn det beste trekket",
    source: "en innledende runde",
    statement: [
      "To spillere trekker annenhver gang på et brett med H rader og W kolonner. Rad 1 er den **nederste** raden, og kolonne 1 er lengst til venstre. I et trekk velger man en ledig rute, som vokser opp og mot høyre til det største kvadratet av ledige ruter som får plass på brettet. Disse rutene er så tatt.",
      "Det er gjort M trekk. Finn trekket som nå gir det største kvadratet. Er det flere, velger du det med lavest rad, og deretter lavest kolonne.",
    ],
    input: "En linje `H W M`, så M linjer `R C`: rad og kolonne for hvert trekk, i rekkefølgen de ble gjort.",
    output:
      "`r c s`: rad og kolonne for det beste trekket, og siden i kvadratet. Skriv `game over` hvis brettet er fullt.",
    size: "Lengste side",
    shapes: {
      midgame: "Midt i spillet",
      crowded: "Mange små kvadrater",
      narrow: "Smalt brett",
      ties: "Mange like gode trekk",
      full: "Fullt brett",
      empty: "Tomt brett",
    },
  },
};
