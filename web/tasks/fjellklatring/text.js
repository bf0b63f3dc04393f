/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Mountain climbing",
    topic: "Reach every sight",
    source: "round 2, 2014/15",
    statement: [
      "A map of n rows and m columns gives the height of each cell, and some cells are marked as sights. A walker steps north, south, east or west, but only where the two cells differ in height by **at most H**, whether up or down.",
      "Find the least H that lets the walker get from any sight to all the others. With fewer than two sights it is 0.",
    ],
    input: "A line `n m`, then n lines of m heights, then n lines of m flags: 1 for a sight and 0 for any other cell.",
    output: "The least H.",
    size: "Longest side",
    shapes: {
      peaks: "Peaks",
      noise: "Random heights",
      switchbacks: "Switchbacks",
      cliffs: "Chequered cliffs",
      plateau: "Sights everywhere",
      ridge: "Narrow ridge",
      lonely: "One sight or none",
    },
  },
  nb: {
    title: "Fjellklatring",
    topic: "Nå alle severdighetene",
    source: "2. runde, 2014/15",
    statement: [
      "Et kart med n rader og m kolonner viser høyden i hver rute, og noen ruter er merket som severdigheter. En turgåer tar steg mot nord, sør, øst eller vest, men bare der høydeforskjellen mellom de to rutene er **høyst H**, enten det går opp eller ned.",
      "Finn den minste H som lar turgåeren komme fra én severdighet til alle de andre. Med færre enn to severdigheter er svaret 0.",
    ],
    input:
      "En linje `n m`, så n linjer med m høyder, så n linjer med m merker: 1 for en severdighet og 0 for andre ruter.",
    output: "Den minste H.",
    size: "Lengste side",
    shapes: {
      peaks: "Fjelltopper",
      noise: "Tilfeldige høyder",
      switchbacks: "Hårnålssvinger",
      cliffs: "Stup i sjakkmønster",
      plateau: "Severdigheter overalt",
      ridge: "Smal egg",
      lonely: "Én eller ingen severdighet",
    },
  },
};
