// The code editor's colours, which follow the element's light or dark scheme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MUTED = "light-dark(#545b68, #adb5c4)";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "light-dark(#7b2d9b, #d9a7f5)" },
  { tag: [tags.typeName, tags.className], color: "light-dark(#00628a, #7fd0f0)" },
  { tag: [tags.string, tags.character], color: "light-dark(#1c6b35, #9fdc9f)" },
  { tag: [tags.number, tags.bool, tags.null], color: "light-dark(#9c4200, #ffbb80)" },
  { tag: tags.comment, color: MUTED, fontStyle: "italic" },
]);

const LOOK = EditorView.theme({
  "&": { height: "100%", maxHeight: "inherit" },
  ".cm-scroller": { overflow: "auto" },
  ".cm-content": { caretColor: "currentColor" },
  ".cm-gutters": { background: "var(--card)", border: "none", color: MUTED },
  ".cm-problem": {
    background: "#e5484d1f",
    boxShadow: "inset 3px 0 #e5484d",
    "--note": "light-dark(#a3161c, #ffb3b3)",
  },
  ".cm-warning": {
    background: "#e69f001a",
    boxShadow: "inset 3px 0 #e69f00",
    "--note": "light-dark(#714b00, #f5cd7a)",
  },
  ".cm-step": { background: "var(--tint)", boxShadow: "inset 3px 0 var(--accent)" },
  "[data-note]::after": {
    content: "attr(data-note)",
    display: "block",
    contain: "inline-size", // so that it wraps, and does not widen the code
    whiteSpace: "pre-wrap",
    color: "var(--note)",
  },
  ".cm-panels, .cm-tooltip": { background: "var(--card)", color: "var(--ink)", borderColor: "var(--line)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-panel.cm-search": { paddingRight: "36px" },
  ".cm-panel.cm-search label": { display: "inline-flex", alignItems: "center", minHeight: "24px", fontSize: "12.5px" },
  ".cm-panel .cm-button, .cm-panel .cm-textfield": {
    border: "1px solid var(--edge)",
    borderRadius: "7px",
    background: "var(--card)",
    fontSize: "13px",
  },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-searchMatch": { background: "#e69f0033" },
  ".cm-searchMatch-selected": { outline: "1px solid #e69f00" },
});

export const theme = [LOOK, syntaxHighlighting(COLOURS)];
