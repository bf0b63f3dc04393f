/** @type {import("../types.js").Sample[]} */
export default [
  { input: "12 6\n0 3\n1 2\n3 5\n7 11\n8 10\n9 10\n", output: "5\n" },
  { input: "5 2\n0 2\n2 4\n", output: "1\n" },
  { input: "5 2\n0 2\n3 4\n", output: "2\n" },
];
