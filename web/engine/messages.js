// Puts the engine's codes into words. The codes that all tasks share are here; each task has a messages.js of its own.
import { figure, quote } from "./wording.js";

/** @import { Language, Message } from "./types.js" */
/** @import { Sentences, TaskMessages } from "./wording.js" */

export const ACCEPTED = { en: "Accepted.", nb: "Godkjent." };

/** @type {Record<Language, Sentences>} */
const SHARED = {
  en: {
    empty: () => "The input is empty.",
    utf16: () => "The text is saved as UTF-16. Save it as UTF-8.",
    too_large: ({ cap }) => `The text is larger than ${cap / 1e6} MB, which is the most that can be read.`,
    missing_number: ({ field, min, max }) => `Expected ${field}, from ${min} to ${max}, but found the end of the text.`,
    not_a_number: ({ field, min, max, found }) =>
      `Expected ${field}, a whole number from ${min} to ${max} in plain digits, but found ${found}.`,
    out_of_range: ({ field, min, max, found }) => `Expected ${field}, from ${min} to ${max}, but found ${found}.`,
    past_cap: ({ field, max, cap, value }) =>
      `Expected ${field} to be at most ${figure(cap, "en")} (${figure(max, "en")} in the contest), but found ${value}.`,
    past_limit: ({ field, min, max, value }) =>
      `In the contest, ${field} is from ${figure(min, "en")} to ${figure(max, "en")}. Here it is ${value}.`,
    left_over: ({ found }) =>
      `Expected the end of the input, but found ${found}. Do the counts match what follows them?`,
    no_answer: () => "The answer is empty.",
    long_answer: ({ found }) => `Expected the end of the answer, but found ${found}.`,
    wrong_token: ({ expected, found }) => `Expected ${quote(expected)}, but found ${found}.`,
  },
  nb: {
    empty: () => "Inndataene er tomme.",
    utf16: () => "Teksten er lagret som UTF-16. Lagre den som UTF-8.",
    too_large: ({ cap }) => `Teksten er større enn ${cap / 1e6} MB, som er det meste som kan leses.`,
    missing_number: ({ field, min, max }) => `Ventet ${field}, fra ${min} til ${max}, men fant slutten av teksten.`,
    not_a_number: ({ field, min, max, found }) =>
      `Ventet ${field}, et heltall fra ${min} til ${max} med bare sifre, men fant ${found}.`,
    out_of_range: ({ field, min, max, found }) => `Ventet ${field}, fra ${min} til ${max}, men fant ${found}.`,
    past_cap: ({ field, max, cap, value }) =>
      `Ventet at ${field} var høyst ${figure(cap, "nb")} (${figure(max, "nb")} i konkurransen), men fant ${value}.`,
    past_limit: ({ field, min, max, value }) =>
      `I konkurransen er ${field} fra ${figure(min, "nb")} til ${figure(max, "nb")}. Her er verdien ${value}.`,
    left_over: ({ found }) => `Ventet slutten av inndataene, men fant ${found}. Stemmer antallene med det som følger?`,
    no_answer: () => "Svaret er tomt.",
    long_answer: ({ found }) => `Ventet slutten av svaret, men fant ${found}.`,
    wrong_token: ({ expected, found }) => `Ventet ${quote(expected)}, men fant ${found}.`,
  },
};

const END_OF_TEXT = { en: "the end of the text", nb: "slutten av teksten" };

/** A task's words, with the shared sentences among its own. @param {Record<Language, TaskMessages>} taskMessages @param {Language} lang */
export function wordingsOf(taskMessages, lang) {
  const { fields, codes } = taskMessages[lang];
  return { fields, codes: { ...SHARED[lang], ...codes } };
}

/** @param {Record<Language, TaskMessages>} taskMessages @param {Pick<Message, "code" | "params">} message @param {Language} lang */
export function wordMessage(taskMessages, { code, params }, lang) {
  const { fields, codes } = wordingsOf(taskMessages, lang);
  const found = params.found ? quote(params.cut ? `${params.found}…` : params.found) : END_OF_TEXT[lang];
  // A number that overflowed has lost its value, but its digits are still there.
  const value = Number.isSafeInteger(params.value) ? params.value : found;
  return codes[code]({ ...params, field: fields[params.field], found, value });
}
