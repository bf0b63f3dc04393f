// The tasks that one element has opened, each with its controller, and the one of them that it shows.
import tasks from "tasks:";
import { nothing, render } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { siteStore } from "../store/site-store.js";
import { Store } from "../store/store.js";
import { catalogue } from "./catalogue/index.js";
import { Controller } from "./controller.js";
import { openingText } from "./input.js";
import { readOptions, startingInput } from "./options.js";
import { writtenProgram } from "./program.js";
import { scopeByPlace } from "./scope.js";
import { showController, showRefusal, showWaiting } from "./screen.js";
import { obstacle, openTask } from "./task-source.js";

/** @import { Link } from "./controller.js" */
/** @import { NioTask } from "./element.js" */
/** @import { Options } from "./options.js" */

/**
 * @typedef {object} OpenTask A task that the element has been asked for.
 * @property {Promise<Controller | null>} ready Null if it could not be loaded.
 * @property {Controller} [controller]
 * @property {string} [failure] Why it could not.
 * @property {{ input?: string | Blob, step?: number, program?: string }} pending What was set while it was loading.
 */

/** Until then, the parser may not have reached an element's text, or the elements after it. */
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", resolve) : resolve(null),
);

/**
 * The elements in the document.
 *
 * @type {Set<NioTask>}
 */
export const connected = new Set();

export class OpenTasks {
  /** Why the last task that was refused was not shown. */
  refusal = "";

  #element;
  #root;
  #frame = Object.assign(document.createElement("div"), { className: "frame" });
  /**
   * By task and starter code, or by link for the task that a link is for.
   *
   * @type {Map<string | Link, OpenTask>}
   */
  #opened = new Map();
  /** @type {OpenTask | null} */
  #current = null;
  /** @type {Link | null} */
  #link = null;
  #stopShowing = () => {};
  /** With `draft="off"`, the work lasts as long as the element. */
  #unkept = new Store(null);
  /**
   * The task that the element's own text is input for.
   *
   * @type {string | undefined}
   */
  #textTask;

  /**
   * @param {NioTask} element
   * @param {ShadowRoot} root
   */
  constructor(element, root) {
    this.#element = element;
    this.#root = root;
    root.append(this.#frame);
  }

  get current() {
    return this.#current;
  }

  get link() {
    return this.#link;
  }

  /** @param {Link | null} link What the last one brought is closed. */
  follow(link) {
    if (this.#link && this.#opened.get(this.#link) === this.#current) this.#leave();
    if (this.#link) this.#close(this.#link);
    this.#link = link;
  }

  closeAll() {
    this.#leave();
    for (const key of this.#opened.keys()) this.#close(key);
    render(nothing, this.#frame);
  }

  /** Shows the task that the attributes ask for, as they are now. */
  show() {
    const options = readOptions(this.#element);
    const { task, lang, dark } = options;
    const t = translator(catalogue, lang);
    Object.assign(this.#frame, { lang, className: `frame ${dark ? "dark" : "light"}` });
    const refusal = obstacle(options, t);
    if (refusal) return this.#refuse(refusal.code, refusal.message);

    this.#textTask ??= task;
    const key = this.#linkFor(task) ?? `${options.src ?? task} ${options.language} ${options.starter}`;
    const open = this.#opened.get(key) ?? this.#open(key, options);
    open.controller?.configure(options);
    if (open === this.#current) return;
    this.#leave();
    this.#current = open;
    if (open.controller) this.#enter(open.controller);
    else if (options.src) showWaiting(Object.assign(this.#frame, { inert: false }), t("loading.now"));
  }

  /**
   * @param {string | Link} key
   * @param {Options} options
   */
  #open(key, options) {
    const isWanted = () => this.#opened.get(key) === open;
    /** @type {OpenTask} */
    const open = {
      pending: {},
      ready: Promise.all([openTask(options), parsed]).then(
        ([task]) => (isWanted() ? this.#loaded(open, task, options.task, key) : null),
        (error) => (isWanted() ? this.#failed(open, error, key) : null),
      ),
    };
    this.#opened.set(key, open);
    return open;
  }

  /**
   * @param {OpenTask} open
   * @param {Error & { sentence?: (lang: string) => string }} error A package's error tells its file and cause.
   * @param {string | Link} key
   */
  #failed(open, error, key) {
    const { lang } = readOptions(this.#element);
    const t = translator(catalogue, lang);
    const retry = { label: t("loading.retry"), press: () => this.show() };
    open.failure = error.sentence?.(lang) ?? t("loading.loadFailed");
    this.#opened.delete(key);
    if (open === this.#current) this.#refuse(error.sentence ? "package" : "failure", open.failure, retry);
    return null;
  }

  /**
   * @param {OpenTask} open
   * @param {import("../tasks/types.js").Task} task
   * @param {string} name
   * @param {string | Link} key
   */
  #loaded(open, task, name, key) {
    const options = readOptions(this.#element);
    this.#element.page?.noteTitle(name, task.title);
    const controller = new Controller(task, options, {
      root: this.#root,
      work: this.#work(name),
      startingText: this.#startingText(name),
      link: typeof key === "string" ? null : key,
      page: this.#element.page,
      emit: (type, detail) => this.#emit(type, detail),
    });
    open.controller = controller;
    const { input, step, program } = open.pending;
    if (program !== undefined) controller.program.open(program);
    if (input !== undefined) controller.open(input);
    if (step !== undefined) controller.seek(step);
    if (open === this.#current) this.#enter(controller);
    return controller;
  }

  /** @param {Controller} controller */
  #enter(controller) {
    this.#frame.inert = false;
    this.#stopShowing = showController(this.#frame, controller);
  }

  /** The last task stays in sight while the next one loads, but takes no more typing. */
  #leave() {
    this.#stopShowing();
    this.#current?.controller?.player.pause();
    if (this.#current) this.#frame.inert = true;
    this.#current = null;
  }

  /** @param {string | Link} key */
  #close(key) {
    this.#opened.get(key)?.controller?.destroy();
    this.#opened.delete(key);
  }

  /**
   * @param {string} code
   * @param {string} message
   * @param {Parameters<typeof showRefusal>[2]} [remedy]
   */
  #refuse(code, message, remedy) {
    this.#leave();
    this.#frame.inert = false;
    this.refusal = message;
    showRefusal(this.#frame, message, remedy);
    this.#emit("error", { task: this.#element.task, code, message });
  }

  /** @param {string} task */
  #linkFor(task) {
    return this.#link?.task === task ? this.#link : null;
  }

  /** @param {string} task */
  #startingText(task) {
    return task === this.#textTask ? startingInput(this.#element.textContent ?? "") : "";
  }

  /** @param {string} task */
  #work(task) {
    const { draft } = readOptions(this.#element);
    if (draft === null) return this.#unkept.work("off", task);
    const others = () =>
      [...connected].filter((other) => readOptions(other).task === task && readOptions(other).draft === "");
    return siteStore().work(draft || scopeByPlace(siteStore(), this.#element, task, others()), task);
  }

  /**
   * Which work is this element's cannot be told until the whole page is there.
   *
   * @param {string} task
   */
  #workSoFar(task) {
    return document.readyState === "loading" ? this.#unkept.work("off", task) : this.#work(task);
  }

  programBeforeLoading() {
    const options = readOptions(this.#element);
    return writtenProgram(this.#workSoFar(options.task), options);
  }

  inputBeforeLoading() {
    const { task, readonly } = readOptions(this.#element);
    return openingText({
      work: this.#workSoFar(task),
      startingText: this.#startingText(task),
      sample: tasks.find(({ id }) => id === task)?.firstInput ?? "",
      linked: this.#linkFor(task)?.input,
      keeps: !readonly,
    });
  }

  /**
   * An `error` event that bubbled would reach the host's window.onerror.
   *
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
