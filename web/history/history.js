// Earlier versions: the list, with a way back to each, and the zip of all work.
import css from "bundle:./history.css";
import { html, nothing } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { ArchiveError, MOST_ARCHIVE_BYTES, unzipWork, zipWork } from "../store/archive.js";
import { EXTENSIONS, programName } from "../store/names.js";
import { PAGE_SCOPE } from "../store/site-store.js";
import { MOST_HISTORY_LENGTH, MOST_VERSIONS } from "../store/versions.js";
import { addStyles } from "../ui/add-styles.js";
import { CopyAndSave } from "../ui/copy-and-save.js";
import { chooseFile } from "../ui/dialog.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";
import { entriesFor, kindOf } from "./entries.js";

/** @import { Controller } from "../ui/controller.js" */
/** @import { Entry, Kind } from "./entries.js" */

/** Enough to tell the versions apart. The whole text is restored or saved. */
const MOST_SHOWN_LENGTH = 3000;

/** @param {string} name */
const languageOf = (name) => Object.keys(EXTENSIONS).find((language) => name.endsWith(programName(language)));

export class History {
  #state = createState({
    /** How it went to open a zip. */
    opened: /** @type {{ count: number, saved: boolean } | ArchiveError | null} */ (null),
  });
  #controller;
  #firstKind;
  /** Its own, as a modal dialog covers the element's. */
  #copyAndSave = new CopyAndSave();

  /**
   * @param {Controller} controller
   * @param {{ name: string, zip?: Blob }} request The text that it was opened beside, and a zip to open at once.
   */
  constructor(controller, { name, zip }) {
    this.#controller = controller;
    this.#firstKind = kindOf(name);
    addStyles(controller.root, css);
    if (zip) this.#openZip(zip);
  }

  get #t() {
    return translator(catalogue, this.#controller.options.lang);
  }

  /** @param {Blob} zip */
  async #openZip(zip) {
    try {
      if (zip.size > MOST_ARCHIVE_BYTES) throw new ArchiveError("huge");
      this.#state.set({ opened: unzipWork(this.#controller.work.store, new Uint8Array(await zip.arrayBuffer())) });
    } catch (error) {
      this.#state.set({ opened: error instanceof ArchiveError ? error : new ArchiveError("other") });
    }
  }

  #saveZip() {
    const zip = new Blob([zipWork(this.#controller.work.store)], { type: "application/zip" });
    this.#copyAndSave.save(`nio-playground-${new Date().toLocaleDateString("sv")}.zip`, zip);
  }

  /** @param {Entry} entry */
  #restore({ kind, name, text }) {
    const controller = this.#controller;
    if (kind === "programs") {
      controller.program.open(text, languageOf(name));
      controller.setMode("solve");
    } else if (kind === "answers") controller.practice.type(text, { replacing: true });
    else controller.open(text);
    controller.showHistory(null);
  }

  /** @param {Entry} entry */
  #canRestore({ kind, current }) {
    const { options, input, program } = this.#controller;
    if (kind === "programs") return options.panels.has("judge") && (!current || program.state.linked !== null);
    return !(kind === "inputs" && options.readonly) && (!current || input.isLinked);
  }

  /** @param {Entry} entry */
  #facts({ name, scope, score, current }) {
    const [t, language] = [this.#t, languageOf(name)];
    const place = scope === PAGE_SCOPE ? t("onPage") : t("elsewhere", { place: scope.replace(/^frame\.|#.*/s, "") });
    return [
      language && t(`languages.${language}`),
      score && t("score", score),
      name.startsWith("link-") && t("fromLink"),
      name.startsWith("test-") && t("ownTest"),
      scope !== this.#controller.work.scope && place,
      current && t("current"),
    ].filter(Boolean);
  }

  /** @param {Entry} entry */
  #item(entry) {
    const [t, { text, time, name }] = [this.#t, entry];
    const when = time
      ? new Date(time).toLocaleString(t("locale"), { dateStyle: "medium", timeStyle: "medium" })
      : t("undated");
    const save = () =>
      this.#copyAndSave.save(`${this.#controller.task.id}-${name}`, new Blob([text], { type: "text/plain" }));
    return html`<li>
      <div class="row"><strong>${when}</strong><span class="small">${this.#facts(entry).join(" · ")}</span>
        <span class="row push">
          ${this.#canRestore(entry) ? html`<button @click=${() => this.#restore(entry)}>${t("restore")}</button>` : nothing}
          <button @click=${save}>${t("save")}</button></span></div>
      <pre tabindex="0" role="group" aria-label=${when}>${text.slice(0, MOST_SHOWN_LENGTH).trimEnd()}${text.length > MOST_SHOWN_LENGTH ? "…" : ""}</pre>
    </li>`;
  }

  #lists() {
    const entries = entriesFor(this.#controller.work);
    if (entries.length === 0) return html`<p>${this.#t("none")}</p>`;
    const kinds = new Set(/** @type {Kind[]} */ ([this.#firstKind, "programs", "inputs", "answers"]));
    return [...kinds].map((kind) => {
      const items = entries.filter((entry) => entry.kind === kind).map((entry) => this.#item(entry));
      return items.length > 0 ? html`<h3>${this.#t(`kinds.${kind}`)}</h3><ol>${items}</ol>` : nothing;
    });
  }

  #zipOutcome() {
    const [t, { opened }] = [this.#t, this.#state.current];
    if (!opened) return nothing;
    if (opened instanceof ArchiveError)
      return html`<p class="message error">${t(`zipErrors.${opened.reason}`, { megabytes: MOST_ARCHIVE_BYTES / 1e6 })}</p>`;
    const { count, saved } = opened;
    return html`<p class="message ${saved ? "good" : "error"}">${t(saved ? "opened" : "openedUnsaved", { count })}</p>`;
  }

  render() {
    const t = this.#t;
    return html`<div class="row">
        <button @click=${() => this.#saveZip()}>${t("saveAll")}</button>
        <button @click=${() => chooseFile((zip) => this.#openZip(zip), ".zip")}>${t("openAll")}</button>
      </div>
      <div role="status">${this.#zipOutcome()}</div>
      <div class="versions">${this.#lists()}</div>
      <p class="small">${t("bound", { versions: MOST_VERSIONS, characters: MOST_HISTORY_LENGTH })}</p>
      ${this.#copyAndSave.render(this.#controller.t)}`;
  }
}
