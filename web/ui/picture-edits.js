// Turns actions on the picture into changes of the input.
// They wait in line, so that each sees the result of the one before, and none is lost or undoes another.
import { editedInput } from "../draw/context.js";
import { createState } from "./state.js";

/** @import { Action, Context } from "../draw/view.js" */
/** @import { Message } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Picture } from "./picture.js" */

/**
 * Actions that are undone as one: a brush stroke, a slider's travel or the digits of a number. It starts as `{}`.
 * @typedef {object} Series
 * @property {Action} [latest]
 * @property {Context} [start] The picture before its first action.
 * @property {unknown} [input] As its last action left it. Any other input ends the series.
 * @property {boolean} [hasEdited]
 */

const REPLY_DELAY_MS = 500;

export class PictureEdits {
  #state = createState({
    /** Why the last edit was not made. */
    refusal: /** @type {Message | null} */ (null),
    /** Where a slider has been moved to, until the input has caught up. */
    sliding: /** @type {{ id: string, value: number } | null} */ (null),
  });
  state = this.#state.current;

  #picture;
  #controller;
  #queue = Promise.resolve();
  /** Counts the changes of input that came from elsewhere. An action is only for the input that it was made on. */
  #outsideChanges = 0;
  /**
   * The inputs that the view's replies have made.
   * @type {Set<unknown>}
   */
  #replies = new Set();
  /** @type {Series} */
  #slide = {};

  /** @param {Picture} picture @param {Controller} controller */
  constructor(picture, controller) {
    this.#picture = picture;
    this.#controller = controller;
  }

  /**
   * @param {Action} action
   * @param {Series} [series]
   */
  act(action, series = {}) {
    const asked = this.#picture.context();
    series.latest = action;
    this.#enqueue(async () => {
      await this.#controller.settled();
      const now = this.#picture.context();
      // A stroke or a slider's move holds all that came before it, so only the latest is needed.
      const isOvertaken = series.latest !== action && action.type !== "key";
      if (!asked || !now || isOvertaken || !this.#picture.editable || !this.#controller.solver.state.traceIsCurrent)
        return;
      const { tool, selected, settings } = asked;
      const context = { ...now, tool, selected, settings, replied: this.#replies.has(this.#controller.input.value) };
      const text = this.#nextInput(action, context, series);
      if (text === null || !(await this.#propose(text, series.hasEdited))) return;
      Object.assign(series, { input: text, hasEdited: true });
      if (action.type === "press") await this.#reply();
    });
  }

  /** @param {string} id @param {number} value */
  slide(id, value) {
    const sliding = { id, value };
    this.#state.set({ sliding });
    this.act({ type: "slider", id, value }, this.#slide);
    this.#queue.then(() => sliding === this.state.sliding && this.#state.set({ sliding: null }));
  }

  endSlide() {
    this.#slide = {};
  }

  /** @param {"undo" | "redo"} direction */
  stepHistory(direction) {
    if (this.#controller.options.readonly) return;
    this.#enqueue(async () => {
      const changes = this.#outsideChanges;
      this.#controller.input[direction]();
      this.#outsideChanges = changes; // keys that were typed after it are for its result
    });
  }

  forgetRefusal() {
    this.#state.set({ refusal: null });
  }

  /** The input has changed in another way, so what is waiting or was refused is about an input that is gone. */
  abandon() {
    this.#outsideChanges++;
    this.forgetRefusal();
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    const changes = this.#outsideChanges;
    this.#queue = this.#queue.then(() => (changes === this.#outsideChanges ? work() : undefined)).catch(reportError);
  }

  /** @param {Action} action @param {Context} context @param {Series} series */
  #nextInput(action, context, series) {
    const input = this.#controller.input.value;
    const continues = series.input === input;
    if (!continues && series.start && action.type === "paint") return null;
    if (!continues) Object.assign(series, { start: context, input, hasEdited: false });
    const base = action.type === "paint" ? (series.start ?? context) : context;
    return editedInput(this.#picture.view, action.type === "key" ? { ...action, continues } : action, base);
  }

  /**
   * Tells whether the edit was made.
   * @param {string} text
   */
  async #propose(text, joinsUndo = false) {
    const controller = this.#controller;
    if (text === controller.input.value) return false;
    this.#state.set({ refusal: await controller.editFromPicture(text, joinsUndo) });
    return text === controller.input.value;
  }

  async #reply() {
    const context = this.#picture.context();
    const text = context && this.#picture.view.reply?.(context);
    if (!text) return;
    const { signal } = this.#controller.solver;
    await new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    if (!signal.aborted && (await this.#propose(text, true))) this.#replies.add(text);
  }
}
