const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [h, b, u, v, w] = words.slice(0, 5).map(Number);
const heights = words.slice(5);

// The height of row r, column c is Number(heights[r][c]). Print the volume.
