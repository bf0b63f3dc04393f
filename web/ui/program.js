// The student's program, as the element and its links see it. The judge's panel edits it.
import { currentLanguage } from "../judge/drafts.js";
import { programName } from "../store/names.js";
import { site } from "./site.js";
import { createState, watch } from "./state.js";
import { tabHost } from "./tab-host.js";

/** @import { Language } from "../judge/program.js" */
/** @import { Work } from "../store/work.js" */
/** @import { Controller, Link } from "./controller.js" */
/** @import { Options } from "./options.js" */
/** @typedef {{ language: string, source: string }} Source */

/** @type {(work: Work, options: Options) => Language} */
const languageIn = (work, options) =>
  currentLanguage({ work, options, settings: work.store.work("", ""), siteUrl: site.url });

/**
 * What the student has written, which can be told before the task is loaded.
 *
 * @param {Work} work
 * @param {Options} options
 */
export const writtenProgram = (work, options) => work.text(programName(languageIn(work, options))) ?? options.starter;

export class Program {
  #state = createState({
    /** A program that came in a link. It is shown apart from the draft, and never runs by itself. */
    linked: /** @type {Source | null} */ (null),
  });
  state = this.#state.current;
  #controller;
  #link;
  #stopWatching;
  /**
   * Gives the draft or else the starter, once Solve has brought in the starters.
   *
   * @type {((language: Language) => string) | undefined}
   */
  #draftOrStarter;

  /**
   * @param {Controller} controller
   * @param {Link | null} link
   */
  constructor(controller, link) {
    this.#controller = controller;
    this.#link = link;
    this.#state.set({ linked: link?.program ?? null });
    // If that fails, the panel says so.
    this.#stopWatching = watch(() => controller.state.mode === "solve" && this.#loadStarters().catch(() => {}));
  }

  /** @returns {Source} */
  get draft() {
    const { work, options } = this.#controller;
    const language = languageIn(work, options);
    return { language, source: this.#draftOrStarter?.(language) ?? writtenProgram(work, options) };
  }

  /**
   * Makes a program the student's draft, and shows it.
   *
   * @param {string} source
   * @param {string} [language]
   */
  open(source, language = this.draft.language) {
    const { work } = this.#controller;
    if (this.state.linked) this.closeLinked();
    work.replace(programName(language), source);
    work.setNote("program-language", language);
  }

  /** @param {Parameters<typeof import("../judge/submit.js").judgeProgram>[1]} request */
  async judge(request) {
    const [{ judgeProgram }] = await Promise.all([import("../judge/submit.js"), this.#controller.settled()]);
    return judgeProgram(tabHost(this.#controller), request);
  }

  /** @param {string} source */
  editLinked(source) {
    const [{ work }, before] = [this.#controller, this.state.linked];
    if (!before) return;
    const program = { ...before, source };
    const name = `link-${programName(program.language)}`;
    if (before === this.#link?.program) work.replace(name, source);
    else work.type(name, source);
    this.#state.set({ linked: program });
    this.#link?.onChange({ program });
  }

  closeLinked() {
    this.#state.set({ linked: null });
    this.#link?.onChange({ program: null });
  }

  destroy() {
    this.#stopWatching();
  }

  async #loadStarters() {
    const [{ draftOf }, programs] = await Promise.all([
      import("../judge/submit.js"),
      this.#controller.task.programs?.(),
    ]);
    this.#draftOrStarter = (language) => draftOf(tabHost(this.#controller), programs ?? {}, language);
  }
}
