// What a teacher's task is called, in addresses and in the store. A built-in task's id has no slash and no colon.

/** Begins the name of a zip that was opened on the home page, and is kept in the browser. */
export const OPENED = "opened:";

/** @param {string} name */
export const isPackage = (name) => /[/:]/.test(name);

/**
 * A zip's query is left out, as it is there to get past caches or to let the reader in.
 *
 * @param {URL} url
 */
export function packageName({ href, pathname, search }) {
  if (href.startsWith(OPENED)) return href;
  return /\.zip$/i.test(pathname) ? pathname : pathname + search;
}

/**
 * @param {string} address
 * @returns {URL | null}
 */
export const resolved = (address) =>
  URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : null;

/**
 * Anyone can write a link, so it may name only a file on this site. On a disk, that is the page's own folder.
 *
 * @param {URL | null} url
 * @returns {url is URL}
 */
export function isOnThisSite(url) {
  const site = new URL(location.protocol === "file:" ? "." : "/", location.href);
  return url?.href.startsWith(site.href) ?? false;
}
