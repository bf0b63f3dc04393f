// One task's programs, a draft for each language.

/** @import { Language } from "./program.js" */

/** @type {Record<Language, { name: string, extensions: string[] }>} */
export const LANGUAGES = {
  cpp: { name: "C++17", extensions: ["cpp", "cc", "cxx", "c++"] },
  c: { name: "C", extensions: ["c"] },
  python: { name: "Python", extensions: ["py"] },
  javascript: { name: "JavaScript", extensions: ["js", "cjs", "mjs"] },
};

const languages = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @param {string} fileName */
export const languageOf = (fileName) =>
  languages.find((language) =>
    LANGUAGES[language].extensions.some((end) => fileName.toLowerCase().endsWith(`.${end}`)),
  );

export class Drafts {
  #store;
  /** Storage may be blocked, and then this is the only copy. @type {Map<string, string | null>} */
  #kept = new Map();

  /** @param {Record<string, string>} programs @param {import("../store/work.js").Work} store @param {Language} usual */
  constructor(programs, store, usual) {
    this.#store = store;
    /** The task's starters and example programs, by path. */
    this.examples = programs;
    this.language = languages.find((language) => language === store.note("program-language")) ?? usual;
  }

  /** @param {Language} language */
  choose(language) {
    this.language = language;
    this.#store.setNote("program-language", language);
  }

  get extension() {
    return LANGUAGES[this.language].extensions[0];
  }

  get source() {
    return this.#get("program") ?? this.examples[`starter.${this.extension}`];
  }

  set source(text) {
    this.#set("program", text);
  }

  /** The student's own code, after a file or an example has taken its place. */
  get replaced() {
    return this.#get("replaced-program");
  }

  /** @param {string} text */
  replaceWith(text) {
    const isOwn = this.source.trim() && !Object.values(this.examples).includes(this.source);
    if (isOwn && this.source !== text) this.#set("replaced-program", this.source);
    else if (text === this.replaced) this.#set("replaced-program", null);
    this.source = text;
  }

  /** @param {string} name */
  #get(name) {
    const key = `${name}.${this.extension}`;
    return this.#kept.has(key) ? (this.#kept.get(key) ?? null) : this.#store.text(key);
  }

  /** @param {string} name @param {string | null} text */
  #set(name, text) {
    this.#kept.set(`${name}.${this.extension}`, text);
    this.#store.type(`${name}.${this.extension}`, text ?? "");
  }
}
