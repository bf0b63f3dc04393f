// Lines that are marked in the code editor: errors and warnings with a note below them, and the stepper's line.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @typedef {{ line: number, kind: "problem" | "warning" | "step", note?: string }} Mark */

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

/** @param {Mark} mark */
const decorationFor = ({ kind, note }) =>
  Decoration.line({ class: `cm-${kind}`, attributes: note ? { "data-note": note } : {} });

/** Each line gets its first mark only. The marks go at the next edit, as they may no longer be true. */
export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    if (!marks) return docChanged ? Decoration.none : decorations;
    const firstOfEachLine = new Map(/** @type {Mark[]} */ (marks).toReversed().map((mark) => [mark.line, mark]));
    const inRange = [...firstOfEachLine.values()].filter(({ line }) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(
      inRange.map((mark) => decorationFor(mark).range(newDoc.line(mark.line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
