// The package that Kattis installs, with points for each group.
import { legacyFiles } from "./legacy.js";
import { groupFolder, submissionFiles } from "./package.js";

/** @param {Record<string, string | number>} settings */
const yaml = (settings) =>
  Object.entries(settings)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join("");

/**
 * A group scores the least of its cases, and the problem the sum of its groups. Kattis gives a score only with the
 * verdict "accepted", so one passed group is enough for that.
 * @param {import("../tasks/types.js").Task} task
 */
function gradingFiles({ groups }) {
  const whole = { on_reject: "continue", range: `0 ${groups.reduce((sum, { points }) => sum + points, 0)}` };
  const groupFiles = groups.map(({ points }, index) => [
    `${groupFolder(index)}/testdata.yaml`,
    yaml({ on_reject: "break", range: `0 ${points}`, accept_score: points, grader_flags: "min" }),
  ]);
  return {
    "data/testdata.yaml": yaml({ ...whole, grader_flags: "ignore_sample" }),
    "data/sample/testdata.yaml": yaml({ ...whole, range: "0 0", accept_score: 0, grader_flags: "first_error" }),
    "data/secret/testdata.yaml": yaml({ ...whole, grader_flags: "first_error accept_if_any_accepted" }),
    ...Object.fromEntries(groupFiles),
  };
}

/** @type {import("./package.js").Format} */
export const kattis = {
  async files(task) {
    const programs = await task.programs();
    const earningPoints = JSON.parse(programs["partially-accepted.json"]);
    return {
      ...(await legacyFiles(task, { scored: true })),
      ...gradingFiles(task),
      ...submissionFiles(programs, earningPoints),
    };
  },
};
