/** Just reading Demningen's 100 MB map takes a plain program a second or two. @type {Record<string, number>} */
const OUR_SECONDS = { demning: 5 };

/**
 * What a student's program may use: the contest's limits, or ours where it gave none.
 * @param {import("./types.js").Task} task
 */
export const runLimits = ({ id, seconds, megabytes }) => ({
  seconds: seconds ?? OUR_SECONDS[id] ?? 2,
  megabytes: megabytes ?? 256,
});
