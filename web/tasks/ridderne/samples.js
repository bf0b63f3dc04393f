/** @type {import("../types.js").Sample[]} */
export default [
  { input: "5\n2 1 2\n3 1 2 3\n2 3 4\n3 2 3 4\n3 1 2 4\n", output: "19\n" },
  { input: "3\n2 1 2\n2 2 3\n3 1 2 3\n", output: "3\n" },
];
