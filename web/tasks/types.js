// A task is one object, which is passed down to all that shows, judges or exports it.
// In its sentences, `backticks` mark code and **stars** mark emphasis.

/** @import { Language, Translate } from "../catalogue/translate.js" */
/** @import { View } from "../draw/view.js" */
/** @import { Options, PageInput } from "../engine/client.js" */
/** @import { Descriptor, Explanation, Limit, Message, Recipe, Rect, Solution } from "../engine/types.js" */

/**
 * `official` marks the contest's own.
 * @typedef {{ input: string, output: string, official?: boolean }} Sample
 */

/**
 * @typedef {object} Statement
 * @property {string[]} paragraphs
 * @property {string} input
 * @property {string} output
 * @property {string[]} example Paragraphs that explain the first sample.
 * @property {string} source The round that the task is from, and whether the title is ours.
 */

/**
 * @typedef {object} Limits
 * @property {number} seconds What a student's program may use.
 * @property {number} megabytes
 * @property {boolean} official False where the contest gave no time and memory, so that they are ours.
 * @property {Record<string, Limit>} fields The ranges of the input's numbers.
 */

/**
 * @typedef {object} TestCase
 * @property {(lang: Language) => string} name
 * @property {(options?: Options) => Promise<Blob | Uint8Array>} input
 * @property {Recipe} [recipe] What it is generated from.
 * @property {number} [size] Of the input in bytes, where that is known without making it.
 * @property {string} [key] The same for cases that are one test in several groups.
 */

/**
 * @typedef {object} TestGroup
 * @property {number} points For a program that is accepted on all the cases.
 * @property {TestCase[]} cases
 * @property {(outputs: Uint8Array[], options?: Options) => Promise<number>} [pointsFor] Where some accepted answers are
 *   better than others: what these earn, with `points` as the most.
 */

/**
 * What every task has. Bad input makes `check`, and each other call that takes an input, throw an InputError.
 * @typedef {object} RequiredParts
 * @property {string} id
 * @property {Record<Language, string>} title
 * @property {(lang: Language) => Statement} statement
 * @property {Limits} limits
 * @property {Sample[]} samples
 * @property {TestGroup[]} groups The test set, without the samples.
 * @property {(input: PageInput, answer: PageInput, options?: Options) => Promise<Message | null>} check Gives why the
 *   answer is wrong, or null if it is accepted.
 * @property {(message: Pick<Message, "code" | "params">, lang: Language, options?: { answerHidden?: boolean }) => string} describe
 *   Puts an error, a notice or a rejection into a sentence. While the answer is hidden, the sentence does not tell it.
 * @property {(lang: Language) => Translate} translator For the task's own catalogue.
 */

/**
 * What a task may have. The page offers what is there.
 * @typedef {object} OptionalParts
 * @property {(input: PageInput, options?: Options) => Promise<void>} validate
 * @property {(input: PageInput, options?: Options) => Promise<Solution & { ms: number }>} solve
 * @property {(input: PageInput, window?: Rect | null, options?: Options) => Promise<Explanation & { ms: number }>} explain
 *   Gives all that `solve` gives and the trace too, from one run.
 * @property {(recipe: Partial<Recipe>, options?: Options) => Promise<Uint8Array<ArrayBuffer>>} generate
 * @property {(recipe: Partial<Recipe>, options?: Options) => Promise<Blob | Uint8Array<ArrayBuffer>>} generateFile For
 *   input that may be large. The page gets a blob, which takes too long to make on its own thread.
 * @property {Descriptor["shapes"]} shapes What a recipe may ask for.
 * @property {Descriptor["size"]} size
 * @property {(input: PageInput, from: number, options?: Options) => Promise<{ input: Uint8Array<ArrayBuffer>, attempt: number } | null>} shrink
 * @property {(input: PageInput, options?: Options) => Promise<Uint8Array<ArrayBuffer>>} normalize Writes pasted input in
 *   the contest's own layout.
 * @property {View} view
 * @property {() => Promise<Record<string, string>>} lesson Loads the solver's C files, by path. The hints and the
 *   explanation are in the catalogue, under "lesson".
 * @property {() => Promise<Record<string, string>>} programs Loads the starters and the example programs, by path.
 * @property {() => Promise<Record<"sources" | "codes" | "fields", Record<string, string>>>} validatorParts Loads what
 *   exported validators are made of: the task's C files by path, and two sections of its English catalogue.
 */

/** @typedef {RequiredParts & Partial<OptionalParts>} Task */
/** @typedef {RequiredParts & OptionalParts} BuiltInTask */

/**
 * The default export of index.js in a built-in task's folder. The C code's descriptor has the rest.
 * @typedef {object} TaskFolder
 * @property {Record<Language, any>} catalogue
 * @property {Sample[]} samples
 * @property {View} view
 * @property {number} difficulty From 1 up to 4. The whole part is shown, and the rest orders the list of tasks.
 * @property {string[]} solverFiles The files in the task's C folder that Learn shows.
 * @property {number} [seconds] Our time limit, where the contest gave none and the usual one will not do.
 */

/**
 * A built-in task before it is loaded.
 * @typedef {object} ListedTask
 * @property {string} id
 * @property {Record<Language, string>} title
 * @property {Record<Language, string>} topic A few words that give away no method.
 * @property {number} difficulty
 * @property {string} firstInput Of its first sample, which is an element's `input` from the start.
 * @property {() => Promise<{ default: TaskModule }>} load
 */

/** @typedef {TaskFolder & Pick<OptionalParts, "lesson" | "programs" | "validatorParts"> & { descriptor: Descriptor }} TaskModule */

export {};
