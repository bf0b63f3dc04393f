// A package's own programs. Each is one file, or a folder of files.
import { nameOf } from "./files.js";
import { lacking, PackageError } from "./package-error.js";

/** @import { Jury, PackageFiles, PackageProgram } from "./types.js" */

const SOURCE_NAMES = { cpp: /\.(cc|cpp|cxx|c\+\+|C)$/, c: /\.c$/, python: /\.py3?$/ };
const HEADER_NAME = /\.(h|hh|hpp)$/;
const LANGUAGES = /** @type {(keyof typeof SOURCE_NAMES)[]} */ (Object.keys(SOURCE_NAMES));

/**
 * @param {PackageFiles} files
 * @param {string} path
 * @returns {Promise<PackageProgram>}
 */
async function programAt(files, path) {
  const paths = files.has(path) ? [path] : files.paths.filter((other) => other.startsWith(`${path}/`));
  const inside = (/** @type {string} */ file) => (file === path ? nameOf(file) : file.slice(path.length + 1));
  const language = LANGUAGES.find((name) => paths.some((file) => SOURCE_NAMES[name].test(file)));
  const code = paths.filter((file) => language && SOURCE_NAMES[language].test(file));
  const main = code.find((file) => /^(__main__|main)\./.test(nameOf(file))) ?? code[0] ?? paths[0];
  // Kattis tells Python 2 by its first line.
  const isPython2 = language === "python" && /^#!.*python2\b/.test(await (await files.blob(main)).slice(0, 100).text());
  const needed = [...code, ...paths.filter((file) => HEADER_NAME.test(file))];
  return {
    path,
    language: language && !isPython2 ? language : null,
    main: inside(main),
    sources: async () =>
      Object.fromEntries(await Promise.all(needed.map(async (file) => [inside(file), await files.text(file)]))),
  };
}

/**
 * The programs whose paths are what the pattern matches.
 * @param {PackageFiles} files
 * @param {RegExp} pattern
 */
function programsMatching(files, pattern) {
  const paths = new Set(files.paths.flatMap((path) => path.match(pattern)?.[0] ?? []));
  return Promise.all([...paths].map((path) => programAt(files, path)));
}

/**
 * Null if the default comparison is used.
 * @param {PackageFiles} files
 * @param {import("./settings.js").Problem} problem
 */
export async function readValidator(files, { validation }) {
  // In the legacy format it must be asked for. In the newer ones, the folder is the program.
  const isAskedFor = validation[0] === "custom";
  const inLegacyFolder = isAskedFor ? await programsMatching(files, /^output_validators\/(?!.*\.h$)[^/.][^/]*/) : [];
  const [validator, another] = [...inLegacyFolder, ...(await programsMatching(files, /^output_validator(?=\/)/))];
  if (!validator && isAskedFor) throw new PackageError("noValidator", { file: "problem.yaml" });
  if (another) throw lacking("severalValidators", another.path);
  if (validator && !validator.language) throw lacking("validatorLanguage", validator.path);
  return validator ?? null;
}

/**
 * @param {PackageFiles} files
 * @param {import("./settings.js").Problem} problem
 * @returns {Promise<Jury>}
 */
export async function readJury(files, { timeLimitFrom }) {
  const found = await programsMatching(files, /^submissions\/[^/]+\/[^/.][^/]*/);
  const programs = found.map((program) => Object.assign(program, { folder: program.path.split("/")[1] }));
  const accepted = LANGUAGES.flatMap((language) =>
    programs.filter((program) => program.folder === "accepted" && program.language === language),
  );
  return { programs, accepted, timeLimitFrom: accepted.length > 0 ? timeLimitFrom : null };
}

/**
 * Those of one file that we can run, as a task's examples: by paths such as "accepted/ola.cpp".
 * @param {PackageFiles} files
 * @param {Jury} jury
 * @returns {Promise<Record<string, string>>}
 */
export async function examplePrograms(files, jury) {
  const paths = jury.programs.filter(({ path, language }) => language && files.has(path)).map(({ path }) => path);
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path.replace("submissions/", ""), await files.text(path)])),
  );
}
