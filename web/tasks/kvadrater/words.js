import { counter } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    start: ({ rows, columns, moves }) => `A board of ${rows} × ${columns} cells, after ${en(moves, "move")}.`,
    move: ({ played, row, column, side }) =>
      `Move ${played} picks (${row}, ${column}), which grows into a square of side ${side}.`,
    moves: ({ first, played }) => `Moves ${first} to ${played} each grow until they meet the edge or a taken cell.`,
    cell: ({ row, column, up, right, diagonal, side }) =>
      `(${row}, ${column}) gives 1 + min(${up}, ${right}, ${diagonal}) = ${side}.`,
    rows: ({ row, bestSide }) => `The table is filled down to row ${row}, and the largest side so far is ${bestSide}.`,
    best: ({ bestRow, bestColumn, bestSide }) =>
      `The best move is (${bestRow}, ${bestColumn}), with a square of side ${bestSide}.`,
    full: () => "No cell is free, so the game is over.",
  },
  pseudocode: [
    "play each move, mark its square",
    "for free cells, from top right:",
    "  side = 1 + min(up, right, diag)",
    "  if side ≥ best: best = this cell",
    "print best, or game over",
  ],
  /** @type {Sentences} */
  say: {
    taken: ({ move }) => `taken by move ${move}`,
    gives: ({ side }) => `gives a square of side ${side}`,
    player: ({ player, cells }) => `Player ${player}: ${en(cells, "cell")}`,
    square: ({ move, row, column, side }) => `Move ${move} has side ${side} from (${row}, ${column}).`,
  },
  free: "free",
  sides: "Side from each cell",
  best: "Best move",
  move: "Add moves",
  moveHint: "Click a free cell to play it.",
  duel: "Play the solver",
  duelHint: "Click a free cell. The solver answers with the largest square.",
  takeBack: "Take back",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    start: ({ rows, columns, moves }) =>
      `Et brett med ${rows} × ${columns} ruter, etter ${nb(moves, "trekk", "trekk")}.`,
    move: ({ played, row, column, side }) =>
      `Trekk ${played} velger (${row}, ${column}), som vokser til et kvadrat med side ${side}.`,
    moves: ({ first, played }) => `Trekk ${first} til ${played} vokser til de møter kanten eller en rute som er tatt.`,
    cell: ({ row, column, up, right, diagonal, side }) =>
      `(${row}, ${column}) gir 1 + min(${up}, ${right}, ${diagonal}) = ${side}.`,
    rows: ({ row, bestSide }) => `Tabellen er fylt ut ned til rad ${row}, og største side så langt er ${bestSide}.`,
    best: ({ bestRow, bestColumn, bestSide }) =>
      `Det beste trekket er (${bestRow}, ${bestColumn}), med et kvadrat med side ${bestSide}.`,
    full: () => "Ingen ruter er ledige, så spillet er slutt.",
  },
  pseudocode: [
    "spill hvert trekk, merk kvadratet",
    "for ledige ruter, fra øvre høyre:",
    "  side = 1 + min(over, høyre, skrå)",
    "  hvis side ≥ best: best = denne",
    "skriv best, eller game over",
  ],
  say: {
    taken: ({ move }) => `tatt i trekk ${move}`,
    gives: ({ side }) => `gir et kvadrat med side ${side}`,
    player: ({ player, cells }) => `Spiller ${player}: ${nb(cells, "rute", "ruter")}`,
    square: ({ move, row, column, side }) => `Trekk ${move} har side ${side} fra (${row}, ${column}).`,
  },
  free: "ledig",
  sides: "Side fra hver rute",
  best: "Beste trekk",
  move: "Legg til trekk",
  moveHint: "Klikk på en ledig rute for å spille den.",
  duel: "Spill mot løseren",
  duelHint: "Klikk på en ledig rute. Løseren svarer med det største kvadratet.",
  takeBack: "Ta tilbake",
};

export const WORDS = { en: english, nb: norwegian };
