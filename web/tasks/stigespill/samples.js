const THROWS = [3, 5, 4, 3, 4, 2, 5, 6, 3, 6, 6, 5, 6, 2, 6, 6, 4, 3];

/** @type {import("../types.js").Sample[]} */
export default [
  {
    input: `8 18\n4 25\n9 31\n33 54\n41 79\n47 16\n59 38\n73 93\n97 65\n${THROWS.join("\n")}\n`,
    output: "Lise 9 69\n",
  },
  { input: "2 5\n5 10\n12 4\n4\n2\n2\n4\n5\n", output: "9 7\n", official: true },
  { input: "1 4\n9 100\n1\n3\n2\n5\n", output: "Lise 2 4\n" },
];
