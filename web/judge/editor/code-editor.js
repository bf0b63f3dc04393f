// A CodeMirror editor for program text. It shows what it is given, and tells of what the student types.
import { defaultKeymap, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { difference } from "../../store/text.js";
import { insertLines } from "../../ui/insert-lines.js";
import { catalogue } from "../catalogue/index.js";
import { markedLines, setMarks } from "./marks.js";
import { theme } from "./theme.js";
import { typingAids } from "./typing.js";

/** @import { KeyBinding, ViewUpdate } from "@codemirror/view" */
/** @import { Language } from "../program.js" */
/** @import { Mark } from "./marks.js" */

/**
 * @typedef {object} Content
 * @property {string} text
 * @property {Language} language
 * @property {string} label
 * @property {"en" | "nb"} lang
 * @property {string} [name] Another name or language is another document, with an undo history of its own.
 * @property {string} [describedBy] the id of a hint about the keys
 * @property {Mark[]} [marks] The first is scrolled into view.
 */

const GRAMMARS = { c: cppLanguage, cpp: cppLanguage, python: pythonLanguage, javascript: javascriptLanguage };

/** Marks a change that came from outside, and so is no news to the owner. */
const given = Annotation.define();

/** @param {ViewUpdate} update */
const replacesAll = ({ changes, startState }) => changes.touchesRange(1, startState.doc.length - 1) === "cover";

export class CodeEditor {
  #wording = new Compartment();
  #view;
  #extensions;
  #readOnly;
  /** @type {Content | undefined} */
  #shown;

  /**
   * Without `onChange`, the text cannot be edited.
   *
   * @param {HTMLElement} parent It must be in its document or shadow root already.
   * @param {{ onChange?: (text: string, replacesAll: boolean) => void, keys?: KeyBinding[] }} [options]
   */
  constructor(parent, { onChange, keys = [] } = {}) {
    /** @param {ViewUpdate} update */
    function tell(update) {
      const isTyped = update.transactions.some((change) => change.docChanged && !change.annotation(given));
      if (isTyped) onChange?.(update.state.doc.toString(), update.startState.doc.length > 2 && replacesAll(update));
    }
    this.#readOnly = !onChange;
    this.#extensions = [
      [theme, lineNumbers(), highlightSpecialChars(), bracketMatching(), markedLines, search({ top: true })],
      [keymap.of([...keys, ...searchKeymap, ...defaultKeymap]), EditorView.updateListener.of(tell)],
      EditorState.readOnly.of(this.#readOnly),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      // CodeMirror would put a dropped file's text into the code. The owner opens it instead.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    ];
    this.#view = new EditorView({ parent });
  }

  /** @param {Content} content */
  show(content) {
    const [view, before] = [this.#view, this.#shown];
    const { text, language, name, label, lang, describedBy, marks = [] } = content;
    const wording = () => [
      EditorView.contentAttributes.of({
        "aria-label": label,
        tabindex: "0",
        ...(describedBy && { "aria-describedby": describedBy }),
      }),
      EditorState.phrases.of(catalogue[lang].phrases),
    ];
    this.#shown = content;
    const isAnother = before?.language !== language || before.name !== name;
    if (isAnother) {
      const aids = this.#readOnly ? [] : typingAids(language);
      const extensions = [GRAMMARS[language], aids, this.#extensions, this.#wording.of(wording())];
      view.setState(EditorState.create({ doc: text, extensions }));
    } else {
      if (before.label !== label || before.lang !== lang)
        view.dispatch({ effects: this.#wording.reconfigure(wording()) });
      this.#setText(text);
    }
    if (isAnother || before.text !== text || JSON.stringify(marks) !== JSON.stringify(before.marks ?? []))
      this.#mark(marks);
  }

  /** @param {number} line */
  goToLine(line) {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }

  /**
   * Changes only the part that differs, so that the cursor stays where it is. It can be undone.
   *
   * @param {string} text
   */
  #setText(text) {
    const { state } = this.#view;
    const [now, wanted] = [state.doc.toString(), state.toText(text).toString()];
    if (now !== wanted)
      this.#view.dispatch({
        changes: difference(now, wanted),
        annotations: [given.of(true), isolateHistory.of("full")],
      });
  }

  /** @param {Mark[]} marks */
  #mark(marks) {
    const first = marks.find(({ kind }) => kind !== "warning");
    const scroll = first ? [EditorView.scrollIntoView(this.#startOf(first.line), { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
  }

  /** @param {number} line */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}
