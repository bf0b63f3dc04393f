// The thread that packs the compilers. prepareRuntimes() in site.js is the other side.
import { parentPort } from "node:worker_threads";
import { runtimeFiles } from "./runtimes.js";

parentPort?.postMessage({ files: await runtimeFiles({ onBuild: () => parentPort?.postMessage({}) }) });
