// The tabs that are loaded on demand, from web/extras/, and what they are given.

/**
 * @typedef {object} PanelHost
 * @property {import("../engine/types.js").Task} task
 * @property {import("./options.js").Options} options Read it afresh in `update`: `lang` and `dark` change.
 * @property {import("../engine/client.js").EngineClient} client
 * @property {import("./store.js").Store} store Scoped to the element and the task.
 * @property {string | null} siteUrl The folder that our files came from, or null in the single file.
 * @property {() => Blob} input The current input.
 * @property {(input: Blob | string, more?: { name?: string, answer?: string }) => Promise<void>} show Opens an input in
 *   the editor and the picture. With an answer, it is checked and its fault is explained and drawn.
 * @property {(name: string, blob: Blob) => void} save Downloads, with a way round if that is blocked.
 * @property {(type: string, detail: object) => void} emit An event on the element, and a message from the iframe.
 * @property {(css: string) => void} addStyles To the shadow root, once. web/ui/styles/base.css has the shared classes.
 */

/** @typedef {(container: HTMLElement, host: PanelHost) => { update: () => void, destroy: () => void }} Mount */
/** @typedef {Record<"learn" | "judge" | "tests", Mount>} Extras */

const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
const shared = /** @type {{ nioPlaygroundExtras?: Extras }} */ (globalThis);

/** A classic script is the one thing that loads from file://, and from another origin without CORS. @returns {Promise<void>} */
const loadScript = () =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: new URL("extras.js", scriptUrl).href });
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(script.src));
    document.head.append(script);
    script.remove();
  });

/** for-bundlers.js replaces both. */
export const site = {
  url: scriptUrl ? new URL(".", scriptUrl).href : null,
  /** @type {() => Promise<unknown>} */ loadExtras: loadScript,
};

export async function loadExtras() {
  if (!shared.nioPlaygroundExtras) await site.loadExtras();
  return /** @type {Extras} */ (shared.nioPlaygroundExtras);
}
