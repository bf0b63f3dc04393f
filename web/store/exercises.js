// Which stored work belongs to which element on a page. A teacher may change an element's input or add others around it,
// so each is matched with the most alike of the exercises that the page had before.
import { difference, fingerprint } from "./text.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Looks What can be seen of an element.
 * @property {string} id
 * @property {string} start The fingerprint of its starting input.
 * @property {string} [excerpt] How that input begins.
 * @property {string} [heading] The heading above it.
 * @property {string} [intro] The text just before it.
 * @property {string} [attributes]
 */

/** @typedef {Looks & { scope: string, gone?: boolean }} Exercise `gone` is set once the page has been seen without it. */

/**
 * From 0 to 1.
 *
 * @param {string} [a]
 * @param {string} [b]
 */
function similarity(a = "", b = "") {
  const { from, to } = difference(a, b);
  return a && b ? (a.length - (to - from)) / Math.max(a.length, b.length) : 0;
}

/**
 * @param {Exercise} old
 * @param {Looks} now
 * @returns {number} More than 0 if they may be the same exercise.
 */
function likeness(old, now) {
  if (old.id && now.id) return old.id === now.id ? 100 : 0;
  const sameStart = old.start === now.start;
  if (old.gone && !sameStart) return 0;
  // Many elements have no input of their own, so that says less.
  const input = sameStart ? (now.excerpt ? 8 : 2) : 2 * similarity(old.excerpt, now.excerpt);
  const [heading, intro] = [old.heading === now.heading, similarity(old.intro, now.intro)];
  return 1 + input + 2 * Number(heading) + 3 * intro ** 2 + Number(old.attributes === now.attributes);
}

/**
 * Work that was stored with no note of how its element looked. Its scope tells the id, or the starting input and the turn.
 *
 * @param {Store} store
 * @param {string} page
 * @param {string} task
 * @returns {Exercise[]}
 */
function exercisesWithWork(store, page, task) {
  const places = store.paths(["text"]).filter((path) => path[1].startsWith(`${page}#`) && path[2] === task);
  const scopes = [...new Set(places.map((path) => path[1]))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  return scopes.map((scope) => {
    const name = scope.slice(page.length + 1);
    const [, start = ""] = name.match(/^([\da-z]+)\.\d+$/) ?? [];
    return { scope, id: start ? "" : name, start };
  });
}

/**
 * @param {string} page
 * @param {Looks} looks
 * @param {(scope: string) => boolean} isTaken
 */
function newScope(page, { id, start }, isTaken) {
  if (id && !isTaken(`${page}#${id}`)) return `${page}#${id}`;
  let turn = 0;
  while (isTaken(`${page}#${start}.${turn}`)) turn++;
  return `${page}#${start}.${turn}`;
}

/**
 * @param {Store} store
 * @param {{ page: string, route: string, task: string }} where `route` is the part of a single-page site, if any.
 * @param {(Looks & { scope?: string })[]} elements The page's elements for the task, in order, with the scopes that they have already.
 * @param {Set<string>} used The scopes that other elements have had since the page was opened.
 * @returns {string[]} A scope for each element.
 */
export function assignScopes(store, { page, route, task }, elements, used) {
  const path = ["exercises", page, task, route];
  /** @type {Exercise[]} */
  const noted = store.get(path) ?? [];
  const elsewhere = store.paths(path.slice(0, -1)).flatMap((other) => store.get(other));
  const unnoted = exercisesWithWork(store, page, task).filter(
    ({ scope }) => !elsewhere.some((old) => old.scope === scope),
  );
  const known = [...noted, ...unnoted.map((old) => ({ ...old, gone: route !== "" }))];

  const scopes = elements.map(({ scope }) => scope);
  const pairs = known.flatMap((old) =>
    elements.map((now, index) => ({
      old,
      index,
      score: likeness({ ...old, gone: old.gone || used.has(old.scope) }, now),
    })),
  );
  // The sort is stable, so that equals are paired in their order.
  for (const { old, index, score } of pairs.sort((a, b) => b.score - a.score))
    if (score > 0 && !scopes[index] && !scopes.includes(old.scope)) scopes[index] = old.scope;

  const isTaken = (/** @type {string} */ scope) =>
    scopes.includes(scope) || [...elsewhere, ...known].some((old) => old.scope === scope);
  const present = elements.map((looks, index) => {
    scopes[index] ??= newScope(page, looks, isTaken);
    return { ...looks, scope: scopes[index] };
  });
  const absent = known.filter(({ scope }) => !scopes.includes(scope)).map((old) => ({ ...old, gone: true }));
  store.set(path, [...present, ...absent]);
  return present.map(({ scope }) => scope);
}

/**
 * @param {string} id
 * @param {string} startingInput
 */
export const looksOf = (id, startingInput) => ({
  id,
  start: fingerprint(startingInput),
  excerpt: startingInput.slice(0, 200),
});
