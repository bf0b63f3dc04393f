// npm run bench [-- PART...]: measures the figures in docs/performance.md. TASKS=a,b narrows them.
import { cpus } from "node:os";
import { findingBugs, floodFloor, unsolvableSudokus } from "./extremes.js";
import { againstLimits } from "./limits.js";
import { againstNative, tenfold } from "./native.js";
import { mapsOnPage, throughJudge, throughPage } from "./page.js";
import { throughApi, throughCommand } from "./verbs.js";

const PARTS = {
  native: againstNative,
  floor: floodFloor,
  unsolvable: unsolvableSudokus,
  tenfold,
  api: throughApi,
  command: throughCommand,
  page: throughPage,
  maps: mapsOnPage,
  judge: throughJudge,
  bugs: findingBugs,
  limits: againstLimits,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((part) => !PARTS[part])) throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const part of wanted) await PARTS[part]();
