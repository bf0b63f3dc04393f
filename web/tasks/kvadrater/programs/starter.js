// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the size of the board and the number of moves.
const rows = readNumber();
const columns = readNumber();
const moveCount = readNumber();

// Read the row and the column of each move.
const moves = [];
for (let i = 0; i < moveCount; i++) {
  const row = readNumber();
  const column = readNumber();
  moves.push({ row, column });
}

// Write your solution here.
// Print the best move's row, column and side, or "game over".
