// A CodeMirror editor for program text, with highlighting and marked lines.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { Language } from "./program.js" */
/** @import { Problem } from "./sandboxed/outcome.js" */

const GRAMMARS = { c: cppLanguage, cpp: cppLanguage, python: pythonLanguage, javascript: javascriptLanguage };

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "light-dark(#7b2d9b, #d9a7f5)" },
  { tag: [tags.typeName, tags.className], color: "light-dark(#00628a, #7fd0f0)" },
  { tag: [tags.string, tags.character], color: "light-dark(#1c6b35, #9fdc9f)" },
  { tag: [tags.number, tags.bool, tags.null], color: "light-dark(#9c4200, #ffbb80)" },
  { tag: tags.comment, color: "light-dark(#5a6270, #a5adbd)", fontStyle: "italic" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", maxHeight: "inherit" },
  ".cm-scroller": { overflow: "auto" },
  ".cm-content": { caretColor: "currentColor" },
  ".cm-gutters": { background: "var(--card)", border: "none", color: "light-dark(#5a6270, #a5adbd)" },
  ".cm-problem": { background: "#e5484d1f", boxShadow: "inset 3px 0 #e5484d" },
  ".cm-problem::after": {
    content: "attr(data-problem)",
    display: "block",
    contain: "inline-size", // so that it wraps, and does not widen the code
    whiteSpace: "pre-wrap",
    color: "light-dark(#a3161c, #ffb3b3)",
  },
});

/** @type {import("@codemirror/state").StateEffectType<Problem[]>} */
const setProblems = StateEffect.define();

const problemLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const problems = effects.find((effect) => effect.is(setProblems))?.value;
    if (!problems) return docChanged ? Decoration.none : marks;
    const firstOfEachLine = new Map(problems.toReversed().map(({ line, message }) => [line, message]));
    const lines = [...firstOfEachLine].filter(([line]) => line >= 1 && line <= newDoc.lines);
    /** @param {string} message */
    const mark = (message) => Decoration.line({ class: "cm-problem", attributes: { "data-problem": message } });
    return Decoration.set(
      lines.map(([line, message]) => mark(message).range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab moves the focus, as everywhere else. Ctrl+] and Ctrl+[ indent.
 * @param {HTMLElement} parent It must be in its document or shadow root already.
 * @param {object} options
 * @param {string} options.text
 * @param {Language} options.language
 * @param {string} options.label
 * @param {boolean} [options.readOnly]
 * @param {(text: string) => void} [options.onChange]
 * @param {() => void} [options.onRun] for Ctrl+Enter
 */
export function createCodeEditor(parent, { text, language, label, readOnly = false, onChange, onRun }) {
  const naming = new Compartment();
  const name = () => EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  const run = () => {
    onRun?.();
    return Boolean(onRun);
  };
  /** @param {string} doc @param {Language} grammar */
  const stateFor = (doc, grammar) =>
    EditorState.create({
      doc,
      extensions: [
        [GRAMMARS[grammar], syntaxHighlighting(COLOURS), THEME, lineNumbers(), problemLines, naming.of(name())],
        [history(), indentOnInput(), indentUnit.of(grammar === "javascript" ? "  " : "    "), bracketMatching()],
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        EditorState.readOnly.of(readOnly),
        EditorView.updateListener.of((update) => update.docChanged && onChange?.(update.state.doc.toString())),
      ],
    });
  const view = new EditorView({ parent, state: stateFor(text, language) });

  return {
    view,
    text: () => view.state.doc.toString(),
    /** Another document, with a history of its own. @param {string} newText @param {Language} newLanguage */
    show: (newText, newLanguage) => view.setState(stateFor(newText, newLanguage)),
    /** An edit, which can be undone. @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {string} newLabel */
    setLabel(newLabel) {
      label = newLabel;
      view.dispatch({ effects: naming.reconfigure(name()) });
    },
    /** The marks go at the next edit. @param {Problem[]} problems */
    markProblems: (problems) => view.dispatch({ effects: setProblems.of(problems) }),
    /** @param {number} line */
    goToLine(line) {
      const { from } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
      view.dispatch({ selection: { anchor: from }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
