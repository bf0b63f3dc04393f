// Split the input into words.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);

// Read the size of the map, the dam's cell and the water level.
const rows = Number(words[0]);
const columns = Number(words[1]);
const damRow = Number(words[2]);
const damColumn = Number(words[3]);
const level = Number(words[4]);

// Each row of the map is a string of digits.
// The height of a cell is Number(heights[row][column]).
const heights = words.slice(5);

// Write your solution here.
// Print the total volume of water.
