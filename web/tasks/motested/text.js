/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "The meeting place",
    topic: "Meet with the least walking",
    source: "an opening round (the title is ours)",
    statement: [
      "The streets of a town form a square grid, and N friends each stand on a crossing. They can only walk along the streets, so the walk from (x, y) to (a, b) is |x − a| + |y − b| blocks.",
      "Find the crossing where they can meet with the least walking **in total**. If several are equally good, take the one with the lowest x, and then the lowest y.",
    ],
    input: "A line `N`, then N lines `x y`: where each friend stands. Several may share a crossing.",
    output: "`x y`: the meeting place.",
    size: "Friends",
    shapes: {
      villages: "Neighbourhoods",
      outliers: "A few far away",
      ties: "Two camps",
      uniform: "All over town",
      huddle: "Shared crossings",
      edges: "Edges and corners",
    },
  },
  nb: {
    title: "Møtestedet",
    topic: "Møtes med minst mulig gange",
    source: "en innledende runde (tittelen er vår)",
    statement: [
      "Gatene i en by danner et rutenett, og N venner står i gatekryss rundt omkring. De kan bare gå langs gatene, så veien fra (x, y) til (a, b) er |x − a| + |y − b| kvartaler.",
      "Finn krysset der de kan møtes med minst mulig gange **til sammen**. Er flere like gode, velger du det med lavest x, og deretter lavest y.",
    ],
    input: "En linje `N`, så N linjer `x y`: hvor hver venn står. Flere kan stå i samme kryss.",
    output: "`x y`: møtestedet.",
    size: "Venner",
    shapes: {
      villages: "Nabolag",
      outliers: "Noen få langt unna",
      ties: "To leirer",
      uniform: "Over hele byen",
      huddle: "Flere i samme kryss",
      edges: "Kanter og hjørner",
    },
  },
};
