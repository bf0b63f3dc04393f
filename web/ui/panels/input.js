import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chooseFile } from "../dialog.js";
import { MOST_SEED } from "../examples.js";
import { iconButton } from "../icons.js";
import { historyButton, notSaved } from "./work-status.js";

/** @import { Attachment } from "../attachment.js" */
/** @import { Controller } from "../controller.js" */
/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** @param {Controller} controller */
function recipeFields({ task, examples, options, t }) {
  const { recipe } = examples.state;
  const ofTask = task.translator(options.lang);
  /** @type {(name: "size" | "seed", label: string, range?: { min: number, max: number }) => unknown} */
  const number = (name, label, range) =>
    html`<label>${label}<input type="number" name=${name} required min=${range?.min} max=${range?.max} .value=${`${recipe[name]}`}
      @input=${(/** @type {FieldEvent} */ { target }) => target.validity.valid && examples.choose({ [name]: target.valueAsNumber })}></label>`;
  return html`<div class="recipe">
    <label>${t("input.shape")}<select @change=${(/** @type {FieldEvent} */ { target }) => examples.choose({ shape: target.value })}>
      ${task.shapes?.map((shape) => html`<option value=${shape} .selected=${live(shape === recipe.shape)}>${ofTask(`shapes.${shape}`)}</option>`)}
    </select></label>
    ${number("size", ofTask("size"), task.size)}${number("seed", t("input.seed"), { min: 0, max: MOST_SEED })}
  </div>`;
}

/**
 * The button handles the click itself, as a sandboxed frame may not submit forms.
 *
 * @param {Controller} controller
 */
function newExampleButtons({ examples, t }) {
  const generate = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (/** @type {HTMLButtonElement} */ (event.target).form?.reportValidity()) examples.generate();
  };
  return html`<span class="row joined push"><button @click=${generate}>${t("input.newExample")}</button>
    ${iconButton("sliders", t("input.recipe"), () => examples.toggleChoosing(), { pressed: examples.state.choosing })}</span>`;
}

/** @param {Controller} controller */
function otherInputs(controller) {
  const { task, input, examples, t } = controller;
  const samples = task.samples.map(
    (sample, index) =>
      html`<button type="button" aria-label=${t("input.sample", { number: index + 1 })}
        @click=${() => controller.open(sample.input, { own: false })}>${index + 1}</button>`,
  );
  return html`<form class="examples">
    <div class="row">
      ${input.startingText ? html`<button type="button" @click=${() => input.backToStart()}>${t("input.reset")}</button>` : nothing}
      <span class="small" aria-hidden="true">${t("input.samples")}</span>${samples}
      ${task.generateFile ? newExampleButtons(controller) : nothing}
    </div>
    ${examples.state.choosing ? recipeFields(controller) : nothing}
  </form>`;
}

/** @param {Controller} controller */
const newStartOffer = ({ input, t }) =>
  html`<p class="message">${t("input.startChanged")}
    <button @click=${() => input.backToStart()}>${t("input.takeStart")}</button>
    <button @click=${() => input.keepOverStart()}>${t("input.keepMine")}</button></p>`;

/** @type {(controller: Controller, attachment: Attachment) => unknown} */
const attachmentCard = ({ input, options, t }, { name, blob, preview }) =>
  html`<div class="attachment">
    <strong>${name}</strong><span class="small">${t("input.attached", { kilobytes: Math.ceil(blob.size / 1000) })}</span>
    <pre>${preview}</pre>
    ${options.readonly ? nothing : html`<button @click=${() => input.detach()}>${t("input.detach")}</button>`}
  </div>`;

/**
 * What stands between the input and an answer.
 *
 * @param {Controller} controller
 */
export function problems(controller) {
  const { solver, input, state, t } = controller;
  const [{ error, failure }, { excerpt }] = [solver.state, state];
  if (!error)
    return failure ? html`<p class="message error">${t("input.failure", { reason: failure.message })}</p>` : nothing;
  const where = t("input.place", { line: error.line, column: error.column });
  const place = input.state.attachment
    ? html`<strong>${where}:</strong>`
    : html`<button class="link" @click=${() => input.editor.showError(true)}>${where}:</button>`;
  return html`<div class="message error">${place} ${controller.describe(error)}
    ${excerpt && html`<pre>${excerpt.before}<mark>${excerpt.found || " "}</mark>${excerpt.after}</pre>`}</div>`;
}

/** @param {Controller} controller */
function runRow(controller) {
  const { input, solver, t } = controller;
  const { busy, progress, stopped } = solver.state;
  const run = async () => {
    await controller.run();
    input.editor.showError();
  };
  return html`<div class="row run">
    <button class="primary" aria-keyshortcuts="Control+Enter Meta+Enter" title="Ctrl+Enter" @click=${run}>${t("input.run")}</button>
    <button aria-disabled=${!busy} @click=${() => busy && controller.stop()}>${t("input.stop")}</button>
    ${busy ? html`<progress aria-label=${t("input.working")} value=${progress ?? nothing}></progress>` : nothing}
    <span class="small" aria-live="polite">${stopped ? t("input.stopped") : nothing}</span>
  </div>`;
}

/** @param {Controller} controller */
export function inputPanel(controller) {
  const { input, options, copyAndSave, task, t } = controller;
  const { attachment, canUndo, canRedo } = input.state;
  const save = () => copyAndSave.save(`${task.id}.in`, input.blob);
  const editing = html`${iconButton("undo", t("input.undo"), () => input.undo(), { disabled: !canUndo || Boolean(attachment) })}
    ${iconButton("redo", t("input.redo"), () => input.redo(), { disabled: !canRedo || Boolean(attachment) })}
    ${historyButton(controller, input.name)}
    ${iconButton("open", t("input.openFile"), () => chooseFile((file) => controller.openFile(file)))}`;
  return html`<div class="card input">
    <div class="row head"><h2>${t("input.title")}</h2>${options.readonly ? nothing : editing}
      ${iconButton("save", t("input.saveInput"), save)}</div>
    ${options.readonly ? nothing : otherInputs(controller)}
    ${input.startChanged ? newStartOffer(controller) : nothing}
    ${attachment && attachmentCard(controller, attachment)}
    <div class="editor" ?hidden=${Boolean(attachment)}>${input.editor.dom}</div>
    ${notSaved(controller, input.isSaved, save)}
    <div id="problem" role="alert">${problems(controller)}</div>
    ${task.solve && controller.state.mode === "explore" ? runRow(controller) : nothing}
  </div>`;
}
