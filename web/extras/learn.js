// The Learn tab: hints one at a time, then the explanation and the solver's own source.

import css from "bundle:./extras.css";
import { html, nothing, render } from "lit-html";
import { CodeEditor } from "../judge/editor/code-editor.js";
import { paragraphs, prose } from "../ui/prose.js";

const WORDS = {
  en: {
    hints: "Hints",
    intro: "Try on your own first, and take one hint at a time.",
    hint: (/** @type {number} */ number) => `Show hint ${number} of 3`,
    explain: "Show the explanation",
    idea: "The idea",
    complexity: "Complexity",
    mistake: "The usual mistake",
    source: "The solver's C source",
  },
  nb: {
    hints: "Hint",
    intro: "Prøv selv først, og ta ett hint om gangen.",
    hint: (/** @type {number} */ number) => `Vis hint ${number} av 3`,
    explain: "Vis forklaringen",
    idea: "Ideen",
    complexity: "Kompleksitet",
    mistake: "Den vanlige feilen",
    source: "Løserens C-kode",
  },
};

/** @type {import("../ui/tab-host.js").Mount} */
export async function mountLearn(container, host) {
  const sources = (await host.task.lesson?.()) ?? {};
  const state = { hintsShown: 0, explained: false, file: Object.keys(sources)[0] };
  const codeBox = Object.assign(document.createElement("div"), { className: "source" });
  /** @type {CodeEditor | undefined} */
  let code;

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    Object.assign(state, changes);
    update();
  }

  function explanation() {
    const [t, text] = [WORDS[host.options.lang], host.task.translator(host.options.lang)];
    const fileButton = (/** @type {string} */ file) =>
      html`<button aria-pressed=${file === state.file} @click=${() => change({ file })}>${file.split("/").at(-1)}</button>`;
    return html`<h2 tabindex="-1">${t.idea}</h2>${paragraphs(text.list("lesson.explanation"))}
      <h3>${t.complexity}</h3>${paragraphs([text("lesson.complexity")])}
      <h3>${t.mistake}</h3>${paragraphs([text("lesson.mistake")])}
      <h3>${t.source}</h3><div class="row">${Object.keys(sources).map(fileButton)}</div>${codeBox}`;
  }

  /** The one button that leads on: to the next hint, and after the last to the explanation. */
  function nextButton() {
    const { lang, hints, solution } = host.options;
    const explain = () => {
      change({ explained: true });
      /** @type {HTMLElement | null} */ (container.querySelector("h2[tabindex]"))?.focus();
    };
    const next =
      hints && state.hintsShown < 3
        ? { label: WORDS[lang].hint(state.hintsShown + 1), press: () => change({ hintsShown: state.hintsShown + 1 }) }
        : solution && !state.explained && { label: WORDS[lang].explain, press: explain };
    return next ? html`<div><button class="primary" @click=${next.press}>${next.label}</button></div>` : nothing;
  }

  function update() {
    const { lang, hints, solution } = host.options;
    const t = WORDS[lang];
    const shown = host.task
      .translator(lang)
      .list("lesson.hints")
      .slice(0, state.hintsShown)
      .map((hint) => html`<li>${prose(hint)}</li>`);
    const hintList = html`<h2>${t.hints}</h2><p class="small">${t.intro}</p><ol class="hints" aria-live="polite">${shown}</ol>`;
    render(
      html`<div class="prose">${hints ? hintList : nothing}${nextButton()}${solution && state.explained ? explanation() : nothing}</div>`,
      container,
    );
    if (codeBox.isConnected) code ??= new CodeEditor(codeBox);
    code?.show({ text: sources[state.file], language: "c", name: state.file, label: t.source, lang });
  }

  host.addStyles(css);
  update();
  return { update, destroy: () => code?.destroy() };
}
