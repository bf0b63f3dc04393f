/**
 * What a student's program may use: the contest's limits, or ours where it gave none.
 * @param {import("./types.js").Task} task
 */
export const runLimits = ({ seconds, megabytes }) => ({ seconds: seconds ?? 2, megabytes: megabytes ?? 256 });
