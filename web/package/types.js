// A teacher's own task is read from a problem package, in a zip or a folder, into the same object as a built-in one.

/** @import { Language } from "../catalogue/translate.js" */
/** @import { Task } from "../tasks/types.js" */

/** @typedef {{ signal?: AbortSignal }} Options */

/**
 * A package's files, by their paths from its root. A link stands as the file that it leads to.
 * @typedef {object} PackageFiles
 * @property {string} name Of its folder or zip.
 * @property {string[]} paths Sorted.
 * @property {(path: string) => boolean} has
 * @property {(path: string) => number} sizeOf
 * @property {(path: string) => string} realPath The same for a file and the links to it.
 * @property {(path: string, options?: Options) => Promise<Blob>} blob Unpacks the file.
 * @property {(path: string, options?: Options) => Promise<string>} text The same, for a small file in UTF-8.
 */

/**
 * An output validator or one of the jury's programs.
 * @typedef {object} PackageProgram
 * @property {string} path Of its file or folder, such as "submissions/accepted/ola.cpp".
 * @property {"c" | "cpp" | "python" | null} language Null for any other, and for Python 2.
 * @property {string} main The name of the file to start from.
 * @property {() => Promise<Record<string, string>>} sources Its files, with any headers, by their names.
 */

/**
 * One run, in a working folder that holds `files` and an empty folder named "feedback".
 * @typedef {object} Job
 * @property {Blob | Uint8Array} input For standard input.
 * @property {string[]} args
 * @property {Record<string, Blob | Uint8Array>} files
 * @property {number} seconds
 */

/**
 * @typedef {object} JobResult
 * @property {number | null} exitCode Null if it did not compile, crashed or was stopped.
 * @property {Uint8Array} output
 * @property {string} errors The end of standard error, or what the compiler said.
 * @property {Record<string, string>} feedback The files that it left in "feedback", by their names.
 * @property {number} ms
 */

/**
 * What a host gives to run a package's own programs. It should compile each `PackageProgram` object only once.
 * @typedef {{ run: (program: PackageProgram, job: Job, options?: Options) => Promise<JobResult> }} Runner
 */

/**
 * @typedef {object} StatementFile
 * @property {string} path
 * @property {"markdown" | "latex"} format
 * @property {string} lang Any language's code, such as "sv".
 */

/**
 * @typedef {object} Jury
 * @property {(PackageProgram & { folder: string })[]} programs `folder` is the verdict's, such as "wrong_answer".
 * @property {PackageProgram[]} accepted Those that can be run, with C and C++ first.
 * @property {((slowestSeconds: number) => number) | null} timeLimitFrom Kattis's rule, which takes the longest run of an
 *   accepted program. It is null if the package states its limit or has no such program, and `limits.seconds` holds.
 */

/**
 * `solve` and `check` know the package's own inputs. For any other they need an accepted program that can be run.
 * @typedef {Task & { files: PackageFiles, statementFile: (lang: Language) => StatementFile, jury: Jury }} PackageTask
 */

export {};
