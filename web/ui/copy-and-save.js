// Copying and saving. A frame may forbid either, and a blocked download says nothing, so each has a way round:
// a dialog with the content, for the user to copy by hand.
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { closeDialog, openAsModal, selectAll } from "./dialog.js";
import { MOST_EDITOR_LENGTH } from "./editor-limit.js";
import { createState } from "./state.js";

/** @typedef {import("./controller.js").Controller["t"]} Translate */
/** @typedef {{ name: string, blob: Blob } | "copied" | null} Toast */

const TOAST_MS = { plain: 2500, withWayRound: 12_000 };

export class CopyAndSave {
  #state = createState({
    toast: /** @type {Toast} */ (null),
    byHand: /** @type {{ text?: string, image?: string } | null} */ (null),
  });
  #timer = 0;
  #url = "";

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell("copied", TOAST_MS.plain);
    } catch {
      this.#state.set({ byHand: { text }, toast: null });
    }
  }

  /**
   * @param {string} name
   * @param {Blob} blob
   */
  save(name, blob) {
    URL.revokeObjectURL(this.#url);
    this.#url = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href: this.#url, download: name }).click();
    this.#tell({ name, blob }, TOAST_MS.withWayRound);
  }

  /**
   * @param {Toast} toast
   * @param {number} ms
   */
  #tell(toast, ms) {
    clearTimeout(this.#timer);
    this.#state.set({ toast });
    this.#timer = window.setTimeout(() => this.#state.set({ toast: null }), ms);
  }

  /** @param {Blob} blob */
  async #showFile(blob) {
    const isText = blob.size <= MOST_EDITOR_LENGTH && !blob.type.includes("zip");
    if (blob.type === "image/png") this.#state.set({ byHand: { image: this.#url }, toast: null });
    else this.#state.set({ byHand: isText ? { text: await blob.text() } : {}, toast: null });
  }

  /** @param {Translate} t */
  #dialog(t) {
    const { text, image } = this.#state.current.byHand ?? {};
    let content = html`<p>${t("saving.saveElsewhere")}</p>`;
    if (image) content = html`<p>${t("saving.saveImageByHand")}</p><img src=${image} alt=${t("picture.title")}>`;
    if (text !== undefined)
      content = html`<label>${t("saving.copyByHand")}<textarea readonly rows="8" .value=${text} @focus=${selectAll}></textarea></label>`;
    return html`<dialog ${ref(openAsModal)} aria-label=${t("saving.byHand")} @close=${() => this.#state.set({ byHand: null })}>
      ${content}<div class="row end"><button @click=${closeDialog}>${t("dialog.close")}</button></div>
    </dialog>`;
  }

  /**
   * A modal dialog covers all else, so while one is open this belongs inside it.
   *
   * @param {Translate} t
   */
  render(t) {
    const { toast, byHand } = this.#state.current;
    const saved =
      toast &&
      toast !== "copied" &&
      html`${t("saving.now", { name: toast.name })}
      <button @click=${() => this.#showFile(toast.blob)}>${t("saving.noDownload")}</button>`;
    return html`<div class="toast" aria-live="polite">${toast && html`<p>${saved || t("saving.copied")}</p>`}</div>
      ${byHand && this.#dialog(t)}`;
  }

  destroy() {
    clearTimeout(this.#timer);
    URL.revokeObjectURL(this.#url);
  }
}
