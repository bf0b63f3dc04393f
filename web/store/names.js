// What a student's texts are called, in the store and in the zip of all work.

export const INPUT = "input.txt";
export const ANSWER = "answer.txt";

/** @type {Record<string, string>} */
export const EXTENSIONS = { cpp: "cpp", c: "c", python: "py", javascript: "js" };

/** @param {string} language */
export const programName = (language) => `program.${EXTENSIONS[language]}`;
