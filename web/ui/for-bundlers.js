// "nio-playground/element": defines <nio-task>, and lets the bundler split off what is loaded on demand.
import "./element.js";

const { site } = /** @type {typeof import("./element.js").NioTask} */ (customElements.get("nio-task"));
site.url = null;

/** @type {typeof import("./element-api.js").setSiteUrl} */
export function setSiteUrl(url) {
  site.url = new URL(url.replace(/\/?$/, "/"), document.baseURI).href;
}
