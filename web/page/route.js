// The page's address. Its fragment tells what is shown, so a reload, Back and a copied address all give the same.
import tasks from "tasks:";
import { isOnThisSite, isPackage, OPENED, packageName, resolved } from "../package/names.js";
import { EXTENSIONS } from "../store/names.js";
import { LinkError, pack, unpack } from "./link.js";

/** @import { Link } from "../ui/controller.js" */
/** @import { Mode } from "../ui/options.js" */

/**
 * @typedef {object} Route
 * @property {string | null} task A built-in task's id, or a package's name. Null at the plain address, which is the home page.
 * @property {Mode} mode
 * @property {string | null} lang
 * @property {boolean} practice
 * @property {Link | null} link
 * @property {LinkError["reason"] | "task" | null} error
 */

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_PAUSE_MS = 110;

const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {string} task
 * @param {Mode} [mode]
 * @returns {Record<string, string>}
 */
export const parametersFor = (task, mode) =>
  isPackage(task) ? { src: task } : { task, ...(mode === "solve" && { mode }) };

/**
 * An address on this page, in the language that the present one has.
 *
 * @param {{ task?: string | null, mode?: Mode }} [place] With no task, it is the home page.
 */
export function addressOf({ task, mode } = {}) {
  const lang = fragment().get("lang");
  return `#${new URLSearchParams({ ...(task && parametersFor(task, mode)), ...(lang && { lang }) })}`;
}

/**
 * Changes the address without adding to the browser's history.
 *
 * @param {Record<string, string | null>} changes Null takes a parameter away.
 */
export function amendAddress(changes) {
  const parameters = fragment();
  for (const [name, value] of Object.entries(changes))
    if (value === null) parameters.delete(name);
    else parameters.set(name, value);
  history.replaceState(null, "", `#${parameters}`);
}

/** Counts the times that the user has gone somewhere. */
let visits = 0;

/** Edits to what a link holds go back into the address, where a reload finds them. */
function keepEditsInAddress() {
  const visit = visits;
  /** @type {Parameters<Link["onChange"]>[0]} */
  let waiting = {};
  let writing = Promise.resolve();
  async function write() {
    const { input, program } = waiting;
    waiting = {};
    if (input === undefined && program === undefined) return;
    const changes = {
      ...(input !== undefined && { input: await pack(input) }),
      ...(program !== undefined && {
        language: program?.language ?? null,
        program: program && (await pack(program.source)),
      }),
    };
    if (visit === visits) amendAddress(changes);
    await new Promise((resolve) => setTimeout(resolve, ADDRESS_PAUSE_MS));
  }
  return (/** @type {typeof waiting} */ changes) => {
    Object.assign(waiting, changes);
    writing = writing.then(write).catch(reportError);
  };
}

/**
 * @param {string} task
 * @param {URLSearchParams} parameters
 * @returns {Promise<Link | null>}
 */
async function readLink(task, parameters) {
  const [input, program, language] = ["input", "program", "language"].map((name) => parameters.get(name));
  if (input === null && program === null) return null;
  if (program !== null && !Object.hasOwn(EXTENSIONS, language ?? "")) throw new LinkError("damaged");
  return {
    task,
    onChange: keepEditsInAddress(),
    step: Number.parseInt(parameters.get("step") ?? "", 10),
    input: input === null ? undefined : await unpack(input),
    program: program === null ? undefined : { language: language ?? "", source: await unpack(program) },
  };
}

/**
 * @param {URLSearchParams} parameters
 * @returns {Promise<string | null>}
 */
async function readTask(parameters) {
  const [id, src] = [parameters.get("task"), parameters.get("src")];
  if (src) {
    const url = resolved(src);
    return url && (src.startsWith(OPENED) || isOnThisSite(url)) ? packageName(url) : null;
  }
  if (!id || tasks.some((task) => task.id === id.toLowerCase())) return id?.toLowerCase() || null;
  const published = await import("../package/published.js")
    .then(({ publishedTasks }) => publishedTasks())
    .catch(() => []);
  const url = published.find((task) => task.id === id)?.url;
  return url ? packageName(url) : null;
}

/** @returns {Promise<Route>} */
async function readRoute() {
  const parameters = fragment();
  const task = await readTask(parameters);
  const asksForOne = ["task", "input", "program"].some((name) => parameters.get(name));
  const usualMode = parameters.has("program") ? "solve" : "explore";
  /** @type {Route} */
  const route = {
    task,
    mode: isPackage(task ?? "") || (parameters.get("mode") ?? usualMode) === "solve" ? "solve" : "explore",
    lang: parameters.get("lang"),
    practice: !/^(off|false|no)$/i.test(parameters.get("practice") ?? "off"),
    link: null,
    error: null,
  };
  if (!task) return { ...route, error: parameters.get("src") ? "elsewhere" : asksForOne ? "task" : null };
  try {
    return { ...route, link: await readLink(task, parameters) };
  } catch (error) {
    return { ...route, error: error instanceof LinkError ? error.reason : "damaged" };
  }
}

/** @param {(route: Route) => void} arrive Called now, and whenever the user goes somewhere. */
export function followAddress(arrive) {
  async function follow() {
    const visit = ++visits;
    const route = await readRoute();
    if (visit === visits) arrive(route);
  }
  addEventListener("hashchange", follow);
  follow();
}
