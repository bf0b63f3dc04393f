// Runs a package's output validator, by the conventions of the Kattis format.
import { START } from "./answers.js";
import { PackageError } from "./package-error.js";

/** @import { Options, PackageProgram, Runner } from "./types.js" */

const [ACCEPTED, REJECTED] = [42, 43];
const VALIDATOR_SECONDS = 60;
const MOST_REMARK_LENGTH = 500;

/**
 * Gives why the output is wrong, or null, and the score if the validator wrote one.
 * @param {Runner} runner
 * @param {PackageProgram} validator
 * @param {{ input: Blob, answer: Blob, output: Blob, flags: string[] }} run
 * @param {Options} [options]
 */
export async function validate(runner, validator, { input, answer, output, flags }, options) {
  const files = { "test.in": input, "test.ans": answer };
  const job = {
    input: output,
    args: [...Object.keys(files), "feedback/", ...flags],
    files,
    seconds: VALIDATOR_SECONDS,
  };
  const { exitCode, feedback, errors } = await runner.run(validator, job, options);
  if (exitCode === ACCEPTED) return { fault: null, score: Number.parseFloat(feedback["score.txt"]) };
  if (exitCode !== REJECTED) {
    const lastErrors = errors.trim().slice(-MOST_REMARK_LENGTH);
    throw new PackageError("validatorFailed", {
      file: validator.path,
      exitCode: exitCode ?? "none",
      errors: lastErrors,
    });
  }
  const remark = (feedback["teammessage.txt"] || feedback["judgemessage.txt"] || "")
    .trim()
    .slice(0, MOST_REMARK_LENGTH);
  return { fault: { code: "rejected", params: { remark }, ...START }, score: 0 };
}
