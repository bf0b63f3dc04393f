/** @type {import("../types.js").Sample[]} */
export default [
  { input: "8 8 4\n8 1\n3 6\n1 4\n2 1\n", output: "5 2 4\n", official: true },
  { input: "500 1000 2\n1 1\n1 501\n", output: "game over\n", official: true },
];
