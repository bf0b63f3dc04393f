// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of friends.
const friends = readNumber();

// Friend i stands at (x[i], y[i]).
const x = [];
const y = [];
for (let i = 0; i < friends; i++) {
  x.push(readNumber());
  y.push(readNumber());
}

// Write your solution here.
// Print the meeting place's x and y.
