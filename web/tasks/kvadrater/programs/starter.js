const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [rows, columns, moveCount] = numbers.splice(0, 3);
const moves = Array.from({ length: moveCount }, () => numbers.splice(0, 2));

// Print the best move and its side, or "game over".
