// One task's input: the editor's text, or an attachment laid over it. Both follow the store, which other tabs write too.
import { MOST_INPUT_BYTES } from "../engine/verbs.js";
import { deleteFile, readFile, writeFile } from "../store/files.js";
import { INPUT } from "../store/names.js";
import { fingerprint } from "../store/text.js";
import { attach, editableText } from "./attachment.js";
import { Editor } from "./editor.js";
import { createState, watch } from "./state.js";

/** @import { Work } from "../store/work.js" */
/** @import { Attachment } from "./attachment.js" */

/**
 * @typedef {object} Origin
 * @property {ShadowRoot} root
 * @property {Work} work
 * @property {string} startingText The teacher's, or empty.
 * @property {string} sample
 * @property {string} [linked] Input from a link. Edits to it are kept under a name of their own.
 * @property {boolean} keeps
 */

/**
 * What the input is when a task opens.
 *
 * @param {Omit<Origin, "root">} origin
 */
export function openingText({ work, startingText, sample, linked, keeps }) {
  const draft = keeps ? work.text(INPUT) : null;
  const isOldStart = draft !== null && fingerprint(draft) === work.note("start");
  return linked ?? (isOldStart ? null : draft) ?? (startingText || sample);
}

export class Input {
  #state;
  editor;
  #origin;
  #onChange;
  #stopFollowing;
  /** Counts changes, so that a file that was slow to read does not replace newer input. */
  #version = 0;
  /** The stored text and attachment that were last written or heard. */
  #known;
  #edited = false;

  /**
   * @param {Origin} origin
   * @param {{ onChange: (typed: boolean) => void, pastedName: () => string }} listeners
   */
  constructor(origin, { onChange, pastedName }) {
    this.#origin = origin;
    this.#onChange = onChange;
    this.isLinked = origin.linked !== undefined;
    /** Of its text in the work. */
    this.name = this.isLinked ? `link-${INPUT}` : INPUT;
    this.startingText = origin.startingText;
    this.editor = new Editor(origin.root, openingText(origin), {
      onChange: (replacesAll) => {
        this.#keepText(replacesAll ? { own: true } : null);
        onChange(true);
      },
      onTooLong: (parts) => this.open(new Blob(parts), pastedName()),
    });
    this.#state = createState({
      attachment: /** @type {Attachment | null} */ (null),
      attachmentSaved: true,
      fingerprint: fingerprint(this.editor.text),
      canUndo: false,
      canRedo: false,
    });
    this.state = this.#state.current;
    this.#known = { text: origin.work.text(INPUT), file: origin.work.note("attachment") };
    if (this.#isDraft && this.#known.text !== null && origin.work.note("start") === null) this.keepOverStart();
    this.#stopFollowing = watch(() => this.#isDraft && this.#follow());
  }

  /** As the engine takes it. */
  get value() {
    return this.state.attachment ?? this.editor.text;
  }

  get blob() {
    return this.state.attachment?.blob ?? new Blob([this.editor.text]);
  }

  get isSaved() {
    return this.state.attachment ? this.state.attachmentSaved : this.#origin.work.isSaved(this.name);
  }

  /** Whether the teacher has changed the starting input since the student began on theirs. */
  get startChanged() {
    const [start, then] = [this.startingText || this.#origin.sample, this.#origin.work.note("start")];
    const differs = this.state.fingerprint !== fingerprint(start) && this.#origin.work.text(INPUT) !== null;
    return this.#isDraft && then !== null && then !== fingerprint(this.startingText) && differs;
  }

  keepOverStart() {
    this.#origin.work.setNote("start", fingerprint(this.startingText));
  }

  backToStart() {
    this.keepOverStart();
    this.setText(this.startingText || this.#origin.sample, false);
  }

  /** Brings back the stored attachment, and tells whether there was one. */
  async restore() {
    const version = this.#version;
    const file = this.#isDraft && this.#known.file && (await readFile(this.#known.file.key));
    // It may have left the disk.
    const attachment = file && (await attach(file.blob, file.name).catch(() => null));
    if (!attachment || version !== this.#version) return false;
    this.#show(attachment);
    return true;
  }

  /**
   * An edit from the picture, which is solved already.
   *
   * @param {string} text
   * @param {boolean} joinsUndo
   */
  commit(text, joinsUndo) {
    this.editor.replace(text, joinsUndo);
    this.#keepText(null);
  }

  /**
   * @param {string} text
   * @param {boolean} own
   */
  setText(text, own) {
    this.editor.replace(text);
    this.#keepText({ own });
    this.#onChange(false);
  }

  /**
   * @param {Blob} blob
   * @param {string} name
   */
  async open(blob, name, own = true) {
    const version = ++this.#version;
    const content = (await editableText(blob)) ?? (await attach(blob, name));
    if (version !== this.#version) return;
    if (typeof content === "string") return this.setText(content, own);
    this.#show(content);
    this.#keepFile(content);
    this.#onChange(false);
  }

  /** The editor's text is still there underneath. */
  detach() {
    this.#show(null);
    this.#keepFile(null);
    this.#onChange(false);
  }

  undo() {
    if (!this.state.attachment) this.editor.undo();
  }

  redo() {
    if (!this.state.attachment) this.editor.redo();
  }

  destroy() {
    this.#stopFollowing();
    this.editor.destroy();
  }

  /** Whether this is the student's own input, which every view of the exercise shares. */
  get #isDraft() {
    return this.#origin.keeps && !this.isLinked;
  }

  /** @param {Attachment | null} attachment */
  #show(attachment) {
    const { text, canUndo, canRedo } = this.editor;
    const identity = attachment ? `${attachment.name} ${attachment.blob.size} ${attachment.preview}` : text;
    this.#version++;
    this.#state.set({ attachment, attachmentSaved: true, fingerprint: fingerprint(identity), canUndo, canRedo });
  }

  /** @param {{ own: boolean } | null} replacement Null for an edit. */
  #keepText(replacement) {
    const { work, keeps } = this.#origin;
    const { text } = this.editor;
    this.#show(null);
    if (!keeps) return;
    // Until the first edit, the stored text may be another than the one that was shown.
    const isFirst = !this.#edited && (this.isLinked || openingText(this.#origin) !== work.text(INPUT));
    if (isFirst && this.#isDraft) this.keepOverStart();
    if (replacement || isFirst) work.replace(this.name, text, replacement ?? {});
    else work.type(this.name, text);
    this.#edited = true;
    this.#known.text = text;
    this.#keepFile(null);
  }

  /** @param {Attachment | null} attachment */
  async #keepFile(attachment) {
    const { work } = this.#origin;
    if (!this.#isDraft || !work.store.keeps) return;
    if (this.#known.file) {
      deleteFile(this.#known.file.key);
      this.#known.file = null;
      work.setNote("attachment", null);
    }
    if (!attachment || attachment.blob.size > MOST_INPUT_BYTES) return;
    const { name, blob } = attachment;
    const note = { name, key: JSON.stringify([work.scope, work.task]), time: Date.now() };
    const written = await writeFile(note.key, { name, blob });
    if (attachment !== this.state.attachment) return;
    this.#known.file = written ? note : null;
    this.#state.set({ attachmentSaved: written && work.setNote("attachment", note) });
  }

  /** Shows what another view or tab has stored. Undo takes it back. */
  #follow() {
    const { work } = this.#origin;
    const [known, text, file] = [this.#known, work.text(INPUT), work.note("attachment")];
    const [newText, newFile] = [text !== null && text !== known.text, file?.time !== known.file?.time];
    this.#known = { text, file };
    if (!newText && !newFile) return;
    // Listeners are no part of what is watched.
    queueMicrotask(async () => {
      if (newText) this.editor.replace(text ?? "");
      this.#show(null);
      if (newFile) await this.restore();
      this.#onChange(true);
    });
  }
}
