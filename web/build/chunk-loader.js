// Runs in the browser, at the end of each entry script: loads and runs the chunks that chunks.js has made.

/** @typedef {(require: (name: string) => unknown, exportAll: (getters: Record<string, () => unknown>) => void, importChunk: (name: string) => Promise<unknown>) => void} Chunk */

/**
 * Each chunk's script adds itself to `chunks`. Under a bundler, element.js sets `fetchChunk`.
 * @typedef {{ chunks: Record<string, Chunk>, fetchChunk?: (name: string) => Promise<unknown> }} Registry
 */

/**
 * @param {string} entry
 * @param {Record<string, string[]>} needs For each chunk that is imported on demand, the others that must load with it.
 */
export function start(entry, needs) {
  const registry = /** @type {Registry} */ (Reflect.get(globalThis, "nioPlayground"));
  const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
  /** @type {Map<string, object>} */
  const modules = new Map();

  /** @type {(name: string) => Promise<unknown>} */
  const loadScript = (name) =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), {
        src: new URL(`chunks/${name}`, scriptUrl).href,
      });
      script.onload = resolve;
      script.onerror = () => reject(new Error(script.src));
      document.head.append(script);
      script.remove();
    });

  /** @param {string} name */
  function run(name) {
    if (!modules.has(name)) {
      const exports = { __esModule: true };
      const exportAll = (/** @type {Record<string, () => unknown>} */ getters) => {
        for (const [key, get] of Object.entries(getters))
          Object.defineProperty(exports, key, { get, enumerable: true });
      };
      modules.set(name, exports);
      registry.chunks[name](run, exportAll, importChunk);
    }
    return modules.get(name);
  }

  /** @param {string} name */
  async function importChunk(name) {
    // An element may start while this script still runs, which is before element.js has had its turn.
    await Promise.resolve();
    const missing = [name, ...(needs[name] ?? [])].filter((chunk) => !registry.chunks[chunk]);
    await Promise.all(missing.map(registry.fetchChunk ?? loadScript));
    return run(name);
  }

  run(entry);
}
