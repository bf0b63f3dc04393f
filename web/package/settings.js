// Reads a package's YAML files, and refuses the kinds of problem that we cannot judge.
import { parse } from "yaml";
import { lacking, PackageError } from "./package-error.js";

/** @import { PackageFiles } from "./types.js" */

/** @typedef {Record<string, any>} Settings */

const VERSIONS = ["legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09"];
const MOST_YAML_BYTES = 100_000;
/** Kattis's own. */
const USUAL_MEGABYTES = 1024;

/**
 * A file that is not there, or is empty, sets nothing.
 * @param {PackageFiles} files
 * @param {string} file
 * @returns {Promise<Settings>}
 */
export async function readSettings(files, file) {
  if (!files.has(file)) return {};
  if (files.sizeOf(file) > MOST_YAML_BYTES)
    throw new PackageError("tooLarge", { file, megabytes: MOST_YAML_BYTES / 1e6 });
  const text = await files.text(file);
  let settings;
  try {
    settings = parse(text, { uniqueKeys: false, logLevel: "error" }) ?? {};
  } catch (/** @type {any} */ error) {
    throw new PackageError("yaml", { file, reason: error.message.split("\n")[0].replace(/:$/, ".") });
  }
  if (typeof settings !== "object" || Array.isArray(settings)) throw new PackageError("notSettings", { file });
  return settings;
}

/** The format has both lists and strings with spaces in them. */
export const wordsIn = (/** @type {unknown} */ value) =>
  Array.isArray(value) ? value.map(String) : (String(value ?? "").match(/\S+/g) ?? []);

/**
 * @param {unknown} value
 * @param {{ file: string, key: string, min: number, max: number }} rule
 * @returns {number | undefined} Nothing if the value is not set.
 */
export function numberIn(value, rule) {
  if (value === undefined || value === null) return undefined;
  if (Number(value) >= rule.min && Number(value) <= rule.max) return Number(value);
  throw new PackageError("notNumber", { ...rule, found: String(value).trim().slice(0, 40) });
}

/**
 * @param {PackageFiles} files
 * @param {Settings} settings
 */
function refuseWhatWeLack(files, settings) {
  const file = "problem.yaml";
  if (!VERSIONS.includes(settings.problem_format_version ?? "legacy")) throw lacking("version", file);
  const kinds = [...wordsIn(settings.type), ...wordsIn(settings.validation)];
  for (const kind of /** @type {const} */ (["interactive", "multi-pass", "submit-answer"]))
    if (kinds.includes(kind) || kinds.includes(kind.replace("-", ""))) throw lacking(kind, file);
  if (settings.grading?.objective === "min") throw lacking("minimise", file);
  for (const path of files.paths) {
    if (path.startsWith("include/")) throw lacking("include", path);
    if (path.startsWith("static_validator/")) throw lacking("staticValidator", path);
    if (/^data\/.*\.files\//.test(path)) throw lacking("caseFiles", path);
  }
}

/**
 * The stated limit, or else Kattis's rule for finding one.
 * @param {PackageFiles} files
 * @param {Settings} limits
 * @param {boolean} isLegacy
 */
async function timeLimitOf(files, limits, isLegacy) {
  /** @type {(key: string, value: unknown, file?: string) => number | undefined} */
  const number = (key, value, file = "problem.yaml") => numberIn(value, { file, key, min: 0.01, max: 1000 });
  const inFile = files.has(".timelimit") ? await files.text(".timelimit") : undefined;
  const seconds = number("time_limit", limits.time_limit ?? limits.time) ?? number("time_limit", inFile, ".timelimit");
  const multiplier =
    number("time_multiplier", limits.time_multiplier ?? limits.time_multipliers?.ac_to_time_limit) ??
    (isLegacy ? 5 : 2);
  const step = number("time_resolution", limits.time_resolution) ?? 1;
  const rule = (/** @type {number} */ slowest) => Math.max(1, Math.ceil((slowest * multiplier) / step)) * step;
  return { seconds, timeLimitFrom: seconds === undefined ? rule : null };
}

/**
 * What problem.yaml says, in any version of the format.
 * @param {PackageFiles} files
 */
export async function readProblem(files) {
  const settings = await readSettings(files, "problem.yaml");
  refuseWhatWeLack(files, settings);
  const isLegacy = (settings.problem_format_version ?? "legacy").startsWith("legacy");
  const limits = settings.limits ?? {};
  const [source] = [settings.source].flat();
  return {
    isLegacy,
    name: /** @type {unknown} */ (settings.name),
    source: String(source?.name ?? source ?? ""),
    isScored: wordsIn(settings.type).includes("scoring"),
    validation: wordsIn(settings.validation),
    flags: wordsIn(settings.validator_flags),
    megabytes: numberIn(limits.memory, { file: "problem.yaml", key: "memory", min: 1, max: 65_536 }) ?? USUAL_MEGABYTES,
    ...(await timeLimitOf(files, limits, isLegacy)),
  };
}

/** @typedef {Awaited<ReturnType<typeof readProblem>>} Problem */
