/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/demning/waves.c", "tasks/demning/solve.c", "tasks/demning/tile.h"],
  en: {
    hints: [
      "Not every low cell is flooded. What must be true of the way from the dam to a cell for the water to get there?",
      "Keep a list of flooded cells whose neighbours you have not looked at yet. Start with the dam alone. How do you make sure that no cell is counted twice?",
      "The map can have 100 million cells, which is too deep for recursion. Use a queue, keep one byte a cell, and mark a cell by raising it to 9 as it joins the queue.",
    ],
    explanation: [
      "Think of the low cells as a graph with an edge between cells that share a side. The flooded cells are those connected to the dam, and a **breadth-first search** finds them: take a cell from the queue, and add each neighbour that is lower than w and still dry.",
      "Add `w − height` to the volume and mark the cell at the moment it joins the queue. Each cell then joins at most once. The queue holds only the front of the flood, which moves outwards in waves.",
      "The steps show this search (waves.c). The engine's answer comes from the same search over tiles of 16 × 16 cells (solve.c). A tile is 256 bits, so a few shifts move the water in all its cells at once (tile.h).",
    ],
    complexity: "O(h·b): each cell joins the queue at most once, and has four neighbours.",
    mistake:
      "Swapping the dam's row and column, letting the water run diagonally, or marking a cell only when it leaves the queue, so that it is counted more than once.",
  },
  nb: {
    hints: [
      "Ikke alle lave ruter blir oversvømt. Hva må gjelde for veien fra demningen til en rute for at vannet skal komme dit?",
      "Hold en liste over oversvømte ruter der du ennå ikke har sett på naboene. Begynn med bare demningen. Hvordan sørger du for at ingen rute telles to ganger?",
      "Kartet kan ha 100 millioner ruter, og det blir for dypt for rekursjon. Bruk en kø og én byte per rute, og merk en rute ved å heve den til 9 idet den legges i køen.",
    ],
    explanation: [
      "Se på de lave rutene som en graf med en kant mellom ruter som deler en side. De oversvømte rutene er de som henger sammen med demningen, og et **bredde-først-søk** finner dem: Ta en rute ut av køen, og legg til hver nabo som er lavere enn w og fortsatt tørr.",
      "Legg `w − høyde` til volumet og merk ruta i det øyeblikket den legges i køen. Da kommer hver rute i køen høyst én gang. Køen inneholder bare fronten av flommen, som brer seg utover i bølger.",
      "Stegene viser dette søket (waves.c). Motorens svar kommer fra det samme søket over fliser på 16 × 16 ruter (solve.c). En flis er 256 bit, så noen få bitskift flytter vannet i alle rutene på én gang (tile.h).",
    ],
    complexity: "O(h·b): Hver rute kommer i køen høyst én gang og har fire naboer.",
    mistake:
      "Å bytte om demningens rad og kolonne, å la vannet renne på skrå, eller å merke en rute først når den tas ut av køen, slik at den telles flere ganger.",
  },
};
