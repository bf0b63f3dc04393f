// Runs one of a package's own C or C++ programs, such as its output validator.
import { wasmRunner } from "./wasm-runner.js";

/** @import { Job, JobResult } from "../../package/types.js" */

const LIMIT_BYTES = 1024 << 20;

/** @type {Map<number, Awaited<ReturnType<typeof wasmRunner>>>} */
const runners = new Map();

/** @param {Blob | Uint8Array} data */
const bytesOf = async (data) => (data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data);

/**
 * @param {{ id: number, wasm: Uint8Array }} program it is loaded once for each id
 * @param {Job} job
 * @returns {Promise<JobResult>}
 */
export async function runWasmTool({ id, wasm }, { input, args, files, seconds }) {
  const run = runners.get(id) ?? (await wasmRunner(wasm, LIMIT_BYTES));
  runners.set(id, run);
  const read = await Promise.all(Object.entries(files).map(async ([name, data]) => [name, await bytesOf(data)]));
  const folder = { args, files: Object.fromEntries(read) };
  const {
    status,
    cause,
    params,
    output,
    errors,
    ms,
    feedback = {},
  } = await run(await bytesOf(input), 1000 * seconds, folder);
  const exitCode = status === "finished" ? 0 : cause === "exit-code" ? Number(params?.code) : null;
  return { exitCode, output, errors, ms, feedback };
}
