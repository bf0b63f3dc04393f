// The engine on the caller's own thread, for task objects in Node. On the page, client.js does this with a worker.
import wasm from "wasm:plain";
import { Verbs } from "./verbs.js";

/** @returns {Promise<import("../tasks/built-in.js").Engine>} */
export async function directEngine() {
  const verbs = new Verbs(await WebAssembly.compile(wasm));
  return {
    async request({ verb, args }, { signal } = {}) {
      signal?.throwIfAborted();
      if (verb === "memoryBytes") return verbs.memoryBytes;
      const started = performance.now();
      const value = Reflect.apply(verbs[verb === "generateFile" ? "generate" : verb], verbs, args);
      return verb === "solve" || verb === "explain" ? { ...value, ms: performance.now() - started } : value;
    },
  };
}
