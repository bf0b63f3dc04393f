const MOST_MS = 30_000;

/**
 * Gives a new worker one message, and waits for its answer. A statement can be written to keep a parser busy for ever,
 * and this way the page stays alive and gives up.
 * @param {string} source
 * @param {unknown} message
 * @returns {Promise<any>}
 */
export function askWorker(source, message) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url);
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error("The worker took too long.")), MOST_MS);
    // The answer has a channel of its own, as PDF.js sends messages too.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(message, [port2]);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
