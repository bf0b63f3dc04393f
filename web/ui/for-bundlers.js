// "nio-playground/element": defines <nio-task>, and lets the bundler split off what is loaded on demand.
import "./element.js";

/** @typedef {import("./element.js").NioTask} NioTask */

const { site } = /** @type {typeof import("./element.js").NioTask} */ (customElements.get("nio-task"));
site.url = null;

/**
 * Tells where `nio site` was published, so that C, C++ and Python can be judged too. Call it before a tab is opened.
 * @param {string} url
 */
export function setSiteUrl(url) {
  site.url = new URL(url.replace(/\/?$/, "/"), document.baseURI).href;
}
