// The tabs that are loaded on demand, from web/extras/, and what they are given.

/**
 * @typedef {object} PanelHost
 * @property {import("../tasks/types.js").BuiltInTask} task
 * @property {import("./options.js").Options} options Read it afresh in `update`: `lang` and `dark` change.
 * @property {import("./store.js").Store} store Scoped to the element and the task.
 * @property {string | null} siteUrl The folder that our files came from, or null in the single file.
 * @property {() => Blob} input The current input.
 * @property {(input: Blob | string, more?: { name?: string, answer?: string }) => Promise<void>} show Opens an input in
 *   the editor and the picture. With an answer, it is checked and its fault is explained and drawn.
 * @property {(name: string, blob: Blob) => void} save Downloads, with a way round if that is blocked.
 * @property {(type: string, detail: object) => void} emit An event on the element, and a message from the iframe.
 * @property {(css: string) => void} addStyles To the shadow root, once. web/ui/styles/base.css has the shared classes.
 */

/** @typedef {(container: HTMLElement, host: PanelHost) => Promise<Panel> | Panel} Mount */
/** @typedef {{ update: () => void, destroy: () => void }} Panel */
/** @typedef {Record<"learn" | "judge" | "tests", Mount>} Extras */

const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** for-bundlers.js replaces the address. */
export const site = { url: scriptUrl ? new URL(".", scriptUrl).href : null };

/** @type {Record<keyof Extras, () => Promise<Mount>>} */
export const loadTab = {
  learn: async () => (await import("../extras/learn.js")).mountLearn,
  judge: async () => (await import("../judge/panel.js")).mountJudge,
  tests: async () => (await import("../extras/test-set.js")).mountTestSet,
};
