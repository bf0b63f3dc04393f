// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of stations and the number of friends.
const stations = readNumber();
const friends = readNumber();

// Friend i gets on at starts[i] and off at ends[i].
const starts = [];
const ends = [];
for (let i = 0; i < friends; i++) {
  starts.push(readNumber());
  ends.push(readNumber());
}

// Write your solution here.
// Print the fewest tickets that will do.
