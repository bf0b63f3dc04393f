/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Brutopia railways",
    topic: "Share the train tickets",
    source: "round 2, 2014/15",
    statement: [
      "A train runs once along stations 0 to K − 1. Each of N friends gets on at a station A and off at a later station B, and must hold at least one ticket all the way. A ticket is good for the whole line, whoever holds it.",
      "A ticket changes hands only on the train, or at a station where one friend gets off and another gets on. It **cannot cross a stretch that nobody rides**. How few tickets can the friends manage with?",
    ],
    input: "A line `K N`, then N lines `A B`: where each friend gets on and off, with `0 ≤ A < B < K`.",
    output: "The fewest tickets.",
    size: "Friends",
    shapes: {
      runs: "A few busy stretches",
      touching: "Touching trips and gaps",
      bridged: "Long trips over short ones",
      sparse: "Very long line",
      crowded: "Crowded train",
      nested: "Trips within trips",
    },
  },
  nb: {
    title: "Brutopia statsbaner",
    topic: "Del på togbillettene",
    source: "2. runde, 2014/15",
    statement: [
      "Et tog kjører én gang langs stasjonene 0 til K − 1. Hver av N venner går på ved en stasjon A og av ved en senere stasjon B, og må ha minst én billett hele veien. En billett gjelder på hele linja, uansett hvem som har den.",
      "En billett kan bare gis videre på toget, eller på en stasjon der én venn går av og en annen går på. Den **kommer ikke over en strekning der ingen reiser**. Hvor få billetter kan vennene klare seg med?",
    ],
    input: "En linje `K N`, så N linjer `A B`: hvor hver venn går på og av, med `0 ≤ A < B < K`.",
    output: "Det minste antallet billetter.",
    size: "Venner",
    shapes: {
      runs: "Noen travle strekninger",
      touching: "Reiser som møtes, og hull",
      bridged: "Lange reiser over korte",
      sparse: "Svært lang linje",
      crowded: "Fullt tog",
      nested: "Reiser inni reiser",
    },
  },
};
