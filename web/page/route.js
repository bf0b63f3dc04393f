// The page's address. Its fragment tells what is shown, so a reload, Back and a copied address all give the same.
import tasks from "tasks:";
import { EXTENSIONS } from "../store/names.js";
import { LinkError, pack, unpack } from "./link.js";

/** @import { Link } from "../ui/controller.js" */
/** @import { Mode } from "../ui/options.js" */

/**
 * @typedef {object} Route
 * @property {string | null} task Null at the plain address, which is the home page.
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
 * An address on this page, in the language that the present one has.
 *
 * @param {{ task?: string | null, mode?: Mode }} [place] With no task, it is the home page.
 */
export function addressOf({ task, mode } = {}) {
  const lang = fragment().get("lang");
  return `#${new URLSearchParams({ ...(task && { task }), ...(mode === "solve" && { mode }), ...(lang && { lang }) })}`;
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

/** @returns {Promise<Route>} */
async function readRoute() {
  const parameters = fragment();
  const task = tasks.find(({ id }) => id === parameters.get("task")?.toLowerCase())?.id ?? null;
  /** @type {Route} */
  const route = {
    task,
    mode: (parameters.get("mode") ?? (parameters.has("program") && "solve")) === "solve" ? "solve" : "explore",
    lang: parameters.get("lang"),
    practice: parameters.has("practice"),
    link: null,
    error: !task && ["task", "input", "program"].some((name) => parameters.get(name)) ? "task" : null,
  };
  try {
    return { ...route, link: task ? await readLink(task, parameters) : null };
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
