// Copying and saving. A frame may forbid either, and a blocked download says nothing, so each has a way round:
// a dialog with the content, for the user to copy by hand.
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { MOST_EDITOR_LENGTH } from "./editor.js";

/** @import { Strings } from "./strings.js" */

const TOAST_MS = { plain: 2500, withWayRound: 12_000 };

/** @param {Element | undefined} element */
export const openAsModal = (element) =>
  queueMicrotask(
    () => element instanceof HTMLDialogElement && element.isConnected && !element.open && element.showModal(),
  );

export class Handover {
  /** @type {{ name: string, blob: Blob } | "copied" | null} */
  #toast = null;
  /** @type {{ text?: string, image?: string } | null} */
  #shown = null;
  #timer = 0;
  #url = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell("copied", TOAST_MS.plain);
    } catch {
      this.#show({ text });
    }
  }

  /** @param {string} name @param {Blob} blob */
  save(name, blob) {
    URL.revokeObjectURL(this.#url);
    this.#url = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href: this.#url, download: name }).click();
    this.#tell({ name, blob }, TOAST_MS.withWayRound);
  }

  /** @param {{ name: string, blob: Blob } | "copied" | null} toast @param {number} [ms] */
  #tell(toast, ms) {
    clearTimeout(this.#timer);
    this.#toast = toast;
    if (toast) this.#timer = window.setTimeout(() => this.#tell(null), ms);
    this.#onChange();
  }

  /** @param {{ text?: string, image?: string } | null} shown */
  #show(shown) {
    this.#shown = shown;
    this.#tell(null);
  }

  /** @param {Blob} blob */
  async #showFile(blob) {
    if (blob.type === "image/png") this.#show({ image: this.#url });
    else this.#show(blob.size <= MOST_EDITOR_LENGTH && !blob.type.includes("zip") ? { text: await blob.text() } : {});
  }

  /** @param {Strings} t */
  #dialog(t) {
    const { text, image } = this.#shown ?? {};
    const select = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => target.select();
    let content = html`<p>${t.saveElsewhere}</p>`;
    if (image) content = html`<p>${t.saveImageByHand}</p><img src=${image} alt=${t.picture}>`;
    if (text !== undefined)
      content = html`<label>${t.copyByHand}<textarea readonly rows="8" .value=${text} @focus=${select}></textarea></label>`;
    return html`<dialog ${ref(openAsModal)} aria-label=${t.byHand} @close=${() => this.#show(null)}>
      ${content}<div class="row end"><button @click=${closeDialog}>${t.close}</button></div>
    </dialog>`;
  }

  /** @param {Strings} t */
  render(t) {
    const toast = this.#toast;
    const saved =
      toast &&
      toast !== "copied" &&
      html`${t.saving(toast.name)}
      <button @click=${() => this.#showFile(toast.blob)}>${t.noDownload}</button>`;
    return html`<div class="toast" aria-live="polite">${toast && html`<p>${saved || t.copied}</p>`}</div>
      ${this.#shown && this.#dialog(t)}`;
  }

  destroy() {
    clearTimeout(this.#timer);
    URL.revokeObjectURL(this.#url);
  }
}

/** @param {{ target: Element }} event */
export const closeDialog = ({ target }) => target.closest("dialog")?.close();
