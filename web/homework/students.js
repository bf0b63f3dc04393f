// Tells from the paths in a learning platform's zip whose each file is.

/** The first group is the student, and the second is the name that the student gave the file. */
const PLATFORMS = {
  moodle: /(?:^|\/)([^/]+?)_\d+_assignsubmission_[a-z]+_?\/?(.*)$/,
  canvas: /(?:^|\/)([^/_]+)_(?:LATE_)?\d{3,}_\d{3,}_(.+)$/,
  blackboard: /_([^/_]+)_(?:attempt|forsøk)_[\d-]{19}_?(.+)$/,
};

/** How many folders all the paths start with, such as one that is named after the class. @param {string[][]} paths */
function sharedDepth(paths) {
  const [first] = paths;
  return first.findIndex((part, at) => paths.some((other) => other[at] !== part || at === other.length - 1));
}

/**
 * Where no platform's pattern fits, a folder is a student, as with itslearning and Teams. A loose file is named for one.
 *
 * @param {string[]} paths of one zip, or of files that were dropped together
 * @returns {{ student: string, file: string }[]}
 */
export function studentsOf(paths) {
  const parts = paths.map((path) => path.split("/"));
  const shared = paths.length > 1 ? sharedDepth(parts) : 0;
  return paths.map((path, at) => {
    const [, student, file] = Object.values(PLATFORMS).flatMap((pattern) => path.match(pattern) ?? []);
    if (student) return { student, file };
    const [first, ...rest] = parts[at].slice(shared);
    return {
      student: rest.length ? first.replace(/\.zip$/i, "") : first.replace(/\.\w+$/, ""),
      file: rest.join("/") || first,
    };
  });
}
