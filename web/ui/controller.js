// The one owner of an open task's state. Panels read it and its parts, and call their actions.
import { translator } from "../catalogue/translate.js";
import { excerptAround } from "./attachment.js";
import { catalogue } from "./catalogue/index.js";
import { CopyAndSave } from "./copy-and-save.js";
import { MOST_EDITOR_LENGTH } from "./editor-limit.js";
import { Examples } from "./examples.js";
import { Input } from "./input.js";
import { Picture } from "./picture.js";
import { Player } from "./player.js";
import { Practice } from "./practice.js";
import { Program } from "./program.js";
import { Solver } from "./solver.js";
import { createState } from "./state.js";
import { Tabs } from "./tabs.js";

/** @import { Message } from "../engine/types.js" */
/** @import { Work } from "../store/work.js" */
/** @import { Task } from "../tasks/types.js" */
/** @import { Excerpt } from "./attachment.js" */
/** @import { Mode, Options } from "./options.js" */
/** @import { Source } from "./program.js" */

/**
 * @typedef {object} Link What came in a shared link. It is shown apart from the student's own work.
 * @property {string} task
 * @property {string} [input]
 * @property {Source} [program]
 * @property {number} [step]
 * @property {(changes: { input?: string, program?: Source | null }) => void} onChange
 */

/**
 * @typedef {object} Page The playground's own page, which has the switch between the modes in its header.
 * @property {{ title: string, open: () => void } | null} nextTask
 * @property {(mode: Mode) => void} setMode
 * @property {(task: string, title: Task["title"]) => void} noteTitle
 */

/**
 * @typedef {object} Surroundings What the element gives its controller.
 * @property {ShadowRoot} root
 * @property {Work} work
 * @property {string} startingText The element's own text.
 * @property {Link | null} link
 * @property {Page | null} page
 * @property {(type: string, detail: object) => void} emit
 */

const TYPING_PAUSE_MS = 120;

export class Controller {
  #state;
  /**
   * Input that is still being read.
   *
   * @type {Promise<unknown>}
   */
  #opening;
  #solving = Promise.resolve();
  #typingTimer = 0;
  /** Whether the trace on its way is of an edit on the picture. */
  #editedOnPicture = false;
  /** The step to open the next trace at; NaN is the last. */
  #openingStep;
  #link;
  #emit;

  /**
   * @param {Task} task
   * @param {Options} options
   * @param {Surroundings} surroundings
   */
  constructor(task, options, { root, work, startingText, link, page, emit }) {
    this.task = task;
    this.root = root;
    this.work = work;
    this.page = page;
    this.opensAtSharedStep = Number.isInteger(link?.step);
    this.settings = work.store.work("", "");
    /** Notes that hold for every task that the element shows. */
    this.elementNotes = work.store.work(work.scope, "");
    this.#link = link;
    this.#emit = emit;
    this.#openingStep = link?.step ?? options.step;
    this.#state = createState({
      options,
      mode: this.#modeFor(options),
      /** The picture has the whole element to itself. */
      presenting: false,
      /** The part of an attachment that an error is in. */
      excerpt: /** @type {Excerpt | null} */ (null),
      /** Earlier versions is open beside this text, perhaps to open a zip of all work. */
      history: /** @type {{ name: string, zip?: Blob } | null} */ (null),
    });
    this.state = this.#state.current;

    /** @type {Input} */
    this.input = new Input(
      { root, work, startingText, sample: task.samples[0]?.input ?? "", linked: link?.input, keeps: !options.readonly },
      { onChange: (typed) => this.#inputChanged(typed), pastedName: () => this.t("input.pasted") },
    );
    /** @type {Solver} */
    this.solver = new Solver(task, {
      onResult: () => this.#announceResult(),
      onTrace: () => this.#showTrace(),
      onError: () => this.#announceError(),
    });
    this.player = new Player();
    this.copyAndSave = new CopyAndSave();
    /** @type {Practice} */
    this.practice = new Practice(this);
    /** @type {Program} */
    this.program = new Program(this, link);
    /** @type {Examples} */
    this.examples = new Examples(this);
    /** @type {Picture | null} */
    this.picture = task.view && task.explain ? new Picture(this, task.view) : null;
    /** @type {Tabs} */
    this.tabs = new Tabs(this);

    const { signal } = this.solver;
    this.#opening = this.input.restore().then((restored) => {
      const hasInput = task.samples.length > 0 || this.input.blob.size > 0;
      if (hasInput && (restored || !signal.aborted)) this.#solve();
    });
  }

  get options() {
    return this.state.options;
  }

  /** The element's sentences, in its language. */
  get t() {
    return translator(catalogue, this.options.lang);
  }

  /** The one rule: while this holds, the answer may be in no message, notice, picture, label or judge result. */
  get answerHidden() {
    return this.practice.hidesAnswer;
  }

  /** While this holds, there is no player or pseudocode, and the picture shows no workings. */
  get methodHidden() {
    return this.answerHidden || !this.options.solution || this.state.mode === "solve";
  }

  /**
   * An error, a notice or a checker's reason, as a sentence that keeps the rule.
   *
   * @param {Pick<Message, "code" | "params">} message
   */
  describe(message) {
    return this.task.describe(message, this.options.lang, { answerHidden: this.answerHidden });
  }

  /**
   * @param {string} type
   * @param {object} [detail]
   */
  emit(type, detail) {
    this.#emit(type, { task: this.task.id, ...detail });
  }

  /** @param {Options} options */
  configure(options) {
    const stepChanged = !Object.is(options.step, this.options.step);
    this.#state.set({ options, mode: this.#modeFor(options) });
    if (stepChanged) this.seek(options.step);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    // The page keeps the mode in its address, and sets the attribute.
    if (this.page) return this.page.setMode(mode);
    this.elementNotes.setNote("mode", { chosen: mode, instead: this.options.mode });
    this.#state.set({ mode });
  }

  /**
   * The student's choice holds until the attribute changes.
   *
   * @param {Options} options
   * @returns {Mode}
   */
  #modeFor({ mode, modes }) {
    const note = this.elementNotes.note("mode");
    return note?.instead === mode && modes.includes(note.chosen) ? note.chosen : mode;
  }

  /**
   * A class is shown the steps from the start, and the answer at their end.
   *
   * @param {boolean} presenting
   */
  setPresenting(presenting) {
    if (presenting === this.state.presenting) return;
    const { step, last } = this.player.state;
    if (presenting && step === last && this.options.panels.has("player")) this.player.seek(0);
    this.#state.set({ presenting });
  }

  /** @param {string | null} name One of the work's texts, or null to close the list. */
  showHistory(name) {
    this.#state.set({ history: name ? { name } : null });
  }

  /**
   * A zip is the student's work coming back, and any other file is input.
   *
   * @param {File} file
   */
  openFile(file) {
    if (/\.zip$/i.test(file.name)) this.#state.set({ history: { name: this.input.name, zip: file } });
    else if (!this.options.readonly) this.open(file, { name: file.name });
  }

  /** @param {number} step NaN is the last. */
  seek(step) {
    if (!this.solver.state.traceIsCurrent) this.#openingStep = step;
    else this.player.seek(Number.isNaN(step) ? Infinity : step);
  }

  async run() {
    await this.#opening;
    this.#solve();
    await this.#solving;
  }

  stop() {
    this.#cancelTypingPause();
    this.solver.stop();
  }

  /** Waits until the input as it is now has been solved, or has failed to be. */
  async settled() {
    await this.#opening;
    for (let latest; latest !== this.#solving || this.#typingTimer; await latest) {
      if (this.#typingTimer) this.#solve();
      latest = this.#solving;
    }
  }

  /**
   * Replaces the input.
   *
   * @param {Blob | string} content
   * @param {{ name?: string, own?: boolean }} [about] `own` is false for what we made, such as a sample.
   */
  async open(content, { name = `${this.task.id}.in`, own = true } = {}) {
    if (typeof content === "string" && content.length <= MOST_EDITOR_LENGTH) {
      this.input.setText(content, own);
    } else {
      this.solver.forget();
      this.#opening = this.solver.attempt(() => this.input.open(new Blob([content]), name, own));
      await this.#opening;
    }
    await this.#solving;
  }

  /**
   * Opens one of our inputs, and explains what is wrong with a program's answer to it.
   *
   * @param {Blob | string} input
   * @param {{ name?: string, answer?: string }} [more]
   */
  async show(input, { name, answer } = {}) {
    if (this.state.mode === "solve") this.tabs.choose("input");
    await this.open(input, { name, own: false });
    if (answer !== undefined) await this.practice.showProgramAnswer(answer);
  }

  /**
   * Makes an edit from the picture, if the engine takes it.
   *
   * @param {string} text
   * @param {boolean} joinsUndo Undone together with the edit before, as in one brush stroke.
   * @returns {Promise<Message | null>} Why it was refused.
   */
  editFromPicture(text, joinsUndo) {
    return this.solver.propose(text, () => {
      this.#editedOnPicture = true;
      this.input.commit(text, joinsUndo);
      this.#announceEdit();
    });
  }

  #cancelTypingPause() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = 0;
  }

  #solve() {
    this.#cancelTypingPause();
    this.input.editor.markError(null);
    this.#state.set({ excerpt: null });
    this.#solving = this.solver.run(this.input.value);
  }

  /** @param {boolean} typed */
  #inputChanged(typed) {
    this.solver.forget();
    this.player.pause();
    this.picture?.edits.abandon();
    this.#cancelTypingPause();
    if (typed) this.#typingTimer = window.setTimeout(() => this.#solve(), TYPING_PAUSE_MS);
    else this.#solve();
    this.#announceEdit();
  }

  #announceEdit() {
    const { value, isLinked } = this.input;
    if (isLinked && typeof value === "string") this.#link?.onChange({ input: value });
    this.emit("edit");
  }

  /** Events are for the host and not for the student, so they hide nothing. */
  #announceResult() {
    const { result } = this.solver.state;
    const notices = result?.notices.map((notice) => ({
      ...notice,
      message: this.task.describe(notice, this.options.lang),
    }));
    this.emit("result", { ...result, notices });
  }

  async #announceError() {
    const { signal, state } = this.solver;
    const { error, failure } = state;
    const { attachment } = this.input.state;
    const details = error
      ? { code: error.code, line: error.line, column: error.column, message: this.describe(error) }
      : { code: "failure", message: this.t("input.failure", { reason: failure?.message }) };
    this.emit("error", details);
    if (!attachment) return this.input.editor.markError(error);
    // The file may have left the disk.
    const excerpt = error && (await excerptAround(attachment.blob, error).catch(() => null));
    if (!signal.aborted) this.#state.set({ excerpt });
  }

  #showTrace() {
    this.picture?.renew(this.#editedOnPicture);
    this.player.load(this.solver.state.trace?.steps.length ?? 0);
    this.seek(this.#openingStep);
    this.#openingStep = Number.NaN;
    this.#editedOnPicture = false;
  }

  destroy() {
    this.stop();
    this.player.pause();
    for (const part of [this.input, this.program, this.picture, this.tabs, this.copyAndSave]) part?.destroy();
  }
}
