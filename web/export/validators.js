// Joins the engine's own C into the two validators of a problem package. Each is one file, as NIO's judge takes no more.
import sources from "c-sources:";
import taskCatalogues from "engine-catalogues:";
import { catalogue } from "../engine/catalogue/index.js";

/** Replaces each #include "..." with that file, the first time that it is named. @param {string[]} paths */
function joinSources(paths) {
  const included = new Set();
  /** @param {string} path @returns {string} */
  function include(path) {
    if (included.has(path)) return "";
    included.add(path);
    return `// ---- ${path} ----\n${sources[path].replace(/^#include "(.+)".*\n/gm, (_, header) => include(header))}\n`;
  }
  return paths.map(include).join("");
}

/** A sentence with {name} for each parameter, or null if it does more with its numbers than print them. @param {string} sentence */
const templateOf = (sentence) =>
  /, (select|plural),/.test(sentence)
    ? null
    : sentence.replaceAll(", number}", "}").replace("{expected}", '"{expected}"');

/** @param {string} name @param {(string | null)[][]} entries */
function wordingTable(name, entries) {
  const rows = entries
    .filter(([, words]) => words)
    .map((entry) => `    {${entry.map((text) => JSON.stringify(text)).join(", ")}},\n`);
  return `const Wording ${name}[] = {\n${rows.join("")}    {NULL, NULL},\n};\n`;
}

/** @param {string} id @param {"input" | "output"} kind */
export function validatorSource(id, kind) {
  const engineFiles = Object.keys(sources).filter((path) => new RegExp(`^(core|lib|tasks/${id})/.*\\.c$`).test(path));
  const { fields } = taskCatalogues[id].en;
  const codes = { ...catalogue.en.codes, ...taskCatalogues[id].en.codes };
  const sentences = Object.entries(codes).map(([code, sentence]) => [code, templateOf(sentence)]);
  return [
    `// The ${kind} validator for ${id}, joined from the C sources of nio-playground (MIT licence).\n`,
    // validator.c goes first, as it asks the system headers for POSIX.
    joinSources(["platform/validator.c", "platform/native.c", ...engineFiles, `platform/${kind}_validator.c`]),
    `const Task *const VALIDATED_TASK = &${id}_task;\n`,
    wordingTable("SENTENCE_WORDINGS", sentences),
    wordingTable("FIELD_WORDINGS", Object.entries(fields)),
  ].join("\n");
}
