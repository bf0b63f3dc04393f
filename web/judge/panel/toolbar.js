// The row above the editor, with the language, the examples and files, and the row of buttons that run the program.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXTENSIONS, programName } from "../../store/names.js";
import { iconButton } from "../../ui/icons.js";
import { catalogue } from "../catalogue/index.js";
import { LANGUAGES, languageOf } from "../drafts.js";

/** @import { Action } from "../actions.js" */
/** @import { Language } from "../program.js" */
/** @import { PanelController } from "./controller.js" */

/** @param {PanelController} panel */
function chooseFile(panel) {
  const accept = Object.values(LANGUAGES).flatMap(({ extensions }) => extensions.map((end) => `.${end}`));
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: accept.join() });
  chooser.onchange = () => chooser.files?.[0] && panel.openFile(chooser.files[0]);
  chooser.click();
}

/** @param {PanelController} panel */
function exampleMenu(panel) {
  const { t, host, programs, program } = panel;
  const starter = `starter.${EXTENSIONS[program.language]}`;
  const groups = Object.keys(host.options.solution ? catalogue.en.folders : {}).flatMap((folder) => {
    const paths = Object.keys(programs).filter((path) => path.startsWith(`${folder}/`) && languageOf(path));
    const options = paths.map((path) => html`<option value=${path}>${path.slice(folder.length + 1)}</option>`);
    return paths.length > 0 ? html`<optgroup label=${t(`folders.${folder}`)}>${options}</optgroup>` : [];
  });
  const pick = (/** @type {{ target: HTMLSelectElement }} */ { target }) => panel.openExample(target.value);
  // The choice stays while the menu has the focus, so that the arrow keys can go on from it.
  const reset = (/** @type {{ target: HTMLSelectElement }} */ { target }) => Object.assign(target, { value: "" });
  return html`<select class="examples" aria-label=${t("editor.examples")} @change=${pick} @blur=${reset}>
    <option value="">${t("editor.choose")}</option>
    <option value=${starter}>${t("editor.starter")}</option>${groups}
  </select>`;
}

/**
 * What has taken the draft's place, and the way back.
 *
 * @param {PanelController} panel
 * @param {() => void} showHomework
 */
function wayBack(panel, showHomework) {
  const { t, host, program } = panel;
  const { replaced, handIn } = panel.state;
  if (handIn)
    return html`<div class="message row linked"><strong>${handIn.name}</strong>
      <button @click=${showHomework}>${t("editor.backToHomework")}</button>
      <button @click=${() => panel.showHandIn(null)}>${t("editor.closeLinked")}</button></div>`;
  if (host.linkedProgram)
    return html`<div class="message row linked">${t("editor.linked")}
      <button @click=${() => host.closeLinkedProgram()}>${t("editor.closeLinked")}</button>
      <button @click=${() => panel.replace(program)}>${t("editor.adoptLinked")}</button></div>`;
  if (replaced?.language !== program.language) return nothing;
  return html`<p class="small">${t("editor.replaced")}
    <button class="link" @click=${() => panel.replace(replaced)}>${t("editor.bringBack")}</button></p>`;
}

/**
 * @param {PanelController} panel
 * @param {() => void} showHomework
 */
export function toolbar(panel, showHomework) {
  const { t, host, program } = panel;
  const languages = Object.entries(LANGUAGES).map(
    ([id, { name }]) => html`<option value=${id} .selected=${live(id === program.language)}>${name}</option>`,
  );
  const choose = (/** @type {{ target: { value: Language } }} */ { target }) => panel.chooseLanguage(target.value);
  return html`<div class="row">
      <select aria-label=${t("editor.language")} @change=${choose}>${languages}</select>${exampleMenu(panel)}
      <span class="row push">
        ${host.linkedProgram || panel.state.handIn ? nothing : host.workStatus(programName(program.language))}
        <span class="row joined">
          ${iconButton("open", t("editor.open"), () => chooseFile(panel))}
          ${iconButton("save", t("editor.save"), () => panel.saveFile())}
          ${iconButton("table", t("editor.homework"), showHomework)}
        </span>
      </span>
    </div>
    ${wayBack(panel, showHomework)}`;
}

/** @param {PanelController} panel */
export function actionRow(panel) {
  const { t, program } = panel;
  /** @type {(name: Action | "step", style: string, press: () => void) => unknown} */
  const button = (name, style, press) =>
    html`<button class=${style} data-action=${name}
      @click=${(/** @type {MouseEvent} */ { detail: clicks }) => clicks > 1 || press()}>${t(`actions.${name}`)}</button>`;
  return html`<div class="row actions">
    ${button("input", "try", () => panel.start("input"))}
    ${button("tests", "primary", () => panel.start("tests"))}
    ${button("bug", "", () => panel.start("bug"))}
    ${program.language === "python" ? button("step", "", () => panel.stepThrough()) : nothing}
    <span id="leave-editor" class="small push">${t("editor.leave")}</span>
  </div>`;
}
