/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/kvadrater/explain.c", "tasks/kvadrater/solve.c"],
  en: {
    hints: [
      "First play the given moves, and mark which cells are taken. Growing a square from every free cell is then right, but too slow for a million cells.",
      "Suppose a cell gives a square of side 5. What can you say about the cell above it, the cell to its right, and the cell diagonally between those two?",
      "Each of those three gives at least 4. Turn that round: a free cell gives one more than the least of the three. In which order must you fill in the table?",
    ],
    explanation: [
      "A square of side s from a cell is that cell together with three overlapping squares of side s − 1: from the cell above, from the cell to the right, and from the cell diagonally between. So `side = 1 + min(up, right, diagonal)` for a free cell, and 0 for a taken cell or one off the board.",
      "Fill the table from the top right corner. Each new cell is then lower or further left than all before it, so replacing the best move on **equal** sides too follows the rule for ties.",
      "The steps show this table (explain.c). The engine's answer comes from a method that never looks at single cells (solve.c): the best square must rest on the floor or on a played square, which leaves M + 1 rows to try.",
    ],
    complexity: "O(H·W) for the table, and O(M²) for the method without cells.",
    mistake:
      "Treating row 1 as the top row, so that squares grow the wrong way, or keeping the first of several equally good moves while scanning from the top.",
  },
  nb: {
    hints: [
      "Spill først de oppgitte trekkene, og merk hvilke ruter som er tatt. Å la et kvadrat vokse fra hver ledige rute gir riktig svar, men er for tregt for en million ruter.",
      "Anta at en rute gir et kvadrat med side 5. Hva vet du da om ruta over, ruta til høyre og ruta på skrå mellom dem?",
      "Hver av de tre gir minst 4. Snu på det: En ledig rute gir én mer enn den minste av de tre. I hvilken rekkefølge må du fylle ut tabellen?",
    ],
    explanation: [
      "Et kvadrat med side s fra en rute består av ruta selv og tre overlappende kvadrater med side s − 1: fra ruta over, fra ruta til høyre og fra ruta på skrå. Altså er `side = 1 + min(over, høyre, skrå)` for en ledig rute, og 0 for en rute som er tatt eller ligger utenfor brettet.",
      "Fyll ut tabellen fra hjørnet øverst til høyre. Hver ny rute ligger da lavere eller lenger til venstre enn alle før den, så regelen for likhet følges om du bytter ut det beste trekket også når sidene er **like**.",
      "Stegene viser denne tabellen (explain.c). Motorens svar kommer fra en metode som aldri ser på enkeltruter (solve.c): Det beste kvadratet må hvile på bunnen eller på et spilt kvadrat, så det er bare M + 1 rader å prøve.",
    ],
    complexity: "O(H·W) for tabellen, og O(M²) for metoden uten ruter.",
    mistake:
      "Å regne rad 1 som den øverste, slik at kvadratene vokser feil vei, eller å beholde det første av flere like gode trekk når man leter ovenfra.",
  },
};
