import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../icons.js";
import { savingWarning } from "./work-status.js";

/** @import { Controller } from "../controller.js" */

/** A long list of solved Sudokus would take seconds to lay out. */
const MOST_SHOWN_LENGTH = 8200;

/** @param {Controller} controller */
function verdictLine(controller) {
  const { practice, t } = controller;
  if (!practice.verdict) return nothing;
  const { fault } = practice.verdict;
  return fault
    ? html`<p class="message error"><strong>✗ ${t("practice.wrong")}:</strong> ${controller.describe(fault)}</p>`
    : html`<p class="message good"><strong>✓ ${t("practice.right")}</strong></p>`;
}

/** @param {Controller} controller */
function answerForm(controller) {
  const { solver, practice, t } = controller;
  const lines = solver.state.result?.output.slice(0, MOST_SHOWN_LENGTH).trimEnd().split("\n").length ?? 1;
  const checkByEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || lines > 1) return;
    event.preventDefault();
    practice.submit();
  };
  const type = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => practice.type(target.value);
  return html`<div class="row answer">
      <label>${t("practice.yourAnswer")}<textarea rows=${Math.min(lines, 9)} spellcheck="false" .value=${live(practice.answer)}
        @input=${type} @keydown=${checkByEnter}></textarea></label>
      <button @click=${() => practice.submit()}>${t("practice.check")}</button>
    </div>
    <div aria-live="polite">${verdictLine(controller)}</div>
    ${savingWarning(controller, practice.name)}`;
}

/**
 * One button hides and reveals, so that the focus stays on it.
 *
 * @param {Controller} controller
 */
const practiceButton = ({ practice, answerHidden, t }) =>
  html`<button aria-disabled=${answerHidden && !practice.canReveal} @click=${() => (answerHidden ? practice.reveal() : practice.hide())}
    >${t(answerHidden ? "practice.reveal" : "practice.practise")}</button>`;

/** @param {Controller} controller */
function notices(controller) {
  const { solver, t } = controller;
  return solver.state.result?.notices.map(
    (notice) => html`<p class="message"><strong>${t("output.notice")}:</strong> ${controller.describe(notice)}</p>`,
  );
}

/** @param {Controller} controller */
export function outputPanel(controller) {
  const { solver, practice, player, state, answerHidden, methodHidden, copyAndSave, task, t } = controller;
  const { result } = solver.state;
  const stillToCome = state.presenting && !methodHidden && player.state.step < player.state.last;
  const title = t(state.mode === "solve" ? "output.rightAnswer" : "output.title");
  const output = answerHidden || stillToCome ? "" : (result?.output ?? "");
  const shown = output.slice(0, MOST_SHOWN_LENGTH).trimEnd();
  const long = shown.includes("\n");
  const whyHidden = `${t("practice.hidden")}${practice.canReveal ? "" : ` ${t("practice.tryFirst")}`}`;
  const took =
    result && state.mode === "explore" ? t("output.took", { ms: result.ms < 1 ? 0 : Math.round(result.ms) }) : "";
  return html`<div class="card output">
    <div class="row head"><h2>${title} <span class="small">${took}</span></h2>
      ${practiceButton(controller)}
      ${iconButton("copy", t("output.copyOutput"), () => copyAndSave.copy(output), { disabled: !output })}
      ${iconButton("save", t("output.saveOutput"), () => copyAndSave.save(`${task.id}.ans`, new Blob([output])), { disabled: !output })}
    </div>
    <output role="status" aria-label=${title} class=${answerHidden ? "small" : `result ${long ? "long" : ""}`}
      tabindex=${long ? 0 : nothing}>${answerHidden ? whyHidden : shown}</output>
    ${output.length > MOST_SHOWN_LENGTH ? html`<p class="small">${t("output.moreLines")}</p>` : nothing}
    <div aria-live="polite">${notices(controller)}</div>
    ${practice.takesAnswer ? answerForm(controller) : nothing}
  </div>`;
}
