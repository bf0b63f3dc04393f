import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../icons.js";

/** @import { Attachment } from "../attachment.js" */
/** @import { Studio } from "../studio.js" */
/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** @param {Studio} studio */
function chooseFile(studio) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.[0] && studio.open(picker.files[0], picker.files[0].name);
  picker.click();
}

/** @param {Studio} studio */
function recipeFields({ task, recipe, options, strings: t }) {
  const text = task.translator(options.lang);
  const number = (
    /** @type {"size" | "seed"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ min,
    /** @type {number} */ max,
  ) =>
    html`<label>${label}<input type="number" name=${name} required min=${min} max=${max} .value=${`${recipe[name]}`}
      @input=${(/** @type {FieldEvent} */ { target }) => target.validity.valid && Object.assign(recipe, { [name]: target.valueAsNumber })}></label>`;
  return html`<div class="recipe">
    <label>${t.shape}<select @change=${(/** @type {FieldEvent} */ { target }) => Object.assign(recipe, { shape: target.value })}>
      ${task.shapes.map((shape) => html`<option value=${shape} .selected=${live(shape === recipe.shape)}>${text(`shapes.${shape}`)}</option>`)}
    </select></label>
    ${number("size", text("size"), task.size.min, task.size.max)}${number("seed", t.seed, 0, 2 ** 32 - 1)}
  </div>`;
}

/** @param {Studio} studio */
function examples(studio) {
  const { task, setting, strings: t } = studio;
  const toggleRecipe = () => {
    studio.choosingRecipe = !studio.choosingRecipe;
    studio.update();
  };
  const generate = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (/** @type {HTMLButtonElement} */ (event.target).form?.reportValidity()) studio.generate();
  };
  // The button handles the click itself, as a sandboxed frame may not submit forms.
  return html`<form class="examples">
    <div class="row">
      ${setting.startingText ? html`<button type="button" @click=${() => studio.open(studio.startingText)}>${t.reset}</button>` : nothing}
      <span class="small" aria-hidden="true">${t.samples}</span>
      ${task.samples.map(
        ({ input }, index) =>
          html`<button type="button" aria-label=${t.sample(index + 1)} @click=${() => studio.open(input)}>${index + 1}</button>`,
      )}
      <span class="row joined push"><button @click=${generate}>${t.newExample}</button>
      ${iconButton("sliders", t.recipe, toggleRecipe, { pressed: studio.choosingRecipe })}</span>
    </div>
    ${studio.choosingRecipe ? recipeFields(studio) : nothing}
  </form>`;
}

/** @param {Studio} studio @param {Attachment} attachment */
const attachmentCard = ({ input, options, strings: t }, { name, blob, preview }) =>
  html`<div class="attachment">
    <strong>${name}</strong><span class="small">${t.attached(blob.size)}</span>
    <pre>${preview}</pre>
    ${options.readonly ? nothing : html`<button @click=${() => input.detach()}>${t.detach}</button>`}
  </div>`;

/** What stands between the input and an answer. @param {Studio} studio */
export function problems(studio) {
  const {
    solver: { error, failure },
    input,
    excerpt,
    strings: t,
  } = studio;
  if (!error) return failure ? html`<p class="message error">${t.failure(failure)}</p>` : nothing;
  const place = input.attachment
    ? html`<strong>${t.place(error)}:</strong>`
    : html`<button class="link" @click=${() => input.editor.showError(true)}>${t.place(error)}:</button>`;
  return html`<div class="message error">${place} ${studio.word(error)}
    ${excerpt && html`<pre>${excerpt.before}<mark>${excerpt.found || " "}</mark>${excerpt.after}</pre>`}</div>`;
}

/** @param {Studio} studio */
export function inputPanel(studio) {
  const {
    input,
    solver,
    options: { readonly },
    task,
    strings: t,
  } = studio;
  const { editor, attachment } = input;
  const run = async () => {
    await studio.run();
    editor.showError();
  };
  const editing = html`${iconButton("undo", t.undo, () => editor.undo(), { disabled: !editor.canUndo || Boolean(attachment) })}
    ${iconButton("redo", t.redo, () => editor.redo(), { disabled: !editor.canRedo || Boolean(attachment) })}
    ${iconButton("open", t.openFile, () => chooseFile(studio))}`;
  return html`<div class="card input">
    <div class="row head"><h2>${t.input}</h2>${readonly ? nothing : editing}
      ${iconButton("save", t.saveInput, () => studio.handover.save(`${task.id}.in`, input.blob))}</div>
    ${readonly ? nothing : examples(studio)}
    ${attachment && attachmentCard(studio, attachment)}
    <div class="editor" ?hidden=${Boolean(attachment)}>${editor.dom}</div>
    <div id="problem" role="alert">${problems(studio)}</div>
    <div class="row">
      <button class="primary" aria-keyshortcuts="Control+Enter Meta+Enter" title="Ctrl+Enter" @click=${run}>${t.run}</button>
      <button aria-disabled=${!solver.busy} @click=${() => solver.busy && studio.stop()}>${t.stop}</button>
      ${solver.busy ? html`<progress aria-label=${t.working} value=${solver.progress ?? nothing}></progress>` : nothing}
      <span class="small" aria-live="polite">${solver.stopped ? t.stopped : nothing}</span>
    </div>
  </div>`;
}
