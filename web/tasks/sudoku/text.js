/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Sudoku",
    topic: "Complete the grid",
    source: "an opening round",
    statement: [
      "A grid of 9 × 9 cells is divided into nine boxes of 3 × 3. Some cells have a digit already. Fill in the others so that every row, every column and every box has each digit from 1 to 9 **exactly once**.",
      "If there are several ways to do it, any of them will do.",
    ],
    input:
      "9 lines of 9 digits, with `0` for an empty cell. The playground also takes `.` for an empty cell, digits with no spaces, frames of `|`, `-` and `+`, and a list with 81 characters on each line.",
    output: "The completed grid, as 9 lines of 9 digits separated by spaces. A list gives 81 digits on each line.",
    size: "Empty cells",
    shapes: {
      medium: "Medium: no guessing",
      easy: "Easy: one candidate at a time",
      hard: "Hard: needs a guess",
      expert: "Expert: many guesses",
      bare: "Bare top rows",
    },
  },
  nb: {
    title: "Sudoku",
    topic: "Fyll ut rutenettet",
    source: "en innledende runde",
    statement: [
      "Et rutenett på 9 × 9 er delt i ni bokser på 3 × 3. Noen ruter har allerede et siffer. Fyll ut resten slik at hver rad, hver kolonne og hver boks har hvert siffer fra 1 til 9 **nøyaktig én gang**.",
      "Kan det gjøres på flere måter, godtas alle.",
    ],
    input:
      "9 linjer med 9 sifre, der `0` er en tom rute. Her kan du også bruke `.` for en tom rute, sifre uten mellomrom, rammer av `|`, `-` og `+`, og en liste med 81 tegn på hver linje.",
    output:
      "Det utfylte rutenettet, som 9 linjer med 9 sifre skilt med mellomrom. En liste gir 81 sifre på hver linje.",
    size: "Tomme ruter",
    shapes: {
      medium: "Middels: uten gjetting",
      easy: "Lett: én kandidat om gangen",
      hard: "Vanskelig: krever gjetting",
      expert: "Ekspert: mye gjetting",
      bare: "Tomme rader øverst",
    },
  },
};
