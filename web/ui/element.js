// <nio-task>. docs/teachers.md lists its attributes, properties and events.
import css from "bundle:./styles/element.css";
import tasks from "tasks:";
import { client } from "../engine/client.js";
import { loadTask } from "../tasks/load.js";
import { addStyles } from "./add-styles.js";
import { site } from "./extras.js";
import { ATTRIBUTES, prefersDark, readOptions, startingInput } from "./options.js";
import { fingerprint, Store } from "./store.js";
import { STRINGS } from "./strings.js";
import { Studio } from "./studio.js";

/** A module with one function, whose one local variable is a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

const canRun = () => Boolean(globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)));

/** The elements in the document, in the order that they came. @type {Set<NioTask>} */
const connected = new Set();

export class NioTask extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** Where the tabs and runtimes come from. for-bundlers.js changes it. */
  static site = site;

  /** False leaves the stored input alone, as when a shared link is shown. Programs are kept all the same. */
  keepsInput = true;

  #root = this.attachShadow({ mode: "open" });
  #frame = document.createElement("div");
  /** @type {Map<string, Studio>} */
  #studios = new Map();
  /** @type {Studio | null} */
  #studio = null;
  #started = false;
  /** Settles when the task that was last asked for is shown. */
  #showing = Promise.resolve();
  /** The task that the element's own text is input for. @type {string | undefined} */
  #textTask;
  #refresh = () => {
    if (this.#started) this.#showing = this.#show();
  };
  #watcher = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#startWhenParsed(),
    {
      rootMargin: "200px",
    },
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
  }

  /** Waits a moment, as moving an element disconnects it too. */
  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      prefersDark.removeEventListener("change", this.#refresh);
      this.#watcher.disconnect();
      for (const studio of this.#studios.values()) studio.destroy();
      this.#studios.clear();
      this.#frame.replaceChildren();
      this.#studio = null;
      this.#started = false;
      if (connected.size === 0) client.rest();
    });
  }

  attributeChangedCallback() {
    this.#refresh();
  }

  get task() {
    return this.getAttribute("task") ?? "";
  }

  set task(task) {
    this.setAttribute("task", task);
  }

  get theme() {
    return this.getAttribute("theme") ?? "auto";
  }

  set theme(theme) {
    this.setAttribute("theme", theme);
  }

  /** The text, or a Blob where it is too large for the editor. @returns {string | Blob} */
  get input() {
    const input = this.#studio?.input;
    this.#start();
    return input?.attachment?.blob ?? input?.editor.text ?? "";
  }

  set input(input) {
    this.#start().then((studio) => studio?.open(input));
  }

  /** The answer to the input as it is now, or null. */
  get output() {
    return this.#studio?.solver.result?.output ?? null;
  }

  get step() {
    return this.#studio?.player.step ?? 0;
  }

  set step(step) {
    this.#start().then((studio) => studio?.seek(step));
  }

  get stepCount() {
    return this.#studio?.player.last ?? 0;
  }

  /** Solves the input, and gives the answer, or null if there is none. */
  async run() {
    await (await this.#start())?.run();
    return this.output;
  }

  stop() {
    this.#studio?.stop();
  }

  /** The starting input is the element's text, which the parser may not have reached yet. */
  #startWhenParsed() {
    if (document.readyState !== "loading") this.#start();
    else document.addEventListener("DOMContentLoaded", () => this.isConnected && this.#start(), { once: true });
  }

  async #start() {
    this.#watcher.disconnect();
    if (!this.#started) {
      this.#started = true;
      this.#refresh();
    }
    await this.#showing;
    return this.#studio;
  }

  async #show() {
    const options = readOptions(this);
    const task = tasks.find(({ id }) => id === options.task);
    Object.assign(this.#frame, { lang: options.lang, className: `frame ${options.dark ? "dark" : "light"}` });
    if (!task || !canRun()) {
      const t = STRINGS[options.lang];
      return this.#refuse(
        task ? "no_simd" : "unknown_task",
        task
          ? t.noSimd
          : t.unknownTask(
              options.task,
              tasks.map(({ id }) => id),
            ),
      );
    }
    this.#textTask ??= task.id;
    const loaded = this.#studios.get(task.id)?.task ?? (await loadTask(task.id, client).catch(() => null));
    if (!this.#started || readOptions(this).task !== task.id) return;
    if (!loaded) return this.#refuse("failure", STRINGS[options.lang].loadFailed);
    const studio = this.#studios.get(task.id) ?? this.#createStudio(loaded, options);
    this.#studios.set(task.id, studio);
    studio.configure(options);
    if (studio === this.#studio) return;
    this.#studio?.player.pause();
    this.#studio = studio;
    this.#frame.replaceChildren(studio.dom);
  }

  /** @param {string} code @param {string} message */
  #refuse(code, message) {
    this.#studio = null;
    this.#frame.replaceChildren(
      Object.assign(document.createElement("p"), { className: "message error", role: "alert", textContent: message }),
    );
    this.#emit("error", { task: this.task, code, message });
  }

  /** @param {import("../tasks/types.js").BuiltInTask} task @param {import("./options.js").Options} options */
  #createStudio(task, options) {
    return new Studio(task, options, {
      root: this.#root,
      store: new Store(options.draft === null ? null : `${options.draft || this.#placeOnSite()}:${task.id}`),
      keepsInput: this.keepsInput && !options.readonly,
      startingText: task.id === this.#textTask ? startingInput(this.textContent ?? "") : "",
      emit: (type, detail) => this.#emit(type, detail),
    });
  }

  /** Tells this element's drafts from those of others: by its page, and its id or else its text and its turn. */
  #placeOnSite() {
    const twins = [...connected].filter((other) => other.task === this.task && other.textContent === this.textContent);
    const name = this.id || `${fingerprint(startingInput(this.textContent ?? ""))}.${twins.indexOf(this)}`;
    return `${location.pathname}${location.search}#${name}`;
  }

  /** An `error` event that bubbled would reach the host's window.onerror. @param {string} type @param {object} detail */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}

if (!customElements.get("nio-task")) customElements.define("nio-task", NioTask);
