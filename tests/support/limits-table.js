// The table of limits in docs/tasks.md, from the C code's own. `node tests/support/limits-table.js` prints it.
import { fileURLToPath } from "node:url";
import { engine, taskFile } from "./engine.js";

const bound = (value, inferred) => `${value.toLocaleString("en")}${inferred ? "†" : ""}`;

async function rowsOf({ id, limits, seconds, megabytes }) {
  const { fields } = (await taskFile(id, "index")).catalogue.en;
  const rows = Object.entries(limits).map(([name, { min, max, floor, cap, minInferred, maxInferred }]) => [
    fields[name],
    `${bound(min, minInferred)} to ${bound(max, maxInferred)}`,
    floor === min && cap === max ? "the same" : `${bound(floor)} to ${bound(cap)}`,
  ]);
  if (seconds) rows.push(["time and memory", `${seconds} s, ${megabytes} MB`, ""]);
  return rows.map((cells, index) => `| ${[index === 0 ? `\`${id}\`` : "", ...cells].join(" | ")} |`);
}

const head = ["| task | what | in the contest | solved here |", "| --- | --- | --- | --- |"];
export const limitsTable = [head, await Promise.all(engine.tasks.map(rowsOf))].flat(2).join("\n");

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(limitsTable);
