// Gets the task that an element's attributes ask for: a built-in one, or a teacher's package.
import tasks from "tasks:";
import { client } from "../engine/client.js";
import { EXTENSIONS } from "../store/names.js";
import { loadTask } from "../tasks/load.js";

/** @import { Task } from "../tasks/types.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Options } from "./options.js" */

/** A module with one function, whose one local variable is a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/**
 * What can be told at once to stand in the way, as an error's code and message.
 *
 * @param {Options} options
 * @param {Controller["t"]} t
 */
export function obstacle({ task, src, language }, t) {
  const [ids, languages] = [tasks.map(({ id }) => id), Object.keys(EXTENSIONS)];
  if (!src && !ids.includes(task))
    return { code: "unknown_task", message: t("element.unknownTask", { task, known: ids.join(", ") }) };
  if (language && !languages.includes(language))
    return {
      code: "unknown_language",
      message: t("element.unknownLanguage", { language, known: languages.join(", ") }),
    };
  const hasSimd = globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE));
  return hasSimd ? null : { code: "no_simd", message: t("element.noSimd") };
}

/**
 * A teacher's starter code takes the place of ours, in the language that was set or else in all.
 *
 * @param {Task} task
 * @param {Options} options
 * @returns {Task}
 */
function withStarter(task, { starter, language }) {
  const extensions = language ? [EXTENSIONS[language]] : Object.values(EXTENSIONS);
  const starters = Object.fromEntries(extensions.map((extension) => [`starter.${extension}`, starter]));
  return { ...task, programs: async () => ({ ...(await task.programs?.()), ...starters }) };
}

/** @param {Options} options */
export async function openTask(options) {
  const { src, task: id, starter } = options;
  const task = await (src ? (await import("../package/open.js")).openPackage(src) : loadTask(id, client));
  return starter ? withStarter(task, options) : task;
}
