// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of corners.
const n = readNumber();

// roads[a] lists the corners that have a road to corner a.
const roads = [];
for (let corner = 0; corner < n; corner++) {
  roads.push([]);
}
for (let i = 0; i < n - 1; i++) {
  const a = readNumber();
  const b = readNumber();
  roads[a].push(b);
  roads[b].push(a);
}

// Write your solution here.
// Print the corner whose farthest corner is nearest.
