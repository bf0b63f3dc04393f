// A stand-in for one site's localStorage, with a store for each tab that is opened on it.
import { Store } from "../../web/store/store.js";

export function fakeSite(items = {}) {
  const site = { quota: Infinity, tabs: new Set(), news: [] };
  const used = (keys) => keys.reduce((sum, key) => sum + key.length + items[key].length, 0);
  const tell = (key) => site.news.push(key);
  site.storage = Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      const others = site.quota < Infinity ? Object.keys(items).filter((other) => other !== key) : [];
      if (used(others) + key.length + text.length > site.quota) throw new Error("The quota is exceeded.");
      items[key] = text;
      tell(key);
    },
    removeItem(key) {
      delete items[key];
      tell(key);
    },
  });

  return Object.assign(site, {
    open() {
      const store = new Store(() => site.storage);
      site.tabs.add(store);
      return store;
    },
    /** A browser tells its tabs of a change some time after it. */
    deliverNews() {
      for (const key of site.news.splice(0)) for (const tab of site.tabs) tab.hear(key);
    },
    /** Leaves only this much room. */
    fill(room = 0) {
      site.quota = used(Object.keys(items)) + room;
    },
  });
}
