/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/ridderne/explain.c", "tasks/ridderne/solve.c", "tasks/ridderne/runs.c"],
  en: {
    hints: [
      "Forget the ring for a moment, and seat the knights in a row. To dress the next knight, what must you know about those before him?",
      "Only what his neighbour wears. So keep one count per kind: the ways in which the latest knight wears it. Can you get each new count with one subtraction?",
      "The last knight must also know what the first one wears. Decide that first, count along the row, and leave out the ways that end in the same kind.",
    ],
    explanation: [
      "Fix the first knight's kind f. Let `ways[k][c]` be the number of ways to dress knights 1 to k with knight k in kind c, and `total[k]` their sum. At first, only `ways[1][f]` is 1.",
      "If knight k owns c, he can put it on after any dressing of those before him, except where his neighbour wears it: `ways[k][c] = total[k−1] − ways[k−1][c]`. If he does not own it, the count is 0.",
      "To close the ring, keep `total[R] − ways[R][f]`, and add this up over every f. Take the remainder as you go, and add the modulus after subtracting so that nothing turns negative.",
      "The steps show these tables (explain.c). The engine's answer comes from a faster method (solve.c): with every other sign flipped, all counts change by the same amount at each knight, so a kind needs work only where a run of its owners ends.",
    ],
    complexity:
      "O(R·n²) for the tables. The faster method takes O(R·n·√n) at worst, and O(R·n) when wardrobes are alike.",
    mistake:
      "Not closing the ring: counting along a row lets the last knight match the first. Subtracting remainders without adding the modulus can also give a negative answer.",
  },
  nb: {
    hints: [
      "Glem ringen et øyeblikk, og sett ridderne på rekke. Hva må du vite om dem som kom før, for å kle den neste?",
      "Bare hva naboen har på seg. Hold derfor ett antall per type: måtene der den siste ridderen bruker den. Kan du finne hvert nye antall med én subtraksjon?",
      "Den siste ridderen må også vite hva den første har på seg. Bestem det først, tell langs rekka, og utelat måtene som ender med samme type.",
    ],
    explanation: [
      "Lås den første ridderens rustning f. La `måter[k][c]` være antall måter å kle ridder 1 til k på med ridder k i rustning c, og `sum[k]` summen av dem. Til å begynne med er bare `måter[1][f]` lik 1.",
      "Hvis ridder k eier c, kan han bruke den uansett hvordan de foran er kledd, unntatt når naboen har den på: `måter[k][c] = sum[k−1] − måter[k−1][c]`. Eier han den ikke, er antallet 0.",
      "For å lukke ringen beholder du `sum[R] − måter[R][f]`, og legger sammen dette for hver f. Ta resten underveis, og legg til modulusen etter hver subtraksjon, så ingenting blir negativt.",
      "Stegene viser disse tabellene (explain.c). Motorens svar kommer fra en raskere metode (solve.c): Snur man annethvert fortegn, endres alle antallene like mye for hver ridder, så en rustning krever bare arbeid der en rekke av eiere slutter.",
    ],
    complexity:
      "O(R·n²) for tabellene. Den raskere metoden bruker O(R·n·√n) i verste fall, og O(R·n) når garderobene ligner hverandre.",
    mistake:
      "Å ikke lukke ringen: Teller man langs en rekke, kan den siste ridderen bli lik den første. Trekker man rester fra hverandre uten å legge til modulusen, kan svaret også bli negativt.",
  },
};
