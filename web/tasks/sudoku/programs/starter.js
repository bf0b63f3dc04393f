const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const grid = lines.map((line) => line.trim().split(/\s+/).map(Number));

// Fill in the zeros, and print the grid.
console.log(grid.map((row) => row.join(" ")).join("\n"));
