import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../icons.js";

/** @import { Studio } from "../studio.js" */

/** A long list of solved Sudokus would take seconds to lay out. */
const MOST_SHOWN_LENGTH = 8200;

/** @param {Studio} studio */
function verdict(studio) {
  const { checked, verdict, strings: t } = studio;
  if (!checked) return nothing;
  return verdict
    ? html`<p class="message error"><strong>✗ ${t.wrong}:</strong> ${studio.word(verdict)}</p>`
    : html`<p class="message good"><strong>✓ ${t.right}</strong></p>`;
}

/** @param {Studio} studio */
function answerForm(studio) {
  const { solver, answer, strings: t } = studio;
  const lines = solver.result?.output.slice(0, MOST_SHOWN_LENGTH).trimEnd().split("\n").length ?? 1;
  const checkByEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || lines > 1) return;
    event.preventDefault();
    studio.check();
  };
  const type = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => studio.setAnswer(target.value);
  return html`<div class="row answer">
      <label>${t.yourAnswer}<textarea rows=${Math.min(lines, 9)} spellcheck="false" .value=${live(answer.slice(0, MOST_SHOWN_LENGTH))}
        @input=${type} @keydown=${checkByEnter}></textarea></label>
      <button @click=${() => studio.check()}>${t.check}</button>
    </div>
    <div aria-live="polite">${verdict(studio)}</div>`;
}

/** @param {Studio} studio */
export function outputPanel(studio) {
  const {
    solver: { result },
    practice,
    handover,
    task,
    strings: t,
  } = studio;
  const output = practice ? "" : (result?.output ?? "");
  const shown = output.slice(0, MOST_SHOWN_LENGTH).trimEnd();
  const long = shown.includes("\n");
  return html`<div class="card output">
    <div class="row head"><h2>${t.output} <span class="small">${result && t.took(result.ms)}</span></h2>
      <button aria-pressed=${practice} @click=${() => studio.setPractice(!practice)}>${t.practise}</button>
      ${iconButton("copy", t.copyOutput, () => handover.copy(output), { disabled: !output })}
      ${iconButton("save", t.saveOutput, () => handover.save(`${task.id}.ans`, new Blob([output])), { disabled: !output })}
    </div>
    <output role="status" aria-label=${t.output} class=${practice ? "small" : `result ${long ? "long" : ""}`}
      tabindex=${long ? 0 : nothing}>${practice ? t.hidden : shown}</output>
    ${output.length > MOST_SHOWN_LENGTH ? html`<p class="small">${t.moreLines}</p>` : nothing}
    <div aria-live="polite">${result?.notices.map((notice) => html`<p class="message"><strong>${t.notice}:</strong> ${studio.word(notice)}</p>`)}</div>
    ${practice || studio.answer || studio.checked ? answerForm(studio) : nothing}
  </div>`;
}
