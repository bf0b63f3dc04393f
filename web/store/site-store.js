// The one store of the site that the page is on, and the work in it.
import { upgradeFormat1 } from "./format-1.js";
import { Store } from "./store.js";

/** The scope of the work that is done on the playground's own page. */
export const PAGE_SCOPE = "page";

/** @type {Store | undefined} */
let store;

export function siteStore() {
  if (store) return store;
  const opened = new Store(() => localStorage);
  addEventListener("storage", ({ key }) => opened.hear(key));
  // A page that the browser kept for Back has heard nothing in the meantime.
  addEventListener("pageshow", ({ persisted }) => persisted && opened.hear(null));
  try {
    upgradeFormat1(opened, localStorage);
  } catch {
    // The storage is blocked, which each write will tell.
  }
  store = opened;
  return store;
}

/** Notes that hold for the whole site, such as the theme and the programming language. */
export const siteSettings = () => siteStore().work("", "");

/**
 * The work on a task on the playground's own page.
 *
 * @param {string} task
 */
export const pageWork = (task) => siteStore().work(PAGE_SCOPE, task);
