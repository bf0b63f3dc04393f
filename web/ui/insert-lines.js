/**
 * A `beforeinput` handler for CodeMirror. Dictation and a phone's keyboard can insert several lines at the cursor. If
 * the browser did that itself, CodeMirror would read a long text back with a line break moved, far from the cursor.
 *
 * @param {InputEvent} event
 * @param {import("@codemirror/view").EditorView} view
 */
export function insertLines({ inputType, data, cancelable }, view) {
  if (inputType !== "insertText" || !cancelable || !data?.includes("\n") || view.state.readOnly) return false;
  // A selection is left to the browser, as CodeMirror may not yet have heard of it.
  if (document.getSelection()?.type !== "Caret") return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}
