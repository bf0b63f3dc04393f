// The row above the editor: the language, the examples, and opening and saving files.
import { html, nothing } from "lit-html";
import { iconButton } from "../ui/icons.js";
import { LANGUAGES, languageOf } from "./drafts.js";

/** @import { Language } from "./program.js" */

/**
 * @typedef {object} Tools
 * @property {import("./drafts.js").Drafts} drafts
 * @property {boolean} withExamples
 * @property {(language: Language, text?: string) => void} switchTo
 * @property {(file: File) => void} open
 * @property {() => void} save
 */

/** @param {(file: File) => void} open */
function chooseFile(open) {
  const accept = Object.values(LANGUAGES).flatMap(({ extensions }) => extensions.map((end) => `.${end}`));
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: accept.join() });
  chooser.onchange = () => chooser.files?.[0] && open(chooser.files[0]);
  chooser.click();
}

/** @param {import("./strings.js").Strings} t @param {Tools} tools */
function exampleMenu(t, { drafts, withExamples, switchTo }) {
  const paths = Object.keys(drafts.examples);
  const groups = Object.entries(t.folders).map(([folder, label]) => {
    const inFolder = paths.filter((path) => path.startsWith(`${folder}/`));
    const options = inFolder.map((path) => html`<option value=${path}>${path.slice(folder.length + 1)}</option>`);
    return options.length > 0 ? html`<optgroup label=${label}>${options}</optgroup>` : nothing;
  });
  /** @param {{ target: HTMLSelectElement }} event */
  function pick({ target }) {
    const language = languageOf(target.value);
    if (language) switchTo(language, drafts.examples[target.value]);
  }
  // The choice stays while the menu has the focus, so that the arrow keys can go on from it.
  const reset = (/** @type {{ target: HTMLSelectElement }} */ { target }) => Object.assign(target, { value: "" });
  return html`<select class="examples" aria-label=${t.examples} @change=${pick} @blur=${reset}>
    <option value="">${t.choose}</option><option value="starter.${drafts.extension}">${t.starter}</option>
    ${withExamples ? groups : nothing}
  </select>`;
}

/** @param {import("./strings.js").Strings} t @param {Tools} tools */
export function toolbar(t, tools) {
  const { drafts, switchTo, open, save } = tools;
  const languages = Object.entries(LANGUAGES).map(
    ([id, { name }]) => html`<option value=${id} .selected=${id === drafts.language}>${name}</option>`,
  );
  const choose = (/** @type {{ target: { value: Language } }} */ { target }) => switchTo(target.value);
  return html`<div class="row">
    <select aria-label=${t.language} @change=${choose}>${languages}</select>${exampleMenu(t, tools)}
    <span class="row joined push">${iconButton("open", t.open, () => chooseFile(open))}${iconButton("save", t.save, save)}</span>
  </div>`;
}
