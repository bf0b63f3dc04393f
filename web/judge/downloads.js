// Fetches the large runtimes from our own site, in the form that web/cli/runtimes.js gives them, and keeps them.
import { textAsBytes } from "./dense-text.js";
import { JudgeError } from "./sandbox.js";

/**
 * @typedef {Record<string, { id: string, parts: number, bytes: number }>} RuntimeIndex
 * @typedef {(progress: { loaded: number, total: number }) => void} OnDownload
 */

const CACHE = "nio-playground-runtimes-1";
const AT_ONCE = 4;

/**
 * What has arrived or is on its way, by address, so that callers share it and a new try goes on where the last stopped.
 *
 * @type {Map<string, { result: Promise<any>, arrived: boolean, askAgain: () => void, stalled: boolean }>}
 */
const requests = new Map();
/**
 * What has been made of a runtime during this visit.
 *
 * @type {Map<string, Blob>}
 */
const made = new Map();

/**
 * Unlike fetch, a script needs no CORS headers. It cannot be cancelled either, and the browser lets a new script of
 * the same address wait for the old one, so each further try has an address of its own. The first to arrive counts.
 *
 * @param {string} url @param {(payload: any) => unknown} read
 */
function startRequest(url, read) {
  let tries = 0;
  const request = { result: Promise.resolve(), arrived: false, stalled: false, askAgain() {} };
  request.result = new Promise((resolve, reject) => {
    request.askAgain = () => {
      const attempt = tries++;
      const src = attempt ? `${url}?try=${attempt}` : url;
      const script = Object.assign(document.createElement("script"), { src, payload: undefined });
      script.onload = script.onerror = () => {
        script.remove();
        if (request.arrived) return;
        request.arrived = script.payload !== undefined;
        if (request.arrived) resolve(/** @type {any} */ (read(script.payload)));
        else if (attempt === tries - 1) reject(new JudgeError("download", url));
      };
      request.stalled = false;
      document.head.append(script);
    };
  });
  request.result.catch(() => requests.delete(url));
  request.askAgain();
  return request;
}

/**
 * What was still on its way when the user stopped is taken to have stalled, and the next caller asks for it again.
 *
 * @param {string} url @param {(payload: any) => unknown} read @param {AbortSignal} [signal]
 */
function load(url, read, signal) {
  signal?.throwIfAborted();
  const request = requests.get(url) ?? startRequest(url, read);
  requests.set(url, request);
  if (request.stalled && !request.arrived) request.askAgain();
  return new Promise((resolve, reject) => {
    request.result.then(resolve, reject);
    signal?.addEventListener("abort", () => {
      request.stalled = true;
      reject(signal.reason);
    });
  });
}

/**
 * Does something with Cache Storage, which is missing or refused in many frames. The HTTP cache then has to do.
 *
 * @template T @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** The cache has one entry for each key, so that a new version replaces the old. @param {string} key @param {string} id */
async function cached(key, id) {
  const kept = await withCache((cache) => cache.match(key));
  return kept?.headers.get("etag") === id ? kept : undefined;
}

/** @param {string} key @param {string} id @param {() => Promise<Blob>} make */
async function cachedOrMade(key, id, make) {
  const kept = made.get(`${key} ${id}`) ?? (await (await cached(key, id))?.blob());
  if (kept) return kept;
  const blob = await make();
  made.set(`${key} ${id}`, blob);
  void withCache((cache) => cache.put(key, new Response(blob, { headers: { etag: id } })));
  return blob;
}

/** @param {string | null} baseUrl the folder that holds index.js @param {string} name @param {AbortSignal} [signal] */
async function describeRuntime(baseUrl, name, signal) {
  const indexAt = (/** @type {string} */ path) => load(baseUrl + path, (payload) => payload, signal);
  // A site that was published without the runtimes says so in a file of its own.
  /** @type {RuntimeIndex | null} */
  const index = baseUrl ? await indexAt("index.js").catch(() => indexAt("../no-runtimes.js")) : null;
  if (!index?.[name]) throw new JudgeError("no-runtimes");
  return index[name];
}

/** In bytes, or 0 if it is here already. @param {string | null} baseUrl @param {string} name */
export async function sizeToDownload(baseUrl, name) {
  const { id, bytes } = await describeRuntime(baseUrl, name);
  return made.has(`${baseUrl}${name} ${id}`) || (await cached(`${baseUrl}${name}`, id)) ? 0 : bytes;
}

/** @param {{ text: string, length: number }} payload */
const readPart = ({ text, length }) => new Blob([textAsBytes(text, length)]);

/** @param {string[]} urls @param {AbortSignal} signal @param {(share: number) => void} onProgress */
async function loadParts(urls, signal, onProgress) {
  /** @type {Blob[]} */
  const parts = [];
  const waiting = [...urls.keys()];
  async function loadWaiting() {
    for (let part = waiting.shift(); part !== undefined; part = waiting.shift()) {
      onProgress(urls.filter((url) => requests.get(url)?.arrived).length / urls.length);
      parts[part] = await load(urls[part], readPart, signal);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, loadWaiting)).finally(() => waiting.splice(0));
  return new Blob(parts);
}

/** @param {string | null} baseUrl @param {string} name @param {AbortSignal} signal @param {OnDownload} onProgress */
export async function downloadRuntime(baseUrl, name, signal, onProgress) {
  const { id, parts, bytes } = await describeRuntime(baseUrl, name, signal);
  const urls = Array.from({ length: parts }, (_, part) => `${baseUrl}${id}-${part}.js`);
  const download = () => loadParts(urls, signal, (share) => onProgress({ loaded: share * bytes, total: bytes }));
  return cachedOrMade(`${baseUrl}${name}`, id, download).catch((error) => {
    if (!signal.aborted) requests.delete(`${baseUrl}index.js`); // the site may have a newer version by now
    throw error;
  });
}

/**
 * Keeps something that takes long to make from a runtime, for as long as the site has the same version of it.
 *
 * @param {string | null} baseUrl @param {string} name of the runtime @param {string} product
 * @param {() => Promise<Blob>} make
 */
export async function madeFromRuntime(baseUrl, name, product, make) {
  const { id } = await describeRuntime(baseUrl, name);
  return cachedOrMade(`${baseUrl}${name}-${product}`, id, make);
}
