// Joins the engine's own C into the two validators of a problem package. Each is one file, which any judge can build.

import sharedSentences from "text:../engine/catalogue/en.json";
import sharedSources from "c-sources:core,lib,platform";

/**
 * Replaces each #include "..." with that file, the first time that it is named.
 * @param {Record<string, string>} sources
 * @param {string[]} paths
 */
function joinSources(sources, paths) {
  const included = new Set();
  /** @type {(path: string) => string} */
  function include(path) {
    if (included.has(path)) return "";
    included.add(path);
    return `// ---- ${path} ----\n${sources[path].replace(/^#include "(.+)".*\n/gm, (_, header) => include(header))}\n`;
  }
  return paths.map(include).join("");
}

/**
 * A section of a catalogue as a table in C, whose strings are written as JSON's are.
 * @param {string} name
 * @param {Record<string, string>} section
 */
function catalogueTable(name, section) {
  const rows = Object.entries(section).map(
    (entry) => `    {${entry.map((text) => JSON.stringify(text)).join(", ")}},\n`,
  );
  return `const CatalogueEntry ${name}[] = {\n${rows.join("")}    {NULL, ""},\n};\n`;
}

/**
 * @param {import("../tasks/types.js").BuiltInTask} task
 * @param {"input" | "output"} kind
 */
export async function validatorSource(task, kind) {
  const { sources: ownSources, codes, fields } = await task.validatorParts();
  const shared = JSON.parse(sharedSentences);
  const sources = { ...sharedSources, ...ownSources };
  const engineFiles = Object.keys(sources).filter((path) => path.endsWith(".c") && !path.startsWith("platform/"));
  // validator.c goes first, as it asks the system headers for POSIX.
  const hostFiles = ["platform/validator.c", "platform/sentence.c", "platform/native.c"];
  return [
    `// The ${kind} validator for ${task.id}, joined from the C sources of nio-playground (MIT licence).\n`,
    joinSources(sources, [...hostFiles, ...engineFiles, `platform/${kind}_validator.c`]),
    `const Task *const VALIDATED_TASK = &${task.id}_task;\n`,
    `const char CATALOGUE_END_OF_TEXT[] = ${JSON.stringify(shared.endOfText)};\n`,
    catalogueTable("CATALOGUE_CODES", { ...shared.codes, ...codes }),
    catalogueTable("CATALOGUE_FIELDS", fields),
  ].join("\n");
}
