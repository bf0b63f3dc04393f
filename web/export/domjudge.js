// The package that DOMjudge imports: pass or fail, with a statement that it can show as it is.
import { toHtml } from "./html.js";
import { legacyFiles } from "./legacy.js";
import { submissionFiles } from "./package.js";
import { LANGUAGES, statementBlocks } from "./statement.js";

/** @type {import("./package.js").Format} */
export const domjudge = {
  needsFlatZip: true,
  async files(task) {
    const options = { scored: false, withSamples: true };
    const versions = LANGUAGES.map((lang) => ({ lang, blocks: statementBlocks(task, lang, options) }));
    return {
      ...(await legacyFiles(task, options)),
      "problem.html": toHtml(task.title.en, versions),
      ...submissionFiles(await task.programs()),
    };
  },
};
