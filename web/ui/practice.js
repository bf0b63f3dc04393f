// Practice: whether the answer is hidden, and the answer that the student tries in its place.
// Each try remembers which input it was for, so none outlives its input.
import { ANSWER } from "../store/names.js";
import { createState } from "./state.js";

/** @import { Message } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */

/**
 * The numbers of a pair such as "(3, 2)", as the contest writes them.
 *
 * @param {string} answer
 */
const withoutPunctuation = (answer) => answer.replace(/[()[\],;]/g, " ");

export class Practice {
  #state = createState({
    /** The fingerprints of the inputs that the student has last typed an answer to, tried, and had revealed. */
    answered: "",
    tried: "",
    revealed: "",
    programAnswer: /** @type {{ input: string, text: string } | null} */ (null),
    checked: /** @type {{ input: string, answer: string, fault: Message | null } | null} */ (null),
  });
  state = this.#state.current;
  #controller;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    /** Of the answer in the work. A note of the same name tells which input it is for. */
    this.name = controller.input.isLinked ? `link-${ANSWER}` : ANSWER;
  }

  get #input() {
    return this.#controller.input.state.fingerprint;
  }

  /** The student's own choice holds until they end it. The teacher's holds anew for each input. */
  get hidesAnswer() {
    const { options, elementNotes } = this.#controller;
    return options.practice ? this.state.revealed !== this.#input : Boolean(elementNotes.note("practice"));
  }

  get canReveal() {
    const { practice, solution } = this.#controller.options;
    return !practice || solution || this.state.tried === this.#input;
  }

  /** Whether there is an answer of the student's, or of their program's, to ask for or to show. */
  get takesAnswer() {
    return this.hidesAnswer || this.state.answered === this.#input || this.state.programAnswer?.input === this.#input;
  }

  get answer() {
    const { programAnswer } = this.state;
    return programAnswer?.input === this.#input ? programAnswer.text : (this.#ownAnswer ?? "");
  }

  get #ownAnswer() {
    const { work } = this.#controller;
    return work.note(this.name) === this.#input ? work.text(this.name) : null;
  }

  /** Null until the answer as it is now has been checked. */
  get verdict() {
    const { checked } = this.state;
    return this.takesAnswer && checked?.input === this.#input && checked.answer === this.answer ? checked : null;
  }

  hide() {
    const { options, elementNotes } = this.#controller;
    if (!options.practice) elementNotes.setNote("practice", true);
    this.#state.set({ revealed: "" });
    this.#controller.player.seek(Infinity);
  }

  reveal() {
    if (!this.canReveal) return;
    this.#controller.elementNotes.setNote("practice", null);
    this.#state.set({ revealed: this.#input });
  }

  /** @param {string} answer */
  type(answer, { replacing = false } = {}) {
    const { work } = this.#controller;
    if (replacing || this.#ownAnswer === null) work.replace(this.name, answer);
    else work.type(this.name, answer);
    work.setNote(this.name, this.#input);
    this.#state.set({ answered: this.#input, programAnswer: null });
  }

  /** The student's own try. */
  async submit() {
    const [input, isOwn] = [this.#input, this.answer.trim() && this.answer === this.#ownAnswer];
    await this.#check();
    if (isOwn && this.verdict) this.#state.set({ tried: input, answered: input });
  }

  /** @param {string | null} text What the student's program printed, or null to take that away. */
  async showProgramAnswer(text) {
    this.#state.set({ programAnswer: text === null ? null : { input: this.#input, text } });
    if (text !== null) await this.#check();
  }

  async #check() {
    const { task, input, solver } = this.#controller;
    const [fingerprint, answer] = [this.#input, this.answer];
    // A program must keep to the format, and in a single number a comma is no separator.
    const isOneNumber = /^\s*\S+\s*$/.test(solver.state.result?.output ?? "");
    const loose = answer === this.#ownAnswer && !isOneNumber ? withoutPunctuation(answer) : answer;
    const fault = await solver.attempt(async (options) => {
      const asTyped = await task.check(input.value, answer, options);
      return asTyped && loose !== answer ? task.check(input.value, loose, options) : asTyped;
    });
    if (fault !== undefined) this.#state.set({ checked: { input: fingerprint, answer, fault } });
  }
}
