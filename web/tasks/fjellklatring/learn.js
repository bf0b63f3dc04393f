/** @type {import("../types.js").Lesson} */
export default {
  sources: [
    "tasks/fjellklatring/explain.c",
    "tasks/fjellklatring/solve.c",
    "tasks/fjellklatring/bound.c",
    "tasks/fjellklatring/regions.c",
  ],
  en: {
    hints: [
      "Suppose that someone tells you H. How would you find out whether it is enough?",
      "A search from one sight answers that. If some H is enough, what do you know about every larger H? Trying them all is too slow, as H can be a billion.",
      "A binary search needs only 30 searches. Or let H rise: sort the steps by their climb, and join the regions at their two ends until one region holds every sight.",
    ],
    explanation: [
      "For a given H, the map falls apart into regions that one can walk within. As H rises, regions merge and never split, and that only happens when H reaches the climb of a step between two of them.",
      "So sort all steps by climb and take them in order, as in Kruskal's algorithm. Keep the regions as disjoint sets (union-find), each with its number of sights. The step that brings the last sights together is the answer: it is enough, and all the gentler steps together were not.",
      "The steps show this method (explain.c). A binary search on H, with a flood fill for each guess, is also fast enough. The engine combines the two (solve.c): each guess either merges regions for good or rules out steep steps, so the map halves and nothing needs sorting.",
    ],
    complexity: "O(n·m·log(n·m)) by sorting, or O(n·m·log H) by binary search.",
    mistake:
      "Joining the whole map when only the sights must be joined, or forgetting that a step down counts as much as a step up.",
  },
  nb: {
    hints: [
      "Tenk deg at noen oppgir H. Hvordan ville du funnet ut om det er nok?",
      "Et søk fra én severdighet gir svaret. Hvis en H er nok, hva vet du da om alle større H? Å prøve alle tar for lang tid, for H kan være en milliard.",
      "Et binærsøk trenger bare 30 søk. Eller la H stige: Sorter stegene etter høydeforskjell, og slå sammen områdene i hver ende til ett område har alle severdighetene.",
    ],
    explanation: [
      "For en gitt H deler kartet seg i områder man kan gå rundt i. Når H stiger, smelter områder sammen og deles aldri, og det skjer bare når H når høydeforskjellen til et steg mellom to av dem.",
      "Sorter derfor alle stegene etter høydeforskjell og ta dem i rekkefølge, som i Kruskals algoritme. Hold områdene som disjunkte mengder (union-find), hver med sitt antall severdigheter. Steget som fører de siste severdighetene sammen, gir svaret: Det er nok, og alle de slakere stegene til sammen var det ikke.",
      "Stegene viser denne metoden (explain.c). Binærsøk på H, med et flomfyll for hver gjetning, er også raskt nok. Motoren kombinerer de to (solve.c): Hver gjetning slår enten sammen områder for godt eller utelukker bratte steg, så kartet halveres og ingenting må sorteres.",
    ],
    complexity: "O(n·m·log(n·m)) med sortering, eller O(n·m·log H) med binærsøk.",
    mistake:
      "Å binde sammen hele kartet når bare severdighetene må henge sammen, eller å glemme at et steg ned teller like mye som et steg opp.",
  },
};
