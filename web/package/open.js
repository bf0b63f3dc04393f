// Opens a teacher's task on the page: from an address, or from a zip that the browser has kept.
import { client } from "../engine/client.js";
import { pageRunner } from "../judge/package-runner.js";
import { keptZip } from "../store/packages.js";
import { siteSettings } from "../store/site-store.js";
import { site } from "../ui/site.js";
import { LIMITS } from "./files.js";
import { idFrom } from "./id.js";
import { OPENED } from "./names.js";
import { PackageError } from "./package-error.js";
import { publishedZip } from "./published.js";
import { readPackage } from "./read.js";
import { zipFiles } from "./zip.js";

/**
 * @param {Blob} zip
 * @param {string} name Its file's.
 */
export async function readZip(zip, name) {
  const runner = pageRunner({ siteUrl: site.url, settings: siteSettings() });
  return readPackage(await zipFiles(zip, name), { id: idFrom(name), engine: client, runner });
}

/**
 * Stops at the limit, whether or not the server tells the size.
 *
 * @param {Response} response
 * @param {string} file
 */
async function bodyWithinLimit({ body, headers }, file) {
  const tooLarge = new PackageError("tooLarge", { file, megabytes: LIMITS.zipMegabytes });
  const stated = Number(headers.get("content-length"));
  let bytes = 0;
  const isPastLimit = () => Math.max(stated, bytes) > LIMITS.zipMegabytes * 1e6;
  const counted = new TransformStream({
    transform(piece, stream) {
      bytes += piece.length;
      if (isPastLimit()) stream.error(tooLarge);
      else stream.enqueue(piece);
    },
  });
  return new Response(body?.pipeThrough(counted)).blob().catch(() => {
    throw isPastLimit() ? tooLarge : new PackageError("notFetched", { file });
  });
}

/**
 * @param {URL} url
 * @param {string} file
 */
async function fetchZip(url, file) {
  // A file on the page's own site may not lead on to another site.
  const mode = url.origin === origin ? "same-origin" : "cors";
  const response = await fetch(url, { mode }).catch(() => null);
  if (!response) throw new PackageError(location.protocol === "file:" ? "onDisk" : "notFetched", { file });
  if (!response.ok) throw new PackageError("notServed", { file: url.href, status: response.status });
  return bodyWithinLimit(response, file);
}

/** @param {URL} url */
export async function openPackage(url) {
  if (url.href.startsWith(OPENED)) {
    const kept = await keptZip(url.href);
    if (!kept) throw new PackageError("notKept", { file: "" });
    return readZip(kept.blob, kept.name);
  }
  const file = new URLSearchParams(`name=${url.pathname.split("/").at(-1)}`).get("name") ?? "";
  const zip = await fetchZip(url, file).catch(async (error) => {
    // Where a fetch is forbidden, a published task comes as a script.
    const published = site.url && url.href.startsWith(`${site.url}tasks/`) && (await publishedZip(url));
    return published || Promise.reject(error);
  });
  return readZip(zip, file);
}
