// Starters for a task that has none of its own.
import { judgeTranslator } from "./core/explain.js";

/** @import { Language } from "./program.js" */

/** @type {Record<Language, (comment: string) => string>} */
const STARTERS = {
  cpp: (comment) => `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    // ${comment}\n}\n`,
  c: (comment) => `#include <stdio.h>\n\nint main(void) {\n    // ${comment}\n    return 0;\n}\n`,
  python: (comment) => `# ${comment}\n`,
  javascript: (comment) =>
    `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n\n// ${comment}\n`,
};

/**
 * @param {Language} language
 * @param {"en" | "nb"} lang
 */
export const plainStarter = (language, lang) => STARTERS[language](judgeTranslator(lang)(`starters.${language}`));
