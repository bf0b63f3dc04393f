// One task inside an element: its input, results, picture and player, and what the user can do with them.
import { render } from "lit-html";
import { excerptAround } from "./attachment.js";
import { MOST_EDITOR_LENGTH } from "./editor.js";
import { Handover } from "./handover.js";
import { Input } from "./input.js";
import { layout } from "./panels/layout.js";
import { Picture } from "./picture.js";
import { Player } from "./player.js";
import { Solver } from "./solver.js";
import { Store } from "./store.js";
import { STRINGS } from "./strings.js";
import { Tabs } from "./tabs.js";

/** @import { Message, Recipe } from "../engine/types.js" */
/** @import { BuiltInTask as Task } from "../tasks/types.js" */
/** @import { Options } from "./options.js" */

/**
 * @typedef {object} Setting What the element gives its studio.
 * @property {ShadowRoot} root
 * @property {Store} store
 * @property {boolean} keepsInput
 * @property {string} startingText
 * @property {(type: string, detail: object) => void} emit
 */

const TYPING_PAUSE_MS = 120;

export class Studio {
  dom = document.createElement("div");
  /** The user's own answer, and why it is wrong. `checked` tells whether the verdict is in. */
  answer = "";
  checked = false;
  /** @type {Message | null} */
  verdict = null;
  /** @type {import("./attachment.js").Excerpt | null} */
  excerpt = null;
  /** The picture has the whole element to itself. */
  presenting = false;
  choosingRecipe = false;

  /** Input that is still being read, and the latest run. @type {Promise<unknown>} */
  #opening;
  #solving = Promise.resolve();
  #frame = 0;
  #renderQueued = false;
  #typingTimer = 0;
  #lastRecipe = "";
  #editing = false;
  #destroyed = false;
  /** The step to open the next trace at; NaN is the last. */
  #openingStep;

  /** Shows the state as it is now. Calls are gathered, and the canvas waits for the next frame. */
  update = () => {
    if (this.#renderQueued || this.#destroyed) return;
    this.#renderQueued = true;
    queueMicrotask(() => {
      this.#renderQueued = false;
      if (!this.#destroyed) this.#render();
    });
  };

  /** @param {Task} task @param {Options} options @param {Setting} setting */
  constructor(task, options, setting) {
    this.task = task;
    this.options = options;
    this.setting = setting;
    this.practice = options.practice;
    this.#openingStep = options.step;
    this.startingText = setting.startingText || task.samples[0].input;
    /** @type {Recipe} */
    this.recipe = { shape: task.shapes[0], size: task.size.usual, seed: 1 };
    /** @type {Input} */
    this.input = new Input(setting.root, setting.keepsInput ? setting.store : new Store(null), this.startingText, {
      onChange: (typed) => this.#inputChanged(typed),
      pastedName: () => this.strings.pasted,
    });
    /** @type {Solver} */
    this.solver = new Solver(task, {
      onChange: this.update,
      onResult: () => this.#announceResult(),
      onTrace: () => this.#showTrace(),
      onError: () => this.#announceError(),
    });
    this.player = new Player(this.update);
    this.handover = new Handover(this.update);
    /** @type {Picture} */
    this.picture = new Picture(this, task.view);
    /** @type {Tabs} */
    this.tabs = new Tabs(this);
    const { signal } = this.solver;
    this.#opening = this.input.restore().then((restored) => {
      if (restored || !signal.aborted) this.#solve();
    });
    this.update();
  }

  get strings() {
    return STRINGS[this.options.lang];
  }

  /** @param {Message} message */
  word(message) {
    return this.task.describe(message, this.options.lang);
  }

  /** @param {Options} options */
  configure(options) {
    if (options.practice !== this.options.practice) this.setPractice(options.practice);
    if (!Object.is(options.step, this.options.step)) this.seek(options.step);
    this.options = options;
    this.tabs.refresh();
    this.update();
  }

  /** @param {number} step */
  seek(step) {
    if (!this.solver.traceIsCurrent) this.#openingStep = step;
    else this.player.seek(Number.isNaN(step) ? Infinity : step);
  }

  async run() {
    await this.#opening;
    this.#solve();
    await this.#solving;
  }

  #solve() {
    clearTimeout(this.#typingTimer);
    this.input.editor.markError(null);
    this.excerpt = null;
    this.#solving = this.solver.run(this.input.value);
  }

  stop() {
    clearTimeout(this.#typingTimer);
    this.solver.stop();
  }

  /** @param {Blob | string} content @param {string} [name] */
  async open(content, name = `${this.task.id}.in`) {
    if (typeof content === "string" && content.length <= MOST_EDITOR_LENGTH) {
      this.input.setText(content);
    } else {
      this.solver.forget();
      this.#opening = this.solver.attempt(() => this.input.open(new Blob([content]), name));
      await this.#opening;
    }
    await this.#solving;
  }

  /** Asked twice for the same, it moves on to the next seed. */
  async generate() {
    if (JSON.stringify(this.recipe) === this.#lastRecipe) this.recipe.seed = (this.recipe.seed + 1) % 2 ** 32;
    this.#lastRecipe = JSON.stringify(this.recipe);
    const { shape, size, seed } = this.recipe;
    const file = await this.solver.attempt((options) => this.task.generateFile(this.recipe, options));
    if (file) await this.open(new Blob([file]), `${this.task.id}-${shape}-${size}-${seed}.in`);
  }

  /** @param {string} text @param {boolean} continues */
  editFromPicture(text, continues) {
    return this.solver.propose(text, () => {
      this.#editing = true;
      this.input.commit(text, continues);
      this.setAnswer("");
      this.setting.emit("edit", { task: this.task.id });
    });
  }

  /** @param {boolean} practice */
  setPractice(practice) {
    this.practice = practice;
    this.player.seek(Infinity);
  }

  /** @param {string} answer */
  setAnswer(answer) {
    Object.assign(this, { answer, checked: false, verdict: null });
    this.update();
  }

  async check() {
    const { answer, task, input } = this;
    const verdict = await this.solver.attempt((options) => task.check(input.value, answer, options));
    if (verdict === undefined || answer !== this.answer) return;
    Object.assign(this, { verdict, checked: true });
    this.update();
  }

  /** @param {boolean} typed */
  #inputChanged(typed) {
    this.solver.forget();
    this.player.pause();
    this.setAnswer("");
    clearTimeout(this.#typingTimer);
    if (typed) this.#typingTimer = window.setTimeout(() => this.#solve(), TYPING_PAUSE_MS);
    else this.#solve();
    this.setting.emit("edit", { task: this.task.id });
  }

  #announceResult() {
    const { result } = this.solver;
    const notices = result?.notices.map((notice) => ({ ...notice, message: this.word(notice) }));
    this.setting.emit("result", { task: this.task.id, ...result, notices });
    this.update();
  }

  async #announceError() {
    const { error, failure, signal } = this.solver;
    const { attachment, editor } = this.input;
    const details = error
      ? { code: error.code, line: error.line, column: error.column, message: this.word(error) }
      : { code: "failure", message: this.strings.failure(failure) };
    this.setting.emit("error", { task: this.task.id, ...details });
    if (!attachment) return editor.markError(error);
    const excerpt = error && (await excerptAround(attachment.blob, error).catch(() => null)); // it may have left the disk
    if (!signal.aborted) this.excerpt = excerpt;
    this.update();
  }

  #showTrace() {
    this.picture.renew(this.#editing);
    this.player.last = this.solver.trace?.steps.length ?? 0;
    this.seek(this.#openingStep);
    this.#openingStep = Number.NaN;
    this.#editing = false;
  }

  #render() {
    const { options, strings, solver } = this;
    this.input.editor.configure({ label: strings.input, readonly: options.readonly, invalid: Boolean(solver.error) });
    render(layout(this, this.picture.context()), this.dom);
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      const context = this.picture.viewport.dom.isConnected && this.picture.context();
      if (context) this.picture.draw(context);
    });
  }

  destroy() {
    this.#destroyed = true;
    this.stop();
    this.player.pause();
    cancelAnimationFrame(this.#frame);
    for (const part of [this.input.editor, this.picture, this.tabs, this.handover]) part.destroy();
  }
}
