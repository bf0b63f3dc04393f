/** @type {import("../types.js").Sample[]} */
export default [
  {
    input: "17\n0 1\n1 2\n1 3\n1 4\n1 5\n5 6\n6 7\n7 8\n8 9\n8 10\n7 11\n6 12\n12 13\n12 14\n14 15\n5 16\n",
    output: "6\n",
  },
  { input: "7\n0 1\n1 4\n4 2\n2 3\n4 5\n1 6\n", output: "4\n" },
  { input: "1\n", output: "0\n" },
];
