// The code that Learn ends in: the plain solutions, and the engine's own C.
import { html } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { currentLanguage } from "../judge/drafts.js";
import { CodeEditor } from "../judge/editor/code-editor.js";
import { programIn } from "../tasks/programs.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";

/** @import { Content } from "../judge/editor/code-editor.js" */

const SOLUTIONS = /** @type {const} */ ([
  { name: "Python", language: "python", path: "accepted/solution.py" },
  { name: "C++", language: "cpp", path: "accepted/solution.cpp" },
  { name: "C", language: "c", path: "accepted/solution.c" },
]);

/** A button for each of some files, and the chosen one in an editor that only shows. */
export class Listing {
  #box = Object.assign(document.createElement("div"), { className: "source" });
  /** @type {CodeEditor | undefined} */
  #editor;
  #files;
  #state;

  /**
   * @param {() => (Content & { name: string })[]} files Asked each time, as the page's language may change.
   * @param {number} chosen
   */
  constructor(files, chosen = 0) {
    this.#files = files;
    this.#state = createState({ chosen });
  }

  template() {
    const buttons = this.#files().map(({ name }, chosen) => {
      const isChosen = chosen === this.#state.current.chosen;
      return html`<button aria-pressed=${isChosen} @click=${() => this.#state.set({ chosen })}>${name}</button>`;
    });
    return html`<div class="row">${buttons}</div>${this.#box}`;
  }

  /** The editor can be made only once the template is on the page. */
  update() {
    if (this.#box.isConnected) this.#editor ??= new CodeEditor(this.#box);
    this.#editor?.show(this.#files()[this.#state.current.chosen]);
  }

  destroy() {
    this.#editor?.destroy();
  }
}

/** @param {import("../ui/tab-host.js").TabHost} host */
export async function loadListings(host) {
  const [programs = {}, solverFiles = {}] = await Promise.all([host.task.programs?.(), host.task.lesson?.()]);

  const solutions = () => {
    const { lang } = host.options;
    return SOLUTIONS.map(({ name, language, path }) => {
      const label = translator(catalogue, lang)("solutionIn", { language: name });
      return { name, language, lang, label, text: programIn(programs, path, lang)?.trimEnd() ?? "" };
    });
  };
  const solver = () => {
    const { lang } = host.options;
    return Object.entries(solverFiles).map(([name, text]) => {
      const label = translator(catalogue, lang)("solverFile", { name });
      return { name, language: /** @type {const} */ ("c"), lang, label, text };
    });
  };

  const studentsOwn = SOLUTIONS.findIndex(({ language }) => language === currentLanguage(host));
  return { solution: new Listing(solutions, Math.max(0, studentsOwn)), solver: new Listing(solver) };
}
