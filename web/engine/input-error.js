/** @import { Message } from "./types.js" */

/** Input that has no answer, or that strict validation refuses. */
export class InputError extends Error {
  /** @param {Message} details @param {string} [sentence] */
  constructor({ code, params, line, column, offset }, sentence = code) {
    super(sentence);
    this.name = "InputError";
    this.code = code;
    this.params = params;
    this.line = line;
    this.column = column;
    this.offset = offset;
  }
}
