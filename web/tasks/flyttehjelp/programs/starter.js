const [n, ...ends] = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const roads = Array.from({ length: n }, () => []);
for (let i = 0; i < ends.length; i += 2) {
  roads[ends[i]].push(ends[i + 1]);
  roads[ends[i + 1]].push(ends[i]);
}
// Print the corner whose farthest corner is nearest.
