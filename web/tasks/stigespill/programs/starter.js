// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of ladders and the number of throws.
const ladderCount = readNumber();
const throwCount = readNumber();

// Ladder i goes from starts[i] to ends[i].
const starts = [];
const ends = [];
for (let i = 0; i < ladderCount; i++) {
  starts.push(readNumber());
  ends.push(readNumber());
}

// Read the throws. The first one is Martin's.
const throws = [];
for (let i = 0; i < throwCount; i++) {
  throws.push(readNumber());
}

// Write your solution here.
// Print the winner, the round and the loser's square.
// If nobody wins, print Martin's square and Lise's.
