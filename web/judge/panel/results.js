// The results pane: what is going on, the verdict, and the runs behind it.
import { html, nothing } from "lit-html";
import { prose } from "../../ui/prose.js";
import { caseName } from "../core/explain.js";
import { hasFailed } from "../core/test-set.js";
import { limitingJury } from "../jury-limit.js";
import { RUNTIMES } from "../program.js";
import { groundsOf } from "../submit.js";
import { growthReport } from "./growth-plot.js";
import { listing, nextSteps, reasons, runDetails, signOf, toneOf } from "./run.js";
import { testList } from "./test-list.js";
import { duration, usage } from "./units.js";

/** @import { Report } from "../actions.js" */
/** @import { PanelController } from "./controller.js" */

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** @param {string} text */
const remark = (text) => html`<p class="small">${prose(text)}</p>`;

/** @param {PanelController} panel */
function progressRow(panel) {
  const { busy, progress } = panel.state;
  if (!busy) return nothing;
  const { phase, done = 0, total = 0 } = progress;
  const counts = phase === "downloading" ? { done: megabytes(done), total: megabytes(total) } : { done, total };
  const label = panel.t(`phases.${phase}`, counts);
  /** @param {{ target: HTMLElement }} event */
  function stop({ target }) {
    // This button is about to go, so the focus moves to the one that starts the run again.
    const actions = target.closest(".outcome")?.querySelector(".actions");
    /** @type {HTMLElement | null | undefined} */
    const starter = actions?.querySelector(`[data-action="${busy?.name}"]`) ?? actions?.querySelector("button");
    starter?.focus();
    panel.stop();
  }
  return html`<div class="row progress"><span class="small">${label}</span>
    <progress aria-label=${label} value=${total ? done / total : nothing}></progress>
    <button @click=${stop}>${panel.t("actions.stop")}</button></div>`;
}

/**
 * The part that a screen reader announces.
 *
 * @param {PanelController} panel
 * @param {Report} report
 * @param {(line: number) => void} goToLine
 */
function headline(panel, report, goToLine) {
  const { t, host } = panel;
  const { score, run, tried, own = [], limitMs } = report;
  const grounds = groundsOf(report);
  const { verdict } = grounds;
  const foundNothing = tried !== undefined && verdict === "accepted";
  const title = t(foundNothing ? "results.noBug" : grounds.unanswered ? "results.unanswered" : `verdicts.${verdict}`);
  const ownFailures = own.filter((test) => hasFailed(test) && !test.result?.unanswered).length;
  const next = score && verdict === "accepted" && host.nextTask;
  return html`<div class="message ${toneOf(verdict)}">
      <p class="row"><strong>${signOf(verdict)} ${title}</strong>
        ${score?.decisive ? html`<span>${caseName(score.decisive, t.lang)}</span>` : nothing}
        ${run ? nextSteps(panel, run) : nothing}
        ${next ? html`<button class="next" @click=${() => next.open()}>${t("actions.next", next)} →</button>` : nothing}
        ${score ? html`<strong class="push">${t("results.points", score)}</strong>` : html`<span class="push">${usage(grounds, t.lang, limitMs)}</span>`}
      </p>
      ${foundNothing ? html`<p>${t("results.passed", { count: tried })}</p>` : reasons(panel, grounds, goToLine)}
    </div>
    ${ownFailures && verdict === "accepted" ? html`<p class="message error">${t("results.ownFailed", { count: ownFailures })}</p>` : nothing}`;
}

/**
 * @param {PanelController} panel
 * @param {(line: number) => void} goToLine
 */
function status(panel, goToLine) {
  const { t, host, program } = panel;
  const { trouble, report } = panel.state;
  const retry = trouble?.retry && html`<button class="link" @click=${trouble.retry}>${t("actions.retry")}</button>`;
  if (trouble) return html`<p class="message">${prose(trouble.describe())} ${retry}</p>`;
  if (RUNTIMES[program.language] && !host.siteUrl)
    return html`<p class="message">${prose(t("troubles.no-runtimes"))}</p>`;
  return report?.verdict ? headline(panel, report, goToLine) : nothing;
}

/**
 * @param {PanelController} panel
 * @param {Report} report
 */
function details(panel, { action, run, reshaped, compiled }) {
  const { t } = panel;
  const shrinking = run?.minimal === undefined ? "unshrunk" : run.minimal ? "smallest" : "smaller";
  return html`${run ? runDetails(panel, run) : nothing}
    ${run && action === "bug" ? remark(t(`results.${shrinking}`)) : nothing}
    ${run && reshaped ? remark(t("results.reshaped")) : nothing}
    ${compiled?.failure && compiled.log ? listing(t("results.log"), compiled.log.trimEnd()) : nothing}`;
}

/**
 * The small print: the compiler's warnings and the limits, or before any run, what is good to know.
 *
 * @param {PanelController} panel
 */
function footnotes({ t, host, program, state: { report, busy, downloadBytes } }) {
  const best = host.work.bestScore;
  const download = downloadBytes[program.language];
  const { compiled, limitMs, submission, score } = report ?? {};
  return html`${compiled?.log && !compiled.failure ? listing(t("results.log"), compiled.log.trimEnd()) : nothing}
    ${limitMs ? remark(t("results.limits", { time: duration(limitMs, t.lang), megabytes: host.task.limits.megabytes })) : nothing}
    ${limitMs && limitingJury(host.task) ? remark(t("results.derivedLimit")) : nothing}
    ${limitMs && submission?.language === "javascript" ? remark(t("results.unmeasuredMemory")) : nothing}
    ${best && !busy && best.points > (score?.points ?? 0) ? remark(t("results.best", best)) : nothing}
    ${download && !busy ? remark(t("results.willDownload", { megabytes: megabytes(download) })) : nothing}
    ${report || busy ? nothing : remark(t("editor.keys"))}`;
}

/**
 * @param {PanelController} panel
 * @param {(line: number) => void} goToLine
 */
export function results(panel, goToLine) {
  const { t, isStale } = panel;
  const { report, growth } = panel.state;
  return html`${progressRow(panel)}
    <div class="results" tabindex="0" role="group" aria-label=${t("results.pane")}>
      ${isStale && report?.verdict ? html`<p class="stale small">${t("results.stale")}</p>` : nothing}
      <div role="status" aria-label=${t("results.label")}>${status(panel, goToLine)}</div>
      ${growth ? growthReport(panel, growth) : nothing}
      ${report ? details(panel, report) : nothing}${testList(panel, goToLine)}${footnotes(panel)}
    </div>`;
}
