// A worker inside a frame with no origin and no network. Students' programs are compiled and run nowhere else.
import workerSource from "bundle:./sandboxed/worker.js";

/** @typedef {typeof import("./sandboxed/worker.js").methods} Methods */

// The sandbox attribute alone would keep the page and its storage out of reach, but not the network.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [workerPort, framePort] }) => {
  onmessage = null;
  new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(null, [workerPort]);
  framePort.onmessage = () => framePort.postMessage(null);
};
</script>`;
const START_MS = 20_000;
const PING_MS = 3000;

/** The judge itself failed, so there is no verdict. `code` is a key of `failures` in the panel's strings. */
export class JudgeError extends Error {
  /** @param {"download" | "no-runtimes" | "sandbox" | "silent" | "crashed"} code @param {string} [detail] */
  constructor(code, detail = "") {
    super(detail);
    this.code = code;
  }
}

export class Sandbox {
  closed = false;
  #frame = document.createElement("iframe");
  #worker = new MessageChannel();
  #pings = new MessageChannel();

  /** @param {AbortSignal} signal */
  static async open(signal) {
    const sandbox = new Sandbox();
    const frame = sandbox.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.srcdoc = FRAME;
    frame.onload = () =>
      frame.contentWindow?.postMessage(workerSource, "*", [sandbox.#worker.port2, sandbox.#pings.port2]);
    document.body.append(frame);
    await sandbox.#reply({ signal, patienceMs: START_MS }).catch((error) => {
      throw error instanceof JudgeError ? new JudgeError("sandbox") : error;
    });
    return sandbox;
  }

  /**
   * @typedef {object} Waiting
   * @property {AbortSignal} signal
   * @property {number} patienceMs how long the worker may stay silent
   * @property {(progress: any) => number} [onProgress] gives the patience from then on
   */

  /**
   * Any failure closes the sandbox, since a busy worker hears nothing.
   * @template {keyof Methods} Method
   * @param {Method} method
   * @param {Parameters<Methods[Method]>} values
   * @param {Waiting} waiting
   * @returns {Promise<Awaited<ReturnType<Methods[Method]>>>}
   */
  call(method, values, waiting) {
    this.#worker.port1.postMessage({ method, values });
    return this.#reply(waiting);
  }

  close() {
    this.closed = true;
    this.#frame.remove();
    for (const { port1 } of [this.#worker, this.#pings]) port1.close();
  }

  /** @param {Waiting} waiting @returns {Promise<any>} */
  #reply({ signal, patienceMs, onProgress }) {
    /** @type {ReturnType<typeof setTimeout>} */
    let timer;
    const finished = new AbortController();
    return new Promise((resolve, reject) => {
      const giveUp = async () => reject(new JudgeError((await this.isAlive()) ? "silent" : "crashed"));
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      timer = setTimeout(giveUp, patienceMs);
      this.#worker.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("progress" in data) timer = setTimeout(giveUp, onProgress?.(data.progress) ?? patienceMs);
        else if ("error" in data) reject(new JudgeError("crashed", data.error));
        else resolve(data.result);
      };
    })
      .catch((error) => {
        this.close();
        throw error;
      })
      .finally(() => {
        clearTimeout(timer);
        finished.abort();
      });
  }

  /** JavaScript has no memory cap: a runaway takes the frame's whole process down, and the frame stops answering. */
  isAlive() {
    return new Promise((resolve) => {
      if (this.closed) return resolve(false);
      this.#pings.port1.onmessage = () => resolve(true);
      this.#pings.port1.postMessage(null);
      setTimeout(resolve, PING_MS, false);
    });
  }
}
