const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [friends] = numbers;
const points = Array.from({ length: friends }, (_, i) => ({ x: numbers[1 + 2 * i], y: numbers[2 + 2 * i] }));

// Print the meeting place: x y.
