// Finds the stored work that belongs to an element.
import { assignScopes, looksOf } from "../store/exercises.js";
import { pageName } from "../store/pages.js";
import { startingInput } from "./options.js";

/** @import { Store } from "../store/store.js" */

const MOST_CONTEXT_LENGTH = 200;

/**
 * Each element's scopes, by task. It keeps them for as long as it lives.
 *
 * @type {WeakMap<Element, Record<string, string>>}
 */
const scopes = new WeakMap();
/** @type {Set<string>} */
const used = new Set();

/** @type {(a: Node, b: Node) => boolean} */
const precedes = (a, b) => Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);

/** @param {Node | null | undefined} node */
const textOf = (node) => (node?.textContent ?? "").replace(/\s+/g, " ").trim().slice(-MOST_CONTEXT_LENGTH);

/**
 * The text that leads up to an element, unless another exercise comes right before it.
 *
 * @param {Element} element
 */
function introOf(element) {
  for (let /** @type {Node | null} */ node = element; node; node = node.parentNode)
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      if (before instanceof Element && before.matches("nio-task, :has(nio-task), head")) return "";
      if (!/^(SCRIPT|STYLE|#comment)$/.test(before.nodeName) && textOf(before)) return textOf(before);
    }
  return "";
}

/** @param {Element} element */
function describe(element) {
  const headings = [.../** @type {ParentNode & Node} */ (element.getRootNode()).querySelectorAll("h1,h2,h3,h4,h5,h6")];
  return {
    ...looksOf(element.id, startingInput(element.textContent ?? "")),
    heading: textOf(headings.findLast((heading) => precedes(heading, element))),
    intro: introOf(element),
    attributes: ["panels", "readonly", "hints", "solution", "practice", "mode", "language"]
      .map((name) => element.getAttribute(name))
      .join(),
  };
}

/**
 * The scope of an element that has no `draft` attribute. It is settled for all of the page's elements at once.
 *
 * @param {Store} store
 * @param {Element} element
 * @param {string} task
 * @param {Element[]} others The other such elements that show this task.
 */
export function scopeByPlace(store, element, task, others) {
  const known = scopes.get(element)?.[task];
  if (known) return known;
  const elements = [...new Set([...others, element])].sort((a, b) => (precedes(a, b) ? -1 : 1));
  const page = pageName(location.pathname, location.search);
  const route = location.hash.match(/^#[/!][^?#]*/)?.[0] ?? "";
  const described = elements.map((one) => ({ ...describe(one), scope: scopes.get(one)?.[task] }));
  const assigned = assignScopes(store, { page, route, task }, described, used);
  for (const [index, one] of elements.entries()) {
    scopes.set(one, { ...scopes.get(one), [task]: assigned[index] });
    used.add(assigned[index]);
  }
  return assigned[elements.indexOf(element)];
}
