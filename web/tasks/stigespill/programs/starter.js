const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [ladderCount, throwCount] = numbers.splice(0, 2);
const ladders = Array.from({ length: ladderCount }, () => numbers.splice(0, 2));
const throws = numbers.splice(0, throwCount);

// Print the winner, the round and the loser's square, or both squares.
