// Each call of readNumber() gives the next number in the input.
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
function readNumber() {
  position++;
  return Number(words[position - 1]);
}

// Read the number of knights.
const knights = readNumber();

// wardrobes[k] lists the kinds of armour that knight k owns.
const wardrobes = [];
for (let k = 0; k < knights; k++) {
  const count = readNumber();
  const wardrobe = [];
  for (let i = 0; i < count; i++) {
    wardrobe.push(readNumber());
  }
  wardrobes.push(wardrobe);
}

// Write your solution here.
// Print the number of ways, modulo 1000003.
