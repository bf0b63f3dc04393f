// Moves what the first release stored into today's format. An old key goes only once its content is saved anew.
import { pageName } from "./pages.js";
import { addVersion } from "./versions.js";

/** @import { Store } from "./store.js" */

const PREFIX = "nio-playground:v1:";

/**
 * A scope that came from the element's place held the page's address just as the student had opened it.
 *
 * @param {string} scope
 */
function upgradedScope(scope) {
  const [, path, query = "", element] = scope.match(/^(\/[^?#]*)(\?[^#]*)?#(.*)$/s) ?? [];
  return path ? `${pageName(path, query)}#${element}` : scope;
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it is saved.
 */
function upgrade(store, key, text) {
  const parts = key.slice(PREFIX.length).split(":");
  if (parts.length === 2)
    return store.set(parts[1] === "task" ? ["note", "", "", "last-task"] : ["note", "", "", parts[1]], text);
  const [task, name] = parts.slice(-2);
  const scope = upgradedScope(parts.slice(0, -2).join(":"));
  if (name === "program-language") return store.set(["note", scope, task, name], text);
  if (name === "attachment") return store.set(["note", scope, task, name], { name: text, key });

  // Format 1 has no times.
  const place = [scope, task, name === "input" ? "input.txt" : name.replace(/^replaced-/, "")];
  const isVersion = name.startsWith("replaced-") || store.get(["text", ...place]) !== null;
  if (isVersion) return addVersion(store, place, { text, time: 0 });
  return store.set(["text", ...place], { text, time: 0, own: true, writer: "" });
}

/**
 * @param {Store} store
 * @param {Storage} storage
 */
export function upgradeFormat1(store, storage) {
  for (const key of Object.keys(storage).sort())
    if (key.startsWith(PREFIX) && upgrade(store, key, storage.getItem(key) ?? "")) storage.removeItem(key);
}

/**
 * Moves work from a scope that only format 1 had to the one that has taken its place.
 *
 * @param {Store} store
 * @param {string} from
 * @param {string} to
 */
export function adoptScope(store, from, to) {
  const paths = ["text", "note", "version"].flatMap((kind) => store.paths([kind, from]));
  for (const path of paths) {
    const [kind, , ...rest] = path;
    if (store.get([kind, to, ...rest]) === null && store.set([kind, to, ...rest], store.get(path)))
      store.set(path, null);
  }
}
