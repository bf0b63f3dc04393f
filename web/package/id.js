/**
 * A name that is safe in an address and as a file's.
 * @param {string} name Of the folder or zip.
 */
export const idFrom = (name) =>
  name
    .toLowerCase()
    .replace(/\.zip$/, "")
    .replaceAll("æ", "ae")
    .replaceAll("ø", "o")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "task";
