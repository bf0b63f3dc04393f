// The package that the Kattis loader in NIO's CMS imports, which follows no version of the format to the letter.
import { toLatex } from "./latex.js";
import { groupFolder, submissionFiles } from "./package.js";
import { toPdf } from "./pdf.js";
import { LANGUAGES, statementBlocks } from "./statement.js";

/** @param {import("../tasks/types.js").Task} task */
const problemYaml = ({ title, limits }) => `name: ${JSON.stringify(title.nb)}
type: scoring
limits:
  time_limit: ${limits.seconds}
  memory: ${limits.megabytes}
`;

/** @type {import("./package.js").Format} */
export const cms = {
  async files(task) {
    const programs = await task.programs();
    /** @type {import("./package.js").Files} */
    const files = { "problem.yaml": problemYaml(task), ...submissionFiles(programs) };
    for (const lang of LANGUAGES) {
      const blocks = statementBlocks(task, lang, { scored: true, withSamples: true });
      files[`problem_statement/problem.${lang}.pdf`] = await toPdf(blocks);
      // CMS ignores this one, but other readers of packages, such as ours, need it.
      const withoutSamples = statementBlocks(task, lang, { scored: true, withSamples: false });
      files[`problem_statement/problem.${lang}.tex`] = toLatex(withoutSamples);
    }
    for (const [index, { points }] of task.groups.entries())
      files[`${groupFolder(index)}/testdata.yaml`] = `grading:\n  score: ${points}\n  aggregation: min\n`;
    // CMS runs a validator as it is, in a sandbox that may not start a compiler. With none it compares the output with
    // the answer file, so only a task with several right answers has such a script.
    if (programs["output_validator.py"]) files["output_validator/validator.py"] = programs["output_validator.py"];
    return files;
  },
};
