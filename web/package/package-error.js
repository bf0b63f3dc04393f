import { translator } from "../catalogue/translate.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Language, Params } from "../catalogue/translate.js" */

/** @type {(code: string, params: Params, lang: Language) => string} */
function sentenceFor(code, params, lang) {
  const t = translator(catalogue, lang);
  if (code !== "lacks") return t(`faults.${code}`, params).trim();
  return t("lacks", { ...params, feature: t(`features.${params.feature}`) });
}

/** A package that is faulty, or that needs something we lack. Its message names the file and the cause. */
export class PackageError extends Error {
  /**
   * @param {keyof typeof catalogue.en.faults | "lacks"} code
   * @param {Params & { file: string }} params
   */
  constructor(code, params) {
    super(sentenceFor(code, params, "en"));
    this.name = "PackageError";
    this.code = code;
    this.params = params;
  }

  /** @param {Language} lang */
  sentence(lang) {
    return sentenceFor(this.code, this.params, lang);
  }
}

/** @type {(feature: keyof typeof catalogue.en.features, file: string) => PackageError} */
export const lacking = (feature, file) => new PackageError("lacks", { feature, file });
