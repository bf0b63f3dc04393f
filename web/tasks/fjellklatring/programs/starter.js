const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers;
const height = [];
const sight = [];
for (let row = 0; row < 2 * n; row++) (row < n ? height : sight).push(numbers.slice(2 + row * m, 2 + (row + 1) * m));
// Print the least H that joins all the sights.
