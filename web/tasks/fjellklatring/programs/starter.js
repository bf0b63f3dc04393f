// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of rows and the number of columns.
const n = readNumber();
const m = readNumber();

function readGrid() {
  const grid = [];
  for (let row = 0; row < n; row++) {
    grid.push([]);
    for (let column = 0; column < m; column++) {
      grid[row].push(readNumber());
    }
  }
  return grid;
}

// height[row][column] is the height of a cell.
const height = readGrid();
// sight[row][column] is 1 for a sight, and 0 for other cells.
const sight = readGrid();

// Write your solution here.
// Print the least H that joins all the sights.
