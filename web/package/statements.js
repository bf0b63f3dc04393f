// Finds a package's statements and titles, and chooses among their languages.
import { lacking, PackageError } from "./package-error.js";

/** @import { Language } from "../catalogue/translate.js" */
/** @import { PackageFiles, StatementFile } from "./types.js" */

/** The first of these that matches a file is used. The smallest task has any Markdown file at its top. */
const PLACES = [
  /^(problem_)?statement\/problem(\.[\w-]+)?\.(md|tex)$/,
  /^((problem_)?statement\/)?(problem|statement|oppgave)(\.[\w-]+)?\.(md|tex)$/i,
  /^((problem_)?statement\/)?(?!readme|licen[cs]e)[^/]+\.md$/i,
  /^readme\.md$/i,
];

/** A Norwegian reader gets English before Danish and Swedish. */
const PREFERRED = { en: ["en", "nb", "no"], nb: ["nb", "no", "nn", "en", "da", "sv"] };

const TITLES = {
  latex: [/^%%\s*plainproblemname:(.*)$/m, /\\problemname\s*\{(.*)\}/],
  markdown: [/^\s*# +(.+)/],
};

/**
 * @param {PackageFiles} files
 * @returns {StatementFile[]}
 */
function statementFiles(files) {
  const paths = PLACES.map((place) => files.paths.filter((path) => place.test(path))).find((found) => found.length > 0);
  const pdf = files.paths.find((path) => /^((problem_)?statement\/)?[^/]+\.pdf$/.test(path));
  if (!paths) throw pdf ? lacking("pdf", pdf) : new PackageError("noStatement", { file: files.name });
  return paths.map((path) => ({
    path,
    format: path.endsWith(".tex") ? "latex" : "markdown",
    lang: path.match(/\.([a-z]{2,3})(-\w+)?\.\w+$/)?.[1] ?? "en",
  }));
}

/**
 * A legacy problem.yaml has one name for all languages, so there the statement's own goes first.
 * @param {PackageFiles} files
 * @param {StatementFile} statement
 * @param {any} name From problem.yaml: a text, or one for each language.
 */
async function titleOf(files, { path, format, lang }, name) {
  const text = await files.text(path);
  const heading = TITLES[format].map((pattern) => text.match(pattern)?.[1]).find(Boolean);
  const isMap = typeof name === "object" && name !== null;
  const stated = isMap ? (name[lang] ?? Object.values(name)[0]) : name;
  const plain = format === "latex" ? heading?.replace(/\\[a-zA-Z]+\s*|\\["'`]|[\\{}$]/g, "") : heading;
  const candidates = format === "latex" && !isMap ? [plain, stated] : [stated, plain];
  return String(candidates.find(Boolean) ?? files.name.replace(/\.zip$/i, ""))
    .trim()
    .slice(0, 200);
}

/**
 * @param {PackageFiles} files
 * @param {import("./settings.js").Problem} problem
 */
export async function readStatements(files, { name }) {
  const statements = statementFiles(files);
  const statementFile = (/** @type {Language} */ reader) =>
    PREFERRED[reader].flatMap((wanted) => statements.filter(({ lang }) => lang === wanted))[0] ?? statements[0];
  const title = {
    en: await titleOf(files, statementFile("en"), name),
    nb: await titleOf(files, statementFile("nb"), name),
  };
  return { statementFile, title };
}
