// PDF.js is large, so this module is loaded only for a statement that has a PDF figure.
import workerSource from "bundle:./pdf-worker.js";
import { askWorker } from "./ask-worker.js";

/**
 * @param {Blob} file
 * @returns {Promise<{ blob: Blob, width: number } | null>}
 */
export const drawPdf = (file) => askWorker(workerSource, file);
