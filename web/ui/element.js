// <nio-task>. docs/teachers.md lists its attributes, and docs/api.md its properties and events.
import css from "bundle:./styles/element.css";
import { client } from "../engine/client.js";
import { addStyles } from "./add-styles.js";
import { connected, OpenTasks } from "./open-tasks.js";
import { ATTRIBUTES, prefersDark, readOptions } from "./options.js";
import { site } from "./site.js";

/** @import { NioTask as ElementApi } from "./element-api.js" */

/** @implements {ElementApi} */
export class NioTask extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** Where the runtimes come from. for-bundlers.js changes it. */
  static site = site;

  /** @type {import("./controller.js").Page | null} */
  page = null;

  #root = this.attachShadow({ mode: "open" });
  #tasks = new OpenTasks(this, this.#root);
  #started = false;
  #refresh = () => this.#started && this.#tasks.show();
  #watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
    { rootMargin: "200px" },
  );

  constructor() {
    super();
    addStyles(this.#root, css);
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
      this.#tasks.closeAll();
      this.#started = false;
      if (connected.size === 0) client.rest();
    });
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "mode") this.#tasks.current?.controller?.elementNotes.setNote("mode", null);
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
    return this.#tasks.current?.controller?.state.mode ?? readOptions(this).mode;
  }

  set mode(mode) {
    this.setAttribute("mode", mode);
  }

  /** What came in a link to the playground's page. */
  get link() {
    return this.#tasks.link;
  }

  set link(link) {
    if (link === this.#tasks.link) return;
    this.#tasks.follow(link);
    this.#refresh();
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
    return open ? (open.pending.input ?? this.#tasks.inputBeforeLoading()) : "";
  }

  set input(input) {
    const open = this.#start();
    if (open?.controller) open.controller.open(input);
    else if (open) open.pending.input = input;
  }

  /** The answer to the input as it is now, or null. */
  get output() {
    return this.#tasks.current?.controller?.solver.state.result?.output ?? null;
  }

  get step() {
    return this.#tasks.current?.controller?.player.state.step ?? this.#tasks.current?.pending.step ?? 0;
  }

  set step(step) {
    const open = this.#start();
    if (open?.controller) open.controller.seek(step);
    else if (open) open.pending.step = step;
  }

  get stepCount() {
    return this.#tasks.current?.controller?.player.state.last ?? 0;
  }

  /** The student's source text. */
  get program() {
    const open = this.#start();
    if (open?.controller) return open.controller.program.draft.source;
    return open ? (open.pending.program ?? this.#tasks.programBeforeLoading()) : "";
  }

  set program(program) {
    const open = this.#start();
    if (open?.controller) open.controller.program.open(`${program}`);
    else if (open) open.pending.program = `${program}`;
  }

  /** What the editor has, for the playground's page to share: a program from a link, or else the draft. */
  get shownProgram() {
    const program = this.#tasks.current?.controller?.program;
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
    if (!controller) throw new Error(open?.failure ?? this.#tasks.refusal);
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
    if (this.#tasks.current?.controller) this.#tasks.current.controller.stop();
    else this.#tasks.current?.ready.then((controller) => controller?.stop());
  }

  #start() {
    this.#watcher.disconnect();
    if (!this.#started) {
      this.#started = true;
      this.#tasks.show();
    }
    return this.#tasks.current;
  }
}

if (!customElements.get("nio-task")) customElements.define("nio-task", NioTask);
