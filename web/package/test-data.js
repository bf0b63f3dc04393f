// Finds a package's samples and tests, and turns the formats' ways of scoring into groups that give points.
import { nameOf } from "./files.js";
import { lacking, PackageError } from "./package-error.js";
import { numberIn, readSettings, wordsIn } from "./settings.js";

/** @import { Problem, Settings } from "./settings.js" */
/** @import { PackageFiles } from "./types.js" */

/**
 * @typedef {object} Test
 * @property {string} base The path of its two files, without ".in" or ".ans".
 * @property {string[]} flags For the comparison or the output validator.
 * @property {string} flagsFile Where they were last set.
 */

/**
 * A folder of tests. `own` is what its file sets, and `settings` also has what it inherits.
 * @typedef {{ path: string, file: string, own: Settings, settings: Settings, tests: Test[], children: Folder[] }} Folder
 */

/**
 * Its points need all its tests accepted. With `total`, the validator scores each test, and they are only the most.
 * @typedef {{ points: number, tests: Test[], total?: (scores: number[]) => number }} Group
 */

const FULL_POINTS = 100;
const byNumbers = new Intl.Collator("en", { numeric: true }).compare;
const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * The bases of the tests whose paths match.
 * @param {PackageFiles} files
 * @param {RegExp} pattern
 */
function testsMatching(files, pattern) {
  const paths = files.paths.filter((path) => /\.(in|ans)$/.test(path) && pattern.test(path));
  for (const file of paths) {
    const partner = file.replace(/\w+$/, (ending) => (ending === "in" ? "ans" : "in"));
    if (!files.has(partner)) throw new PackageError("noPartner", { file, partner: nameOf(partner) });
  }
  return paths.flatMap((path) => (path.endsWith(".in") ? path.slice(0, -".in".length) : [])).sort(byNumbers);
}

/** @type {(settings: Settings) => unknown} */
const flagsIn = (settings) => settings.output_validator_args ?? settings.output_validator_flags;

/**
 * @param {PackageFiles} files
 * @param {Problem} problem
 * @param {{ path: string, bases: string[], inherited: Settings }} folder `bases` are all the tests below it.
 * @returns {Promise<Folder>}
 */
async function readFolder(files, problem, { path, bases, inherited }) {
  const file = [`${path}test_group.yaml`].find(files.has) ?? `${path}testdata.yaml`;
  const own = await readSettings(files, file);
  if (own.grading === "custom") throw lacking("grader", file);
  /** @type {Settings} */
  const settings = { ...inherited, ...own, ...(flagsIn(own) !== undefined && { flagsFile: file }) };

  /** @type {Test[]} */
  const tests = [];
  /** @type {Map<string, string[]>} */
  const below = new Map();
  for (const base of bases) {
    const child = base.slice(0, base.indexOf("/", path.length) + 1);
    if (child) below.get(child)?.push(base) ?? below.set(child, [base]);
    else {
      const ofTest = await readSettings(files, `${base}.yaml`);
      if (wordsIn(ofTest.args ?? settings.args).length > 0)
        throw lacking("caseFiles", ofTest.args ? `${base}.yaml` : file);
      const flags = [...problem.flags, ...wordsIn(flagsIn(ofTest) ?? flagsIn(settings))];
      tests.push({ base, flags, flagsFile: flagsIn(ofTest) ? `${base}.yaml` : (settings.flagsFile ?? "problem.yaml") });
    }
  }
  const children = [];
  for (const [child, inside] of below)
    children.push(await readFolder(files, problem, { path: child, bases: inside, inherited: settings }));
  return { path, file, own, settings, tests, children };
}

/** @type {(folder: Folder) => Test[]} */
const allTests = ({ tests, children }) => [...tests, ...children.flatMap(allTests)];

/** @type {(folder: Folder, key: string, value: unknown) => number | undefined} */
const pointsIn = ({ file }, key, value) => numberIn(value, { file, key, min: 0, max: 1e9 });

/**
 * In the legacy format each test scores `accept_score`, and `grader_flags` says how a folder combines its parts.
 * @param {Folder} folder
 * @param {boolean} validatorScores
 * @returns {Group[]}
 */
function legacyGroups(folder, validatorScores) {
  const { settings, tests, children, file } = folder;
  const rule = wordsIn(settings.grader_flags).findLast((flag) => /^(sum|min|avg|max)$/.test(flag)) ?? "sum";
  if (rule === "max" || (rule === "avg" && children.length > 0)) throw lacking("bestOf", file);

  /** @type {(scores: number[]) => number} */
  const total = (scores) => (rule === "min" ? Math.min(...scores) : sum(scores) / (rule === "avg" ? scores.length : 1));
  const score = pointsIn(folder, "accept_score", settings.accept_score) ?? 1;
  const points = total(tests.map(() => score));

  /** @returns {Group[]} */
  function ownGroups() {
    if (tests.length === 0) return [];
    if (validatorScores) {
      const most = Number(wordsIn(settings.range)[1]);
      if (!Number.isFinite(most)) throw lacking("unbounded", file);
      return [{ points: most, tests, total }];
    }
    const scoresEachTest = rule !== "min" && settings.on_reject === "continue";
    return scoresEachTest
      ? tests.map((test) => ({ points: points / tests.length, tests: [test] }))
      : [{ points, tests }];
  }

  const parts = children.map((child) => legacyGroups(child, validatorScores));
  if (rule === "sum" || parts.length === 0) return [...ownGroups(), ...parts.flat()];
  const worths = [...(tests.length > 0 ? [ownGroups()] : []), ...parts].map((part) =>
    sum(part.map((group) => group.points)),
  );
  return [{ points: Math.min(...worths), tests: allTests(folder) }];
}

/** What version 2025-09 calls `max_score` and `score_aggregation`, its draft and NIO's CMS have under other names. */
const scoringIn = (/** @type {Folder} */ { own }) => ({
  points: own.max_score ?? own.scoring?.score ?? own.grading?.score,
  rule: own.score_aggregation ?? own.scoring?.aggregation ?? own.grading?.aggregation,
});

/**
 * In the newer formats a folder states its points, and the parts that state none share what is left.
 * @param {Folder} folder
 * @param {{ points: number, rule: string }} usual
 * @param {Folder} secret
 * @returns {Group[]}
 */
function newerGroups(folder, usual, secret) {
  const statedBy = (/** @type {Folder} */ part) => {
    if (scoringIn(part).points === "unbounded") throw lacking("unbounded", part.file);
    return pointsIn(part, "max_score", scoringIn(part).points);
  };
  const points = statedBy(folder) ?? usual.points;
  if ((scoringIn(folder).rule ?? usual.rule) !== "sum") {
    const required = wordsIn(folder.own.require_pass).map((name) => `data/${name}/`);
    const earlier = allTests(secret).filter(({ base }) => required.some((path) => base.startsWith(path)));
    return [{ points, tests: [...earlier, ...allTests(folder)] }];
  }
  const stated = folder.children.flatMap((child) => statedBy(child) ?? []);
  const share = Math.max(0, points - sum(stated)) / (folder.tests.length + folder.children.length - stated.length);
  return [
    ...folder.tests.map((test) => ({ points: share, tests: [test] })),
    ...folder.children.flatMap((child) => newerGroups(child, { points: share, rule: "pass-fail" }, secret)),
  ];
}

/**
 * The smallest task has its tests anywhere. Those that are named as examples are its samples, or else the first is.
 * @param {PackageFiles} files
 * @param {Problem} problem
 */
function looseTests(files, problem) {
  const bases = testsMatching(files, /^(?!submissions\/|attachments\/|data\/(in)?valid_)/);
  const tests = bases.map((base) => ({ base, flags: problem.flags, flagsFile: "problem.yaml" }));
  if (tests.length === 0) throw new PackageError("noTests", { file: files.name });
  const named = tests.filter(({ base }) => /sample|example|eksempel/i.test(base));
  return { samples: named.length > 0 ? named : tests.slice(0, 1), groups: [{ points: FULL_POINTS, tests }] };
}

/**
 * @param {PackageFiles} files
 * @param {Problem} problem
 * @returns {Promise<{ samples: Test[], groups: Group[] }>}
 */
export async function readTestData(files, problem) {
  const bases = testsMatching(files, /^data\/(sample|secret)\//);
  const data = await readFolder(files, problem, { path: "data/", bases, inherited: {} });
  const [sample, secret] = ["sample", "secret"].map((name) =>
    data.children.find(({ path }) => path === `data/${name}/`),
  );
  const samples = sample ? allTests(sample) : [];
  if (!secret) {
    // Published packages often leave their secret tests to be generated, and keep the parts for that among their files.
    const hasLayout = files.has("problem.yaml") && samples.length > 0;
    return hasLayout ? { samples, groups: [{ points: FULL_POINTS, tests: samples }] } : looseTests(files, problem);
  }
  if (!problem.isScored) return { samples, groups: [{ points: FULL_POINTS, tests: allTests(secret) }] };
  const statesPoints = secret.children.some((child) => scoringIn(child).points !== undefined);
  const groups =
    problem.isLegacy && !statesPoints
      ? legacyGroups(secret, problem.validation.includes("score"))
      : newerGroups(secret, { points: FULL_POINTS, rule: "sum" }, secret);
  return { samples, groups };
}
