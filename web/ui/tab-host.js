// What a tab that is loaded on demand is given. Under `watch`, all that it reads from its host is followed.
import { addStyles } from "./add-styles.js";
import { workStatus } from "./panels/work-status.js";
import { site } from "./site.js";

/** @import { Message } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */

/** @typedef {ReturnType<typeof tabHost>} TabHost */
/** @typedef {{ update: () => void, destroy: () => void }} Panel `update` is run under `watch`. */
/** @typedef {(container: HTMLElement, host: TabHost) => Promise<Panel> | Panel} Mount */

/** @param {Controller} controller */
export const tabHost = (controller) => ({
  task: controller.task,
  /** The student's work on this exercise, and their notes for the whole site. */
  work: controller.work,
  settings: controller.settings,

  get siteUrl() {
    return site.url;
  },
  get options() {
    return controller.options;
  },
  /** What to offer after full points. An embedded task has none. */
  get nextTask() {
    return controller.page?.nextTask ?? null;
  },
  get answerHidden() {
    return controller.answerHidden;
  },
  get methodHidden() {
    return controller.methodHidden;
  },

  /**
   * A checker's reason as a sentence, which is only a nudge while the answer is hidden.
   *
   * @param {Pick<Message, "code" | "params">} fault
   */
  wordFault: (fault) => controller.describe(fault),

  input: () => controller.input.blob,

  /**
   * Opens an input in the editor and the picture. With an answer, that is checked and its fault is explained and drawn.
   *
   * @param {Blob | string} input
   * @param {{ name?: string, answer?: string }} [more]
   */
  show: (input, more) => controller.show(input, more),

  /** Takes the answer that `show` brought off the output and the picture. */
  clearAnswer: () => controller.practice.showProgramAnswer(null),

  /** A program that came in a link. It is shown apart from the draft, and never runs by itself. */
  get linkedProgram() {
    return controller.program.state.linked;
  },
  editLinkedProgram: (/** @type {string} */ source) => controller.program.editLinked(source),
  closeLinkedProgram: () => controller.program.closeLinked(),

  /**
   * What stands beside one of the work's texts: the way to its earlier versions, and a warning if it is not saved.
   *
   * @param {string} name
   */
  workStatus: (name) => workStatus(controller, name),

  /** Downloads, with a way round if that is blocked. */
  save: (/** @type {string} */ name, /** @type {Blob} */ blob) => controller.copyAndSave.save(name, blob),

  /** An event on the element, and a message from the iframe. */
  emit: (/** @type {string} */ type, /** @type {object} */ detail) => controller.emit(type, detail),

  /** To the shadow root, once. web/ui/styles/base.css has the shared classes. */
  addStyles: (/** @type {string} */ css) => addStyles(controller.root, css),
});
