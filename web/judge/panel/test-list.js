// The tests and their results. Groups with a failure come first and are open, and the rest are folded.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { caseName } from "../core/explain.js";
import { hasFailed } from "../core/test-set.js";
import { ownTests } from "../own-tests.js";
import { nextSteps, reasons, runDetails, signOf, toneOf } from "./run.js";
import { usage } from "./units.js";

/** @import { Case } from "../core/test-set.js" */
/** @import { PanelController } from "./controller.js" */

/** @typedef {{ title: string, cases: (Case & { file?: string })[], points?: number, earned?: number }} Section */

/** @param {Case} testCase */
const stateOf = ({ result, skipped }) => result?.verdict ?? (skipped ? "skipped" : "waiting");

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} rank
 */
const highestFirst = (items, rank) => items.toSorted((a, b) => rank(b) - rank(a));

/**
 * @param {PanelController} panel
 * @param {Section["cases"][number]} testCase
 * @param {(line: number) => void} goToLine
 */
function caseItem(panel, testCase, goToLine) {
  const { t, host } = panel;
  const { report, opened } = panel.state;
  const { file, result } = testCase;
  const [state, name] = [stateOf(testCase), caseName(testCase, t.lang)];
  const isOpen =
    opened !== null && (opened.testCase === testCase || (file && Reflect.get(opened.testCase, "file") === file));
  // The deciding test is shown in full above the list.
  const run = isOpen && testCase !== report?.score?.decisive ? opened.run : undefined;
  const remove =
    file &&
    html`<button class="quiet" aria-label=${t("actions.remove", { name })} @click=${() => host.work.remove(file)}>×</button>`;
  return html`<li>
    <div class="row joined">
      <button class="case ${toneOf(state)}" aria-pressed=${Boolean(isOpen)} @click=${() => panel.openCase(testCase)}>
        ${signOf(state)}<span class="name">${name}</span>
        <span class="verdict">${t(`verdicts.${state}`)}</span>
        <span class="usage">${result ? usage(result, t.lang, report?.limitMs) : nothing}</span>
      </button>${remove ?? nothing}
    </div>
    ${run ? html`<div class="run">${reasons(panel, run.result, goToLine)}${runDetails(panel, run)}${nextSteps(panel, run)}</div>` : nothing}
  </li>`;
}

/**
 * @param {PanelController} panel
 * @param {Section} section
 * @param {(testCase: Case) => number} rank
 * @param {(line: number) => void} goToLine
 */
function sectionItem(panel, { title, cases, points, earned }, rank, goToLine) {
  const { t } = panel;
  const passed = cases.filter(({ result }) => result?.verdict === "accepted").length;
  const lostToSamples =
    passed === cases.length && points && earned === 0 && panel.state.report?.score?.decisive?.sample;
  const hasFailure = cases.some(hasFailed) || Boolean(lostToSamples);
  const state = hasFailure ? "failed" : passed === cases.length ? "accepted" : "waiting";
  const count = t("results.passedCount", { passed, total: cases.length });
  return html`<details class="group ${toneOf(state)}" ?open=${hasFailure}>
    <summary>${signOf(state)} <strong>${title}</strong> <span class="small">${cases.some(({ result }) => result) ? count : nothing}</span>
      ${points && earned !== undefined ? html`<span class="points">${t("results.points", { points: earned, maxPoints: points })}</span>` : nothing}
    </summary>
    ${lostToSamples ? html`<p class="small">${t("results.lostToSamples")}</p>` : nothing}
    <ul>${repeat(
      highestFirst(cases, rank),
      (testCase) => testCase.file ?? testCase,
      (testCase) => caseItem(panel, testCase, goToLine),
    )}</ul>
  </details>`;
}

/**
 * @param {PanelController} panel
 * @param {(line: number) => void} goToLine
 */
export function testList(panel, goToLine) {
  const { t, host } = panel;
  const { groups = [], own = [], score } = panel.state.report ?? {};
  const kept = ownTests(host.work).map(
    (test) => own.find(({ file, text }) => file === test.file && text === test.text) ?? test,
  );
  /** @type {Section[]} */
  const sections = [
    { title: t("results.ownTests"), cases: kept },
    ...groups.map((group, number) => ({
      ...group,
      title: number ? t("results.group", { number }) : t("results.samples"),
    })),
  ].filter(({ cases }) => cases.length > 0);
  const rank = (/** @type {Case} */ testCase) => Number(hasFailed(testCase)) + Number(testCase === score?.decisive);
  const ordered = highestFirst(sections, ({ cases }) => Math.max(...cases.map(rank)));
  return repeat(
    ordered,
    ({ title }) => title,
    (section) => sectionItem(panel, section, rank, goToLine),
  );
}
