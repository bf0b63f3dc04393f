// What the command says when it cannot go on.
import { existsSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

export const REJECTED = 1;
export const BAD_USAGE = 2;

export class Failure extends Error {
  /** @param {string} message The whole text for standard error. */
  constructor(message, status = BAD_USAGE) {
    super(message);
    this.status = status;
  }
}

/** @param {string} file @param {{ line: number, column: number }} place @param {string} text */
export const located = (file, { line, column }, text) => `${file}:${line}:${column}: ${text}`;

/** Anything but a Failure, a bad argument to the engine, a faulty package or a refusal by the system is a bug, and keeps its stack. @param {any} error */
export function explainFailure(error) {
  if (error instanceof Failure) return error;
  if (error instanceof RangeError || error?.name === "PackageError") return new Failure(`nio: ${error.message}`);
  if (!error?.syscall) throw error;
  const reason = getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  const subject = error.dest ?? error.path ?? `Could not ${error.syscall}`;
  return new Failure(`nio: ${subject}: ${reason}.`);
}

/** @param {string} folder */
export function refuseIfFile(folder) {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Failure(`nio: ${folder} is a file, not a folder.`);
}
