const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [stations, friends] = numbers;
const trips = Array.from({ length: friends }, (_, i) => ({ from: numbers[2 + 2 * i], to: numbers[3 + 2 * i] }));

// Print the fewest tickets.
