/** @type {import("../types.js").Lesson} */
export default {
  sources: [
    "tasks/sudoku/pencil.c",
    "tasks/sudoku/solve.c",
    "tasks/sudoku/deduce.c",
    "tasks/sudoku/choose.c",
    "tasks/sudoku/board.h",
  ],
  en: {
    hints: [
      "For an empty cell, which digits are still possible? Call them its candidates. What can you do when a cell has only one?",
      "Sometimes every empty cell has two candidates or more. Then try one, and go on as if it were right. How will you notice that it was wrong, and what must you undo?",
      "Write a recursive function that picks the empty cell with the **fewest** candidates, tries each in turn, and empties the cell again if none works.",
    ],
    explanation: [
      "This is backtracking: place a digit, solve the rest in the same way, and take the digit back if the rest has no solution. It finds a completion whenever there is one, as it leaves nothing untried.",
      "The order decides the speed. The cell with the fewest candidates comes first, so a forced digit costs no guess, and a cell with no candidate ends a wrong guess at once. Asking the other way round, where in a row, column or box a digit can go, finds still more forced digits.",
      "The steps show that method (pencil.c). The engine's answer comes from the same idea on bits (solve.c and deduce.c): all 729 candidates lie in nine vectors, and each instruction works on all nine boxes.",
    ],
    complexity:
      "O(9ᴱ) at worst for E empty cells, but with the fewest candidates first, rarely more than thousands of steps.",
    mistake:
      "Not emptying the cell when a guess fails, so that the digit goes on blocking others. Or filling the cells in reading order, which can take many millions of steps when the top rows are bare.",
  },
  nb: {
    hints: [
      "Hvilke sifre er fortsatt mulige i en tom rute? Kall dem kandidatene til ruta. Hva kan du gjøre når en rute bare har én?",
      "Av og til har alle de tomme rutene minst to kandidater. Prøv da én av dem, og fortsett som om den var riktig. Hvordan merker du at den var feil, og hva må du da gjøre om?",
      "Skriv en rekursiv funksjon som velger den tomme ruta med **færrest** kandidater, prøver dem etter tur, og tømmer ruta igjen hvis ingen fører fram.",
    ],
    explanation: [
      "Dette er tilbakesporing (backtracking): Sett inn et siffer, løs resten på samme måte, og ta sifferet tilbake hvis resten ikke har noen løsning. Metoden finner en løsning så sant det finnes en, for ingenting forblir uprøvd.",
      "Rekkefølgen avgjør farten. Ruta med færrest kandidater tas først, så et tvunget siffer koster ingen gjetting, og en rute uten kandidater stopper en gal gjetning med en gang. Spør man også omvendt, hvor i en rad, kolonne eller boks et siffer kan stå, finner man enda flere tvungne sifre.",
      "Stegene viser denne metoden (pencil.c). Motorens svar kommer fra samme idé på bitnivå (solve.c og deduce.c): Alle de 729 kandidatene ligger i ni vektorer, og hver instruksjon arbeider på alle ni boksene.",
    ],
    complexity:
      "O(9ᴱ) i verste fall for E tomme ruter, men med færrest kandidater først sjelden mer enn noen tusen steg.",
    mistake:
      "Å la være å tømme ruta når en gjetning slår feil, slik at sifferet fortsetter å sperre for andre. Eller å fylle rutene i leserekkefølge, som kan ta mange millioner steg når de øverste radene er tomme.",
  },
};
