const scriptUrl = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** The folder that our files came from, or null in the single file. for-bundlers.js replaces it. */
export const site = { url: scriptUrl ? new URL(".", scriptUrl).href : null };
