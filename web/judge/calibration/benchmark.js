// A little of what contest programs do: read numbers, sort them, and jump about in memory.
const numbers = require("node:fs").readFileSync(0, "utf8").trim().split("\n").map(Number);
numbers.sort((a, b) => a - b);
let total = 0;
for (let step = 0; step < 2 * numbers.length; step++) total += numbers[(total + step) % numbers.length];
console.log(total);
