// The input editor. Its undo history is the only one: an edit on the picture arrives here as a change of text.
import {
  cursorDocEnd,
  cursorDocStart,
  cursorPageDown,
  cursorPageUp,
  history,
  historyKeymap,
  insertNewline,
  isolateHistory,
  redo,
  redoDepth,
  selectAll,
  selectDocEnd,
  selectDocStart,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { difference } from "../store/text.js";
import { MOST_EDITOR_LENGTH } from "./editor-limit.js";
import { insertLines } from "./insert-lines.js";

/** @import { Text } from "@codemirror/state" */
/** @import { Message } from "../engine/types.js" */

/** The browser handles the other keys. CodeMirror's standard keymap would bring in its parser, a twentieth of the page. */
const KEYS = [
  { key: "Mod-Enter", run: () => true }, // runs, further up
  { key: "Enter", run: insertNewline, shift: insertNewline },
  { key: "Mod-a", run: selectAll },
  { key: "Mod-Home", mac: "Cmd-ArrowUp", run: cursorDocStart, shift: selectDocStart },
  { key: "Mod-End", mac: "Cmd-ArrowDown", run: cursorDocEnd, shift: selectDocEnd },
  { key: "PageUp", run: cursorPageUp },
  { key: "PageDown", run: cursorPageDown },
];

/** Underlines what a message found, or the last character before a missing number. @param {Text} doc @param {Message} message */
function underline(doc, { line, column, params }) {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const from = start + [...text].slice(0, column - 1).join("").length;
  const to = Math.min(from + (params.found?.trim().length ?? 0), start + text.length);
  const end = doc.sliceString(0, from).trimEnd().length;
  const range = to > from ? [from, to] : [end - 1, end];
  return range[0] < 0 ? [] : [Decoration.mark({ class: "cm-error" }).range(range[0], range[1])];
}

/** @type {import("@codemirror/state").StateEffectType<Message | null>} */
const setError = StateEffect.define();

const errorMark = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((other) => other.is(setError));
    if (effect) return Decoration.set(effect.value ? underline(newDoc, effect.value) : []);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #settings = new Compartment();
  #applied = "";
  #replacing = false;

  /**
   * @param {ShadowRoot} root
   * @param {string} text
   * @param {{ onChange: (replacesAll: boolean) => void, onTooLong: (parts: string[]) => void }} handlers
   *   For the user's own typing, pasting and undoing.
   */
  constructor(root, text, { onChange, onTooLong }) {
    /** Caught before CodeMirror spends seconds on cutting it into lines. @param {ClipboardEvent} event @param {EditorView} view */
    function paste(event, { state }) {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      const { from, to } = state.selection.main;
      if (state.readOnly || state.doc.length - (to - from) + pasted.length <= MOST_EDITOR_LENGTH) return false;
      onTooLong([state.sliceDoc(0, from), pasted, state.sliceDoc(to)]);
      return true;
    }
    /** The same for text that comes another way, such as by dragging. @param {import("@codemirror/state").Transaction} change */
    function divertIfTooLong(change) {
      if (
        !change.isUserEvent("input") ||
        change.newDoc.length <= Math.max(MOST_EDITOR_LENGTH, change.startState.doc.length)
      )
        return change;
      onTooLong([change.newDoc.toString()]);
      return [];
    }
    this.#view = new EditorView({
      root,
      doc: text,
      extensions: [
        [lineNumbers(), history(), errorMark, EditorState.transactionFilter.of(divertIfTooLong), this.#settings.of([])],
        keymap.of([...KEYS, ...historyKeymap]),
        EditorView.domEventHandlers({ beforeinput: insertLines }),
        // Dropped files are opened further up.
        EditorView.domEventHandlers({ paste, drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, startState: { selection, doc } }) => {
          if (docChanged && !this.#replacing) onChange(selection.main.to - selection.main.from === doc.length);
        }),
      ],
    });
  }

  get dom() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get canUndo() {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo() {
    return redoDepth(this.#view.state) > 0;
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /** @param {{ label: string, readonly: boolean, invalid: boolean }} settings */
  configure(settings) {
    if (this.#applied === JSON.stringify(settings)) return;
    this.#applied = JSON.stringify(settings);
    const attributes = {
      "aria-label": settings.label,
      "aria-invalid": `${settings.invalid}`,
      "aria-describedby": "problem",
      tabindex: "0",
    };
    const extensions = [EditorState.readOnly.of(settings.readonly), EditorView.contentAttributes.of(attributes)];
    this.#view.dispatch({ effects: this.#settings.reconfigure(extensions) });
  }

  /** @param {string} text @param {boolean} [joinsUndo] Undone together with the change before, as in one brush stroke. */
  replace(text, joinsUndo = false) {
    const changes = difference(this.text, this.#view.state.toText(text).toString());
    // The history always joins a composition to the change before it.
    const grouping = joinsUndo ? { userEvent: "input.type.compose" } : { annotations: isolateHistory.of("before") };
    this.#replacing = true;
    this.#view.dispatch({ changes, ...grouping });
    this.#replacing = false;
  }

  /** @param {Message | null} error */
  markError(error) {
    this.#view.dispatch({ effects: setError.of(error) });
  }

  /** Scrolls to the underline, and with `select` puts the cursor there. */
  showError(select = false) {
    const { value, from: anchor, to: head } = this.#view.state.field(errorMark).iter();
    if (!value) return;
    this.#view.dispatch(
      select ? { selection: { anchor, head }, scrollIntoView: true } : { effects: EditorView.scrollIntoView(anchor) },
    );
    if (select) this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}
