// The tasks that `nio site --task` has published. They come as classic scripts, which also load from file:// and from
// another site that sends no CORS headers.
import { site } from "../ui/site.js";

/** @typedef {{ id: string, title: Record<"en" | "nb", string>, zip: string }} PublishedTask */

const published = /** @type {{ nioPublishedTasks?: PublishedTask[], nioPackages?: Record<string, string> }} */ (
  globalThis
);

/**
 * @param {string} src
 * @returns {Promise<unknown>} Settles whether or not it loads.
 */
const runScript = (src) =>
  new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src, onload: resolve, onerror: resolve });
    document.head.append(script);
    script.remove();
  });

/** Each has the address of its zip as `url`. */
export async function publishedTasks() {
  if (site.url && !published.nioPublishedTasks) await runScript(`${site.url}tasks.js`);
  return (published.nioPublishedTasks ?? []).map((task) => ({ ...task, url: new URL(task.zip, site.url ?? "") }));
}

/** Decoding stops this often, to let the page respond. It is a multiple of four. */
const PIECE_LENGTH = 2_000_000;

/**
 * @param {URL} url
 * @returns {Promise<Blob | null>} Null if it is no published task's zip.
 */
export async function publishedZip(url) {
  const { id } = (await publishedTasks()).find((task) => task.url.pathname === url.pathname) ?? {};
  if (!id) return null;
  await runScript(`${site.url}tasks/${encodeURIComponent(id)}.js`);
  const base64 = published.nioPackages?.[id];
  if (!base64) return null;
  delete published.nioPackages?.[id];
  const pieces = [];
  for (let start = 0; start < base64.length; start += PIECE_LENGTH) {
    const text = atob(base64.slice(start, start + PIECE_LENGTH));
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    pieces.push(new Blob([bytes]));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(pieces);
}
