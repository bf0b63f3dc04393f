// Sentences are data: a catalogue holds them as ICU messages, in one JSON file for each language.
import { IntlMessageFormat } from "intl-messageformat";

/** @typedef {"en" | "nb"} Language */
/** @typedef {Record<string, unknown>} Params */

/**
 * The dotted keys that lead to a leaf of the given type, such as "verdicts.accepted".
 * @template Section, Leaf
 * @typedef {{ [Key in keyof Section & string]: Section[Key] extends Leaf ? Key : Section[Key] extends string | unknown[] ? never : `${Key}.${KeyIn<Section[Key], Leaf>}` }[keyof Section & string]} KeyIn
 */

/**
 * A key that is made at run time, as in t(`codes.${code}`), is checked only as far as its section.
 * @template Section
 * @typedef {0 extends 1 & Section ? string : KeyIn<Section, string> | `${KeyIn<Section, Record<string, string>>}.${string}`} SentenceKey
 */

/**
 * `t(key, params)` gives a sentence, `t.list` an array of them, and `t.has` tells whether a key is there.
 * @template [Section=any]
 * @typedef {{
 *   (key: SentenceKey<Section>, params?: Params): string,
 *   list(key: string, params?: Params): string[],
 *   has(key: string): boolean,
 *   lang: Language,
 * }} Translate
 */

/**
 * The site's build parses each sentence that has parameters, and elsewhere it is parsed when it is first used.
 * @typedef {ConstructorParameters<typeof IntlMessageFormat>[0]} Sentence
 */

/** @type {Record<Language, Map<Sentence, IntlMessageFormat>>} */
const formatters = { en: new Map(), nb: new Map() };

/**
 * @param {Sentence} message
 * @param {Language} lang
 * @param {Params} [params]
 */
function format(message, lang, params) {
  if (typeof message === "string" && !message.includes("{")) return message;
  const formatter =
    formatters[lang].get(message) ?? new IntlMessageFormat(message, lang, undefined, { ignoreTag: true });
  formatters[lang].set(message, formatter);
  return String(formatter.format(/** @type {Record<string, string | number>} */ (params)));
}

/**
 * @template Section
 * @param {{ en: Section, nb: NoInfer<Section> }} catalogue
 * @param {Language} lang
 * @returns {Translate<Section>}
 */
export function translator(catalogue, lang) {
  const find = (/** @type {string} */ key) =>
    key.split(".").reduce((section, name) => section?.[name], /** @type {any} */ (catalogue[lang]));

  /** @param {string} key */
  function entry(key) {
    const found = find(key);
    if (found === undefined) throw new RangeError(`The catalogue for "${lang}" has no "${key}".`);
    return found;
  }

  return Object.assign((/** @type {string} */ key, /** @type {Params=} */ params) => format(entry(key), lang, params), {
    list: (/** @type {string} */ key, /** @type {Params=} */ params) =>
      entry(key).map((/** @type {string} */ message) => format(message, lang, params)),
    has: (/** @type {string} */ key) => find(key) !== undefined,
    lang,
  });
}
