// One run in full: why it got its verdict, its input and output, and what can be done with it next.
import { html, nothing } from "lit-html";
import { prose } from "../../ui/prose.js";
import { afterLine, reasonsFor } from "../core/explain.js";
import { sizeOf } from "../core/inputs.js";
import { keepTest, MOST_OWN_TEST_BYTES, ownTests } from "../own-tests.js";

/** @import { Run } from "../actions.js" */
/** @import { Explainable } from "../core/explain.js" */
/** @import { PanelController } from "./controller.js" */

const SHOWN = { characters: 1200, lines: 14 };
/** A sign for each verdict, so that none is told by colour alone. */
const SIGNS = { accepted: "✓", unsupported: "?", skipped: "–", waiting: "·" };

/** @param {string} verdict */
export const toneOf = (verdict) => (verdict === "accepted" ? "good" : verdict in SIGNS ? "" : "error");

/** @param {string} verdict */
export const signOf = (verdict) =>
  html`<span class="sign" aria-hidden="true">${Reflect.get(SIGNS, verdict) ?? "✗"}</span>`;

/** @param {Uint8Array | string} content */
function opening(content) {
  const start = content.slice(0, SHOWN.characters);
  const lines = (typeof start === "string" ? start : new TextDecoder().decode(start)).trimEnd().split("\n");
  const cut = content.length > SHOWN.characters || lines.length > SHOWN.lines;
  return [...lines.slice(0, SHOWN.lines), ...(cut ? ["…"] : [])].join("\n");
}

/**
 * It can take the focus, so that the keyboard can scroll it.
 *
 * @param {string} title
 * @param {string} text
 */
export const listing = (title, text) =>
  html`<div class="listing"><p class="small" aria-hidden="true">${title}</p><pre tabindex="0" role="group" aria-label=${title}>${text}</pre></div>`;

/**
 * @param {PanelController} panel
 * @param {Explainable} result
 * @param {(line: number) => void} goToLine
 */
export function reasons({ t, host }, result, goToLine) {
  return reasonsFor(result, t.lang, host.wordFault).map((reason) => {
    const { line } = reason;
    const place = line
      ? html`<button class="link" @click=${() => goToLine(line)}>${t("results.line", { line })}</button>: `
      : nothing;
    return html`<p>${place}${prose(afterLine(reason, t.lang))}</p>`;
  });
}

/**
 * What can be done with a run that failed.
 *
 * @param {PanelController} panel
 * @param {Run} run
 */
export function nextSteps(panel, run) {
  const { t, host, isStale } = panel;
  const { verdict } = run.result;
  if (verdict === "accepted" || !panel.state.report?.verdict) return nothing;
  const isKept = ownTests(host.work).some(({ text }) => text === run.inputText);
  const keep = html`<button aria-disabled=${isKept} @click=${() => keepTest(host.work, run.inputText)}>${t(isKept ? "actions.kept" : "actions.keep")}</button>`;
  const step = html`<button @click=${() => panel.stepThrough(run)}>${t(verdict === "run-time-error" && !isStale ? "actions.stepToCrash" : "actions.stepThis")}</button>`;
  const whySlow = html`<button @click=${() => panel.explainSlowness(run)}>${t("actions.whySlow")}</button>`;
  return html`<span class="row offers">
    ${verdict === "time-limit" && host.task.generate ? whySlow : nothing}
    ${panel.canStep(run.input) ? step : nothing}
    ${sizeOf(run.input) <= MOST_OWN_TEST_BYTES ? keep : nothing}
  </span>`;
}

/**
 * @param {PanelController} panel
 * @param {Run} run
 */
export function runDetails(panel, run) {
  const { t, host } = panel;
  const { inputText, result, expected, outsideLimits } = run;
  const right = host.answerHidden ? t("results.hidden") : expected && opening(expected);
  return html`<div class="listings">
      ${listing(t("results.input"), opening(inputText))}
      ${listing(t("results.yours"), opening(result.output) || t("results.nothing"))}
      ${right ? listing(t("results.expected"), right) : nothing}
    </div>
    ${outsideLimits ? html`<p class="small">${t("results.outsideLimits")}</p>` : nothing}
    ${result.errors ? listing(t("results.errors"), result.errors.trimEnd()) : nothing}`;
}
