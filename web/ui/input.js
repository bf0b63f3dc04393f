// One task's input: the editor's text, or an attachment laid over it. Both are kept as a draft.
import { MOST_INPUT_BYTES } from "../engine/verbs.js";
import { attach, editableText } from "./attachment.js";
import { Editor } from "./editor.js";

/** @import { Attachment } from "./attachment.js" */
/** @import { Store } from "./store.js" */

export class Input {
  /** @type {Attachment | null} */
  attachment = null;
  editor;

  #store;
  #onChange;
  /** Counts changes, so that a file that was slow to read does not replace newer input. */
  #version = 0;

  /**
   * @param {ShadowRoot} root @param {Store} store @param {string} startingText
   * @param {{ onChange: (typed: boolean) => void, pastedName: () => string }} listeners
   */
  constructor(root, store, startingText, { onChange, pastedName }) {
    this.#store = store;
    this.#onChange = onChange;
    this.editor = new Editor(root, store.get("input") ?? startingText, {
      onChange: () => this.#changed(null, true),
      onTooLong: (parts) => this.open(new Blob(parts), pastedName()),
    });
  }

  /** As the engine takes it. */
  get value() {
    return this.attachment ?? this.editor.text;
  }

  get blob() {
    return this.attachment?.blob ?? new Blob([this.editor.text]);
  }

  /** Brings back the attachment of an earlier visit, and tells whether there was one. */
  async restore() {
    const file = await this.#store.getFile("attachment");
    const attachment = file && (await attach(file.blob, file.name).catch(() => null)); // it may have left the disk
    if (!attachment || this.#version > 0) return false;
    this.attachment = attachment;
    return true;
  }

  /** An edit from the picture, which is solved already. @param {string} text @param {boolean} continues */
  commit(text, continues) {
    this.editor.replace(text, continues);
    this.#keep(null);
  }

  /** @param {string} text */
  setText(text) {
    this.editor.replace(text);
    this.#changed(null);
  }

  /** @param {Blob} blob @param {string} name */
  async open(blob, name) {
    const version = ++this.#version;
    const content = (await editableText(blob)) ?? (await attach(blob, name));
    if (version !== this.#version) return;
    if (typeof content === "string") this.setText(content);
    else this.#changed(content);
  }

  /** The editor's text is still there underneath. */
  detach() {
    this.#changed(null);
  }

  /** @param {Attachment | null} attachment */
  #keep(attachment) {
    this.#version++;
    this.attachment = attachment;
    if (!attachment) this.#store.set("input", this.editor.text);
    const worthKeeping = attachment && attachment.blob.size <= MOST_INPUT_BYTES;
    this.#store.setFile("attachment", worthKeeping ? { name: attachment.name, blob: attachment.blob } : null);
  }

  /** @param {Attachment | null} attachment */
  #changed(attachment, typed = false) {
    this.#keep(attachment);
    this.#onChange(typed);
  }
}
