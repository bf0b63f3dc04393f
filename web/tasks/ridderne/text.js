/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "The knights",
    topic: "Armour round a table",
    source: "round 2, 2014/15",
    statement: [
      "R knights are to sit at a round table, and each picks one kind of armour from his own wardrobe. No knight will sit next to one who wears the same kind. The table is round, so **the last knight and the first are neighbours**.",
      "In how many ways can the knights dress?",
    ],
    input:
      "A line `R`, then a line per knight in their order round the table: `n`, and the numbers of the n kinds that he owns.",
    output:
      "The number of ways, modulo 1,000,003. (This modulus is inferred, as the surviving copy of the task is damaged.)",
    size: "Knights",
    shapes: {
      mixed: "Mixed wardrobes",
      rich: "Full wardrobes",
      alike: "Equal wardrobes",
      two_kinds: "Only two kinds",
      poor: "Little to choose from",
      sliding: "Overlapping ranges",
    },
  },
  nb: {
    title: "Riddernes problem",
    topic: "Rustninger rundt et bord",
    source: "2. runde 2014/15",
    statement: [
      "R riddere skal sitte ved et rundt bord, og hver av dem velger én rustning fra sin egen garderobe. Ingen vil sitte ved siden av en som har samme type rustning. Bordet er rundt, så **den siste og den første ridderen er naboer**.",
      "På hvor mange måter kan ridderne kle seg?",
    ],
    input:
      "En linje `R`, så én linje per ridder i rekkefølge rundt bordet: `n`, og numrene på de n rustningene han eier.",
    output:
      "Antall måter, modulo 1 000 003. (Dette tallet er utledet, siden den bevarte kopien av oppgaven er skadet.)",
    size: "Riddere",
    shapes: {
      mixed: "Blandede garderober",
      rich: "Fulle garderober",
      alike: "Like garderober",
      two_kinds: "Bare to typer",
      poor: "Lite å velge i",
      sliding: "Overlappende intervaller",
    },
  },
};
