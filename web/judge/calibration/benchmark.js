// A little of what contest programs do: read numbers, sort them, and jump about in memory.
const text = Array.from({ length: 100_000 }, (_, n) => (n * n * 7919) % 999_983).join("\n");
const numbers = text.split("\n").map(Number);
numbers.sort((a, b) => a - b);
let total = 0;
for (let step = 0; step < 2 * numbers.length; step++) total += numbers[(total + step) % numbers.length];
console.log(total);
