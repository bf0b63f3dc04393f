// A problem package as a zip file, for the page. Whatever touches a large input's bytes happens in a worker.
import workerSource from "bundle:./zip-worker.js";
import { packageFiles } from "./package.js";

/** @import { BuiltInTask as Task } from "../tasks/types.js" */
/** @import { ZipRequest } from "./zip-worker.js" */

/** @param {AbortSignal} [signal] */
function startZipWorker(signal) {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(url);
  /** @type {(reason: unknown) => void} */
  let fail = () => {};
  const abort = () => fail(signal?.reason);
  signal?.addEventListener("abort", abort);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message));
  };
  return {
    /** One request at a time. @param {ZipRequest} request @returns {Promise<Blob>} */
    ask: (request) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        fail = reject;
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(request);
      }),
    end() {
      signal?.removeEventListener("abort", abort);
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/**
 * Save the result as `${id}.zip`, as judges take the problem's name from it.
 * @param {Task} task
 * @param {import("./package.js").Format} format
 * @param {import("./package.js").ExportOptions} [options]
 */
export async function exportZip(task, format, options = {}) {
  const { signal } = options;
  const folder = format.needsFlatZip ? "" : `${task.id}/`;
  const zipper = startZipWorker(signal);
  try {
    for await (const { path, data } of packageFiles(task, format, options))
      await zipper.ask({ verb: "add", path: folder + path, blob: new Blob([data]) });
    return await zipper.ask({ verb: "finish" });
  } finally {
    zipper.end();
  }
}
