// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// grid[row][column] is a digit, or 0 for an empty cell.
const grid = [];
for (let row = 0; row < 9; row++) {
  grid.push([]);
  for (let column = 0; column < 9; column++) {
    grid[row].push(readNumber());
  }
}

// Write your solution here.
// Fill in the empty cells.

// Print the grid.
for (let row = 0; row < 9; row++) {
  console.log(grid[row].join(" "));
}
