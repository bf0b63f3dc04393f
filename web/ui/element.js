// <nio-task>. docs/teachers.md lists its attributes, and docs/api.md its properties and events.
import css from "bundle:./styles/element.css";
import tasks from "tasks:";
import { nothing, render } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { client } from "../engine/client.js";
import { siteStore } from "../store/site-store.js";
import { Store } from "../store/store.js";
import { addStyles } from "./add-styles.js";
import { catalogue } from "./catalogue/index.js";
import { Controller } from "./controller.js";
import { openingText } from "./input.js";
import { ATTRIBUTES, prefersDark, readOptions, startingInput } from "./options.js";
import { writtenProgram } from "./program.js";
import { scopeByPlace } from "./scope.js";
import { showController, showRefusal, showWaiting } from "./screen.js";
import { site } from "./site.js";
import { obstacle, openTask } from "./task-source.js";

/** @import { Link } from "./controller.js" */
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

/** @type {Set<NioTask>} */
const connected = new Set();

export class NioTask extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** Where the runtimes come from. for-bundlers.js changes it. */
  static site = site;

  /** @type {import("./controller.js").Page | null} */
  page = null;

  #root = this.attachShadow({ mode: "open" });
  #frame = document.createElement("div");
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
  #started = false;
  #stopShowing = () => {};
  /** With `draft="off"`, the work lasts as long as the element. */
  #unkept = new Store(null);
  /**
   * The task that the element's own text is input for.
   *
   * @type {string | undefined}
   */
  #textTask;
  #refresh = () => this.#started && this.#show();
  #watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
    { rootMargin: "200px" },
  );

  constructor() {
    super();
    addStyles(this.#root, css);
    this.#frame.className = "frame";
    this.#root.append(this.#frame);
    // Outside the shadow root, typing here does not look like typing, and would set off the host's shortcuts.
    for (const type of ["keydown", "keypress", "keyup"])
      this.#root.addEventListener(type, (event) => event.stopPropagation());
  }

  connectedCallback() {
    connected.add(this);
    prefersDark.addEventListener("change", this.#refresh);
    this.#watcher.observe(this);
    // Properties that were set before the element was defined hide our own.
    for (const [name, value] of Object.entries(this)) {
      if (!(name in NioTask.prototype)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // Its language may come from where it now stands.
    this.#refresh();
  }

  /** Waits a moment, as moving an element disconnects it too. */
  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      prefersDark.removeEventListener("change", this.#refresh);
      this.#watcher.disconnect();
      this.#leave();
      for (const key of this.#opened.keys()) this.#close(key);
      render(nothing, this.#frame);
      this.#started = false;
      if (connected.size === 0) client.rest();
    });
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "mode") this.#current?.controller?.elementNotes.setNote("mode", null);
    this.#refresh();
  }

  get task() {
    return this.getAttribute("task") ?? "";
  }

  set task(task) {
    this.setAttribute("task", task);
  }

  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(src) {
    this.setAttribute("src", src);
  }

  get theme() {
    return this.getAttribute("theme") ?? "auto";
  }

  set theme(theme) {
    this.setAttribute("theme", theme);
  }

  get mode() {
    return this.#current?.controller?.state.mode ?? readOptions(this).mode;
  }

  set mode(mode) {
    this.setAttribute("mode", mode);
  }

  /** What came in a link to the playground's page. */
  get link() {
    return this.#link;
  }

  set link(link) {
    const before = this.#link;
    if (link === before) return;
    this.#link = link;
    this.#refresh();
    if (before) this.#close(before);
  }

  /**
   * The text, or a Blob where it is too large for the editor.
   *
   * @returns {string | Blob}
   */
  get input() {
    const open = this.#start();
    const input = open?.controller?.input;
    if (input) return input.state.attachment?.blob ?? input.editor.text;
    return open ? (open.pending.input ?? this.#inputBeforeLoading()) : "";
  }

  set input(input) {
    const open = this.#start();
    if (open?.controller) open.controller.open(input);
    else if (open) open.pending.input = input;
  }

  /** The answer to the input as it is now, or null. */
  get output() {
    return this.#current?.controller?.solver.state.result?.output ?? null;
  }

  get step() {
    return this.#current?.controller?.player.state.step ?? this.#current?.pending.step ?? 0;
  }

  set step(step) {
    const open = this.#start();
    if (open?.controller) open.controller.seek(step);
    else if (open) open.pending.step = step;
  }

  get stepCount() {
    return this.#current?.controller?.player.state.last ?? 0;
  }

  /** The student's source text. */
  get program() {
    const open = this.#start();
    if (open?.controller) return open.controller.program.draft.source;
    return open
      ? (open.pending.program ?? writtenProgram(this.#workSoFar(readOptions(this).task), readOptions(this)))
      : "";
  }

  set program(program) {
    const open = this.#start();
    if (open?.controller) open.controller.program.open(`${program}`);
    else if (open) open.pending.program = `${program}`;
  }

  /** What the editor has, for the playground's page to share: a program from a link, or else the draft. */
  get shownProgram() {
    const program = this.#current?.controller?.program;
    return program && (program.state.linked ?? program.draft);
  }

  /**
   * Judges a program, by default the student's, and leaves the draft as it is. Gives the `verdict` event's detail.
   *
   * @param {Parameters<import("./program.js").Program["judge"]>[0]} [request]
   */
  async judge(request) {
    const open = this.#start();
    const controller = await open?.ready;
    if (!controller) throw new Error(open?.failure ?? this.#frame.textContent?.trim());
    return controller.program.judge(request);
  }

  /** Solves the input, and gives the answer, or null if there is none. */
  async run() {
    const open = this.#start();
    const controller = open?.controller ?? (await open?.ready);
    await controller?.run();
    return controller?.solver.state.result?.output ?? null;
  }

  stop() {
    if (this.#current?.controller) this.#current.controller.stop();
    else this.#current?.ready.then((controller) => controller?.stop());
  }

  #start() {
    this.#watcher.disconnect();
    if (!this.#started) {
      this.#started = true;
      this.#show();
    }
    return this.#current;
  }

  #show() {
    const options = readOptions(this);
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
    else if (options.src) showWaiting(this.#frame, t("loading.now"));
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
    const { lang } = readOptions(this);
    const t = translator(catalogue, lang);
    const retry = { label: t("loading.retry"), press: () => this.#show() };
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
    const options = readOptions(this);
    this.page?.noteTitle(name, task.title);
    const controller = new Controller(task, options, {
      root: this.#root,
      work: this.#work(name),
      startingText: this.#startingText(name),
      link: typeof key === "string" ? null : key,
      page: this.page,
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
    this.#frame.inert = this.#current !== null;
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
    showRefusal(this.#frame, message, remedy);
    this.#emit("error", { task: this.task, code, message });
  }

  /** @param {string} task */
  #linkFor(task) {
    return this.#link?.task === task ? this.#link : null;
  }

  /** @param {string} task */
  #startingText(task) {
    return task === this.#textTask ? startingInput(this.textContent ?? "") : "";
  }

  /** @param {string} task */
  #work(task) {
    const { draft } = readOptions(this);
    if (draft === null) return this.#unkept.work("off", task);
    const others = () =>
      [...connected].filter((other) => readOptions(other).task === task && readOptions(other).draft === "");
    return siteStore().work(draft || scopeByPlace(siteStore(), this, task, others()), task);
  }

  /**
   * Which work is this element's cannot be told until the whole page is there.
   *
   * @param {string} task
   */
  #workSoFar(task) {
    return document.readyState === "loading" ? this.#unkept.work("off", task) : this.#work(task);
  }

  #inputBeforeLoading() {
    const { task, readonly } = readOptions(this);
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
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}

if (!customElements.get("nio-task")) customElements.define("nio-task", NioTask);
