/**
 * A `beforeinput` handler for CodeMirror. Dictation and a phone's keyboard can insert several lines at once. If the
 * browser did that itself, CodeMirror would read a long text back with a line break moved, far from the cursor.
 *
 * @param {InputEvent} event
 * @param {import("@codemirror/view").EditorView} view
 */
export function insertLines({ inputType, data, cancelable }, view) {
  if (inputType !== "insertText" || !cancelable || !data?.includes("\n")) return false;
  if (!view.state.readOnly)
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}
