// The time limit of a task that states none, which Kattis's rule derives from the slowest run of an accepted program.
import { toInput } from "./core/inputs.js";

/** @import { Jury, PackageProgram, Runner } from "../package/types.js" */
/** @import { Task } from "../tasks/types.js" */
/** @import { Job, Language } from "./program.js" */

/** In seconds. A program is timed on the largest tests first, until its time is used up. */
const TIME_FOR = { run: 10, program: 15 };

/**
 * Each accepted program's longest run, in a judge's seconds.
 *
 * @type {WeakMap<PackageProgram, number>}
 */
const longestRuns = new WeakMap();

/**
 * The jury, if the limit is to be derived from its programs.
 *
 * @param {Task & { jury?: Jury }} task
 */
export const limitingJury = ({ jury }) => (jury?.timeLimitFrom && jury.accepted.length > 0 ? jury : undefined);

/**
 * Kattis runs Python in PyPy. Ours is many times slower, and would give C++ a limit that hardly anything misses, so the
 * jury's Python counts only for Python, or where there is nothing else.
 *
 * @param {Jury} jury
 * @param {Language} language
 */
function pacesetters({ accepted }, language) {
  const compiled = accepted.filter((program) => program.language !== "python");
  return language === "python" || compiled.length === 0 ? accepted : compiled;
}

/**
 * @param {Task} task
 * @param {PackageProgram} program
 * @param {Runner} runner
 * @param {AbortSignal} signal
 */
async function longestRunMs(task, program, runner, signal) {
  const cases = task.groups.flatMap((group) => group.cases);
  const distinct = [...new Map(cases.map((testCase) => [testCase.key ?? testCase, testCase])).values()];
  let [longestMs, totalMs] = [0, 0];
  for (const testCase of distinct.sort((a, b) => (b.size ?? 0) - (a.size ?? 0))) {
    const input = await toInput(await testCase.input({ signal }));
    const { exitCode, ms } = await runner.run(
      program,
      { input, args: [], files: {}, seconds: TIME_FOR.run },
      { signal },
    );
    // A program that cannot finish here says nothing more of the limit.
    if (exitCode !== 0) break;
    [longestMs, totalMs] = [Math.max(longestMs, ms), totalMs + ms];
    if (totalMs > 1000 * TIME_FOR.program) break;
  }
  return longestMs;
}

/**
 * Times those of the jury's programs that have not been timed yet.
 *
 * @param {Task} task
 * @param {Language} language the student's
 * @param {Job} job
 * @param {(language: Language) => Promise<number>} slowdownOf
 */
export async function timeJury(task, language, job, slowdownOf) {
  const jury = limitingJury(task);
  if (!jury) return;
  const programs = pacesetters(jury, language);
  const runner = (await import("./package-runner.js")).runnerOn(job);
  for (const [done, program] of programs.entries()) {
    if (longestRuns.has(program)) continue;
    const slowdown = await slowdownOf(program.language ?? "c");
    job.report({ phase: "timingJury", done, total: programs.length });
    longestRuns.set(program, (await longestRunMs(task, program, runner, job.signal)) / slowdown / 1000);
  }
}

/**
 * The task's time limit in seconds. A derived one is the least that it can be, by the programs that are timed so far.
 *
 * @param {Task} task
 * @param {Language} language
 */
export function secondsFor(task, language) {
  const jury = limitingJury(task);
  if (!jury?.timeLimitFrom) return task.limits.seconds;
  const runs = pacesetters(jury, language).map((program) => longestRuns.get(program) ?? 0);
  return jury.timeLimitFrom(Math.max(0.001, ...runs));
}
