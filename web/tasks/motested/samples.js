/** @type {import("../types.js").Sample[]} */
export default [
  { input: "6\n-5 2\n-3 -3\n-1 4\n1 -1\n4 1\n6 -2\n", output: "-1 -1\n" },
  { input: "3\n-2 -3\n2 2\n3 -2\n", output: "2 -2\n", official: true },
  { input: "2\n4 -1\n-3 5\n", output: "-3 -1\n" },
];
