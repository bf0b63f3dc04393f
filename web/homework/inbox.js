// Files that are dropped on a task wait here until its program panel, which may still be loading, takes them.
import { languageOf } from "../judge/drafts.js";
import { createState } from "../ui/state.js";

/** A zip, or several files with a program among them. @param {File[]} files */
export const mayBeHomework = (files) =>
  files.some(({ name }) => /\.zip$/i.test(name) || (files.length > 1 && languageOf(name)));

const createInbox = () => createState({ files: /** @type {File[] | null} */ (null) });

/** @type {WeakMap<Node, ReturnType<typeof createInbox>>} */
const inboxes = new WeakMap();

/** @param {Node} root an element's shadow root */
export function inboxOf(root) {
  const inbox = inboxes.get(root) ?? createInbox();
  inboxes.set(root, inbox);
  return inbox;
}
