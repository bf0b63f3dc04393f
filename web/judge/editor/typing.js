// The help that people expect while they type code: indenting, closing brackets, completing words and searching.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  completionStatus,
  ifNotIn,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { history, historyKeymap, indentWithTab, toggleComment } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { Language } from "../program.js" */

const C_WORDS =
  "break const continue double else include long malloc memset printf qsort return scanf sizeof struct unsigned void while";

/** Words that complete even before the program has used them. */
const USUAL_WORDS = {
  c: C_WORDS,
  cpp: `${C_WORDS} auto begin bool cout empty endl false first lower_bound namespace pair pop_back priority_queue push_back queue second size sort string swap true unordered_map using vector`,
  python:
    "append break collections continue deque elif else enumerate False heapq import input lambda list None print range return sorted split stdin True while",
  javascript:
    "Array break console const continue else false function length Math Number push readFileSync require return sort split true while",
};
/** Long enough for anyone to get from Escape to Tab. Any other key ends it sooner. */
const TAB_LEAVES_MS = 60_000;

/**
 * @param {Language} language
 * @returns {CompletionSource}
 */
function wordsOf(language) {
  const usual = USUAL_WORDS[language].split(" ").map((label) => ({ label }));
  return ifNotIn(["Comment", "LineComment", "BlockComment", "String", "Number"], async (context) => {
    const found = await completeAnyWord(context);
    if (!found) return null;
    const used = found.options.filter(({ label }) => !/^\d/.test(label) && !usual.some((word) => word.label === label));
    return { ...found, options: [...used, ...usual] };
  });
}

/**
 * No word is chosen until the student asks, so that Enter after a short name makes a new line. Tab takes the first.
 *
 * @param {EditorView} view
 */
function completeByTab(view) {
  if (completionStatus(view.state) !== "active") return false;
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** @param {Language} language */
export const typingAids = (language) => [
  [history(), indentOnInput(), indentUnit.of(language === "javascript" ? "  " : "    "), closeBrackets()],
  autocompletion({ override: [wordsOf(language)], selectOnOpen: false, icons: false }),
  // An observer hears Escape also when it closes the list of words, so one Escape is always enough.
  EditorView.domEventObservers({ keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(TAB_LEAVES_MS) }),
  keymap.of([
    { key: "Tab", run: completeByTab },
    indentWithTab,
    // A Norwegian keyboard has the slash on Shift+7.
    { key: "Mod-Shift-7", run: toggleComment },
    ...closeBracketsKeymap,
    ...historyKeymap,
  ]),
];
