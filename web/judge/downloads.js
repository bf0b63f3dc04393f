// Fetches the large runtimes from our own site, in the form that web/cli/runtimes.js gives them, and keeps them.
import { JudgeError } from "./sandbox.js";

/**
 * @typedef {Record<string, { id: string, parts: number, bytes: number }>} RuntimeIndex
 * @typedef {(progress: { loaded: number, total: number }) => void} OnDownload
 */

const CACHE = "nio-playground-runtimes-1";
const AT_ONCE = 4;

/** The parts that have arrived, so that a second try goes on where the first stopped. @type {Map<string, Blob>} */
const arrived = new Map();
/** @type {Map<string, RuntimeIndex>} */
const indexes = new Map();

/** Unlike fetch, a script needs no CORS headers. @param {string} url @param {AbortSignal} [signal] @returns {Promise<any>} */
function loadPayload(url, signal) {
  const script = Object.assign(document.createElement("script"), { src: url, payload: undefined });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else reject(new JudgeError("download", url));
    };
    signal?.addEventListener("abort", () => reject(signal.reason));
    document.head.append(script);
  });
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

/**
 * Does something with Cache Storage, which is missing or refused in many frames. The HTTP cache then has to do.
 * @template T @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** @param {string | null} baseUrl the folder that holds index.js @param {string} name @param {AbortSignal} [signal] */
async function describeRuntime(baseUrl, name, signal) {
  if (!baseUrl) throw new JudgeError("no-runtimes");
  const index = indexes.get(baseUrl) ?? (await loadPayload(`${baseUrl}index.js`, signal));
  indexes.set(baseUrl, index);
  if (!index[name]) throw new JudgeError("no-runtimes");
  return /** @type {RuntimeIndex[string]} */ (index[name]);
}

/** The cache has one entry for each runtime, so that a new version replaces the old. @param {string} key @param {string} id */
async function cached(key, id) {
  const kept = await withCache((cache) => cache.match(key));
  return kept?.headers.get("etag") === id ? kept : undefined;
}

/** In bytes, or 0 if it is here already. @param {string | null} baseUrl @param {string} name */
export async function sizeToDownload(baseUrl, name) {
  const { id, parts, bytes } = await describeRuntime(baseUrl, name);
  return arrived.has(`${baseUrl}${id}-${parts - 1}.js`) || (await cached(`${baseUrl}${name}`, id)) ? 0 : bytes;
}

/** @param {string | null} baseUrl @param {string} name @param {AbortSignal} signal @param {OnDownload} onProgress */
export async function downloadRuntime(baseUrl, name, signal, onProgress) {
  const { id, parts, bytes } = await describeRuntime(baseUrl, name, signal);
  const key = `${baseUrl}${name}`;
  const kept = await cached(key, id);
  if (kept) return kept.blob();

  const urls = Array.from({ length: parts }, (_, part) => `${baseUrl}${id}-${part}.js`);
  const waiting = urls.filter((url) => !arrived.has(url));
  const showProgress = () =>
    onProgress({ loaded: (bytes * urls.filter((url) => arrived.has(url)).length) / parts, total: bytes });
  async function fetchWaiting() {
    for (let url = waiting.shift(); url && !signal.aborted; url = waiting.shift()) {
      showProgress();
      arrived.set(url, decode(await loadPayload(url, signal)));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchWaiting)).catch((error) => {
    waiting.length = 0;
    indexes.clear(); // the site may have a newer version by now
    throw error;
  });
  signal.throwIfAborted();
  const archive = new Blob(urls.map((url) => /** @type {Blob} */ (arrived.get(url))));
  void withCache((cache) => cache.put(key, new Response(archive, { headers: { etag: id } })));
  return archive;
}
