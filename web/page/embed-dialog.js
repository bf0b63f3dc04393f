// The Embed dialog: a teacher's choices, the snippet that they give, and a preview that can be typed in.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { translator } from "../catalogue/translate.js";
import { idFrom } from "../package/id.js";
import { isPackage, OPENED } from "../package/names.js";
import { EXTENSIONS } from "../store/names.js";
import { keptZip } from "../store/packages.js";
import { selectAll } from "../ui/dialog.js";
import { ATTRIBUTES, PANELS } from "../ui/options.js";
import { site } from "../ui/site.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/embedding/index.js";
import { attributesFor, settleChoices, USUAL_CHOICES } from "./embed-choices.js";
import { packIfShort } from "./link.js";
import { iframeSnippet, isLocalAddress, scriptSnippet, siteFolder } from "./snippet.js";

/** @import { NioTask } from "../ui/element.js" */
/** @import { PageController } from "./page-controller.js" */

/** An iframe is as high as its preview, with room for a message or a checked answer. */
const SPARE_HEIGHT = 80;
const HEIGHT_BEFORE_MEASURING = 900;

const newDraftName = () => Math.random().toString(36).slice(2, 10);

/**
 * A package's address as a snippet should give it. One in the site's folder goes along when the site is published.
 *
 * @param {string} name
 * @param {string} zipName For a package that was opened from a file.
 */
function packagePath(name, zipName) {
  if (name.startsWith(OPENED)) return `tasks/${idFrom(zipName)}.zip`;
  const folder = new URL(site.url ?? location.href).pathname;
  return name.startsWith(folder) ? name.slice(folder.length) : name;
}

/** The state of one opening of the dialog. */
class Embedding {
  #state = createState({ snippet: "", inputLeftOut: false, starter: false });
  state = this.#state.current;
  #page;
  #draft = newDraftName();
  #copied = false;
  #height = HEIGHT_BEFORE_MEASURING;
  #remaking = Promise.resolve();

  /**
   * @param {PageController} page
   * @param {string} task
   * @param {string} zipName
   */
  constructor(page, task, zipName) {
    const { input, shownProgram } = page.element;
    this.#page = page;
    this.task = task;
    this.zipName = zipName;
    this.subject = { isPackage: isPackage(task), program: shownProgram?.source.trim() ? shownProgram : null };
    this.preview = /** @type {NioTask} */ (document.createElement("nio-task"));
    this.#configurePreview();
    this.preview.input = input;
    this.preview.addEventListener("edit", () => this.#changed());
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height === 0 || this.#copied) return;
      this.#height = 20 * Math.ceil((contentRect.height + SPARE_HEIGHT) / 20);
      this.remake();
    }).observe(this.preview);
  }

  /** The choices are remembered for the next snippet, but not the one to give a program away. */
  get chosen() {
    const { settings, lang, element } = this.#page;
    const first = { ...USUAL_CHOICES, site: site.url ?? "", lang, mode: element.mode };
    return settleChoices({ ...first, ...settings.note("embed-choices"), starter: this.state.starter }, this.subject);
  }

  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  choose(name, value) {
    const { settings } = this.#page;
    if (name === "starter") this.#state.set({ starter: value === true });
    else settings.setNote("embed-choices", { ...settings.note("embed-choices"), [name]: value });
    this.#configurePreview();
    this.#changed();
  }

  noteCopied() {
    this.#copied = true;
  }

  /** Packing takes a moment, so each waits for the one before it. */
  remake() {
    this.#remaking = this.#remaking.then(() => this.#writeSnippet());
    return this.#remaking;
  }

  async #writeSnippet() {
    const [{ task }, { input }] = [this, this.preview];
    const { choices } = this.chosen;
    const fits = Boolean(await packIfShort(input));
    const [folder, path] = [siteFolder(`${choices.site}`), packagePath(task, this.zipName)];
    // The iframe's address is in the site's folder, and the element's page is not.
    const src = choices.kind === "iframe" ? path : URL.canParse(folder) ? new URL(path, folder).href : folder + path;
    const snippet = await (choices.kind === "script" ? scriptSnippet : iframeSnippet)({
      site: folder,
      attributes: {
        ...(isPackage(task) ? { src } : { task }),
        ...attributesFor(choices, this.subject),
        draft: this.#draft,
      },
      input: fits ? `${input}` : "",
      title: this.#page.state.titles[task]?.[choices.lang === "nb" ? "nb" : "en"] ?? task,
      height: this.#height,
    });
    this.#state.set({ snippet, inputLeftOut: !fits });
  }

  /** What is changed after a copy is another exercise, whose work is kept apart. */
  #changed() {
    if (this.#copied) this.#draft = newDraftName();
    this.#copied = false;
    this.remake();
  }

  #configurePreview() {
    /** @type {Record<string, string>} */
    const attributes = {
      [isPackage(this.task) ? "src" : "task"]: this.task,
      ...attributesFor(this.chosen.choices, this.subject),
      draft: "off",
    };
    for (const name of ATTRIBUTES)
      if (!(name in attributes)) this.preview.removeAttribute(name);
      else if (this.preview.getAttribute(name) !== attributes[name]) this.preview.setAttribute(name, attributes[name]);
  }
}

/**
 * @param {PageController} page
 * @param {Embedding} embedding
 */
function choiceFields({ lang }, embedding) {
  const t = translator(catalogue, lang);
  const { choices, settled } = embedding.chosen;
  const choose = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    embedding.choose(target.name, target.type === "checkbox" ? target.checked : target.value);

  /** @type {(name: "kind" | "lang" | "theme" | "mode" | "language", values: string[]) => unknown} */
  const select = (name, values) =>
    html`<label>${t(`${name}.title`)}<select name=${name} ?disabled=${name in settled}>${values.map(
      (value) =>
        html`<option value=${value} .selected=${live(value === choices[name])}>${t(`${name}.${value}`)}</option>`,
    )}</select></label>`;

  /** @type {(group: "panels" | "options", names: string[]) => unknown} */
  const checkboxes = (group, names) =>
    html`<fieldset><legend>${t(`${group}.title`)}</legend>${names.map(
      (name) =>
        html`<label><input type="checkbox" name=${name} .checked=${live(Boolean(choices[name]))} ?disabled=${name in settled}
          >${t(`${group}.${name}`)}</label>`,
    )}</fieldset>`;

  const reasons = [...new Set(Object.values(settled))].map((reason) => t(`settled.${reason}`));
  return html`<div class="choices" @input=${choose}>
    <div class="row">${select("kind", ["script", "iframe"])}${embedding.subject.isPackage ? nothing : select("mode", ["explore", "solve"])}</div>
    <div class="row">${select("lang", ["nb", "en"])}${select("theme", ["auto", "light", "dark"])}</div>
    ${checkboxes("panels", PANELS)}${checkboxes("options", ["readonly", "hints", "solution", "practice", "starter"])}
    ${select("language", ["any", ...Object.keys(EXTENSIONS)])}
    <p class="small" aria-live="polite">${reasons.join(" ")}</p>
    <label>${t("site")}<input name="site" type="url" value=${choices.site}></label>
  </div>`;
}

/** @param {PageController} page */
export async function embedDialog(page) {
  const { copyAndSave } = page;
  const t = translator(catalogue, page.lang);
  const task = page.state.route?.task ?? "";
  const zip = task.startsWith(OPENED) ? await keptZip(task) : null;
  const embedding = new Embedding(page, task, zip?.name ?? "");
  await embedding.remake();
  return () => {
    const [{ snippet, inputLeftOut }, { choices }] = [embedding.state, embedding.chosen];
    const folder = siteFolder(`${choices.site}`);
    const copy = () => {
      embedding.noteCopied();
      copyAndSave.copy(snippet);
    };
    return html`<div class="embed">
      <div class="choices">
        ${choiceFields(page, embedding)}
        ${!folder || isLocalAddress(folder) ? html`<p class="message">${t("localSite")}</p>` : nothing}
        ${zip ? html`<p class="message">${t("publishZip", { file: zip.name })}</p>` : nothing}
        ${inputLeftOut ? html`<p class="message">${t("inputLeftOut")}</p>` : nothing}
        <label>${t("snippet")}<textarea readonly rows="5" .value=${snippet} @focus=${selectAll}
          @copy=${() => embedding.noteCopied()}></textarea></label>
        <div><button class="primary" @click=${copy}>${page.t("copy")}</button></div>
      </div>
      <section class=${choices.kind} aria-label=${t("preview")}>${embedding.preview}</section>
    </div>`;
  };
}
