// Shows a report: the verdict, the table of tests, and one run in full.
import { html, nothing } from "lit-html";
import { figure } from "../engine/wording.js";
import { prose } from "../ui/prose.js";
import { pointsOf } from "./actions.js";
import { reasonsFor } from "./core/explain.js";
import { STRINGS } from "./strings.js";

/** @import { Report, Run } from "./actions.js" */
/** @import { Group, TestCase, Verdict } from "./judge.js" */
/** @typedef {{ lang: "en" | "nb", task: import("../tasks/types.js").Task, openCase: (testCase: TestCase) => void, goToLine: (line: number) => void }} Context */

const SHOWN = { characters: 1200, lines: 14 };
/** A sign for each verdict, so that none is told by colour alone. */
const SIGNS = { accepted: "✓", unsupported: "?", skipped: "–", waiting: "·" };

/** @param {Verdict | "skipped" | "waiting"} verdict */
const toneOf = (verdict) => (verdict === "accepted" ? "good" : verdict in SIGNS ? "" : "error");
/** @param {Verdict | "skipped" | "waiting"} verdict */
const signOf = (verdict) => html`<span class="sign" aria-hidden="true">${Reflect.get(SIGNS, verdict) ?? "✗"}</span>`;

/** @param {number} ms @param {Context["lang"]} lang */
const duration = (ms, lang) =>
  ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toLocaleString(lang, { maximumFractionDigits: 1 })} s`;

/** @param {Uint8Array | string} content */
function opening(content) {
  const start = content.slice(0, SHOWN.characters);
  const lines = (typeof start === "string" ? start : new TextDecoder().decode(start)).trimEnd().split("\n");
  const cut = content.length > SHOWN.characters || lines.length > SHOWN.lines;
  return [...lines.slice(0, SHOWN.lines), ...(cut ? ["…"] : [])].join("\n");
}

/** It can take the focus, so that the keyboard can scroll it. @param {string} title @param {string} text */
const listing = (title, text) =>
  html`<div class="listing"><p class="small" aria-hidden="true">${title}</p><pre tabindex="0" role="group" aria-label=${title}>${text}</pre></div>`;

/** @param {number} line @param {Context} context */
const lineButton = (line, { lang, goToLine }) =>
  html`<button class="link" @click=${() => goToLine(line)}>${STRINGS[lang].goToLine(line)}</button>`;

/**
 * @param {Omit<import("./sandboxed/outcome.js").Ending, "status"> & Partial<import("./judge.js").Judged> & { verdict: Verdict }} result
 * @param {Context} context
 */
function banner({ verdict, cause, params = {}, fault, line, ms }, context) {
  const { lang, task } = context;
  const t = STRINGS[lang];
  const why = reasonsFor({ verdict, cause, params }, lang, String)[0]?.text;
  return html`<div class="message ${toneOf(verdict)}">
    <p class="row"><strong>${signOf(verdict)} ${t.verdicts[verdict]}</strong>
      ${ms === undefined ? nothing : html`<span class="push">${duration(ms, lang)}</span>`}</p>
    ${why || line ? html`<p>${prose(why ?? "")} ${line ? lineButton(line, context) : nothing}</p>` : nothing}
    ${fault ? html`<p>${task.describe(fault, lang)}</p>` : nothing}
  </div>`;
}

/** @param {Run} run @param {Context} context */
function listings({ inputStart, result, expected }, { lang }) {
  const t = STRINGS[lang];
  return html`<div class="listings">
      ${listing(t.input, opening(inputStart))}${listing(t.yours, opening(result.output) || t.nothing)}
      ${result.verdict === "accepted" ? nothing : listing(t.expected, opening(expected))}
    </div>
    ${result.errors ? listing(t.errors, result.errors.trimEnd()) : nothing}`;
}

/** @param {TestCase} testCase @param {Report} report @param {Context} context */
function caseButton(testCase, report, context) {
  const [{ chosen }, { lang, openCase }] = [report, context];
  const t = STRINGS[lang];
  const { source, result, skipped } = testCase;
  const state = result?.verdict ?? (skipped ? "skipped" : "waiting");
  const name = "sample" in source ? t.sample(source.sample + 1) : source.name(lang);
  return html`<li><button class="case ${toneOf(state)}" aria-pressed=${testCase === chosen} @click=${() => openCase(testCase)}>
    ${signOf(state)}<span class="name">${name}</span>
    <span class="outcome">${state === "skipped" || state === "waiting" ? t[state] : t.verdicts[state]}</span>
    <span class="time">${result ? duration(result.ms, lang) : nothing}</span>
  </button>${testCase === chosen ? chosenRun(report, context) : nothing}</li>`;
}

/** @param {Report} report @param {Context} context */
const chosenRun = ({ run }, context) =>
  run ? html`<div class="run">${banner(run.result, context)}${listings(run, context)}</div>` : nothing;

/** @param {Group[]} groups @param {Report} report @param {Context} context */
function testTable(groups, report, context) {
  const t = STRINGS[context.lang];
  const sections = groups.map(
    ({ points, earned, cases }, number) => html`<h2 class="row">${number === 0 ? t.samples : t.group(number)}
        ${points > 0 && earned !== undefined ? html`<span class="push small">${t.points(earned, points)}</span>` : nothing}</h2>
      <ul>${cases.map((testCase) => caseButton(testCase, report, context))}</ul>`,
  );
  return html`<p class="small">${t.openCase}</p>${sections}`;
}

/** The part that a screen reader announces. @param {Report} report @param {Context} context */
export function headline({ verdict, compiled, groups, run, search }, context) {
  const t = STRINGS[context.lang];
  if (!verdict) return nothing;
  if (compiled?.failure)
    return banner(
      {
        ...compiled.failure,
        verdict,
        line: compiled.problems.find(({ message }) => !message.startsWith("warning"))?.line,
      },
      context,
    );
  if (groups) {
    const { points, maxPoints } = pointsOf(groups);
    return html`<p class="message row ${toneOf(verdict)}"><strong>${signOf(verdict)} ${t.verdicts[verdict]}</strong>
      <strong class="push">${t.points(points, maxPoints)}</strong></p>`;
  }
  if (run) return banner(run.result, context);
  const tried = figure(search?.tried ?? 0, context.lang);
  return html`<div class="message good"><p><strong>${signOf(verdict)} ${t.noBug}</strong></p><p>${t.passed(tried)}</p></div>`;
}

/** @param {Report} report @param {Context} context */
export function details(report, context) {
  const { compiled, groups, run, search, limits } = report;
  const t = STRINGS[context.lang];
  return html`${run && !groups ? listings(run, context) : nothing}
    ${run && search ? html`<p class="small">${search.minimal ? t.smallest : t.smaller}</p>` : nothing}
    ${compiled?.log ? listing(t.log, compiled.log.trimEnd()) : nothing}
    ${limits ? html`<p class="small">${t.limits(duration(limits.limitMs, context.lang), limits.megabytes)}</p>` : nothing}
    ${groups ? testTable(groups, report, context) : nothing}`;
}
