const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [knights] = numbers.splice(0, 1);
const wardrobes = Array.from({ length: knights }, () => numbers.splice(0, numbers.shift()));

// Print the number of ways, modulo 1000003.
