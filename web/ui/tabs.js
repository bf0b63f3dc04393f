// The tabs beside the statement. Each is loaded and mounted when it is first opened, and then stays.
import { addStyles } from "./add-styles.js";
import { loadTab, site } from "./extras.js";

/** @import { Extras, Panel, PanelHost } from "./extras.js" */
/** @import { Studio } from "./studio.js" */
/** @typedef {"statement" | keyof Extras} Tab */

/** @param {Studio} studio @returns {PanelHost} */
const hostFor = (studio) => ({
  task: studio.task,
  get options() {
    return studio.options;
  },
  store: studio.setting.store,
  siteUrl: site.url,
  input: () => studio.input.blob,
  async show(input, { name, answer } = {}) {
    await studio.open(input, name);
    if (answer === undefined) return;
    studio.setAnswer(answer);
    await studio.check();
  },
  save: (name, blob) => studio.handover.save(name, blob),
  emit: studio.setting.emit,
  addStyles: (css) => addStyles(studio.setting.root, css),
});

export class Tabs {
  loadFailed = false;

  /** @type {Tab | null} */
  #chosen = null;
  #studio;
  /** @type {Map<Tab, { container: HTMLElement, panel?: Panel }>} */
  #opened = new Map();

  /** @param {Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    queueMicrotask(() => this.refresh());
  }

  /** The test set comes with the solutions, so it is offered only with them. */
  get offered() {
    const { panels, hints, solution } = this.#studio.options;
    const statement = panels.has("statement");
    const offers = {
      statement,
      learn: statement && (hints || solution),
      judge: panels.has("judge"),
      tests: statement && solution,
    };
    return /** @type {Tab[]} */ (Object.keys(offers)).filter((tab) => offers[tab]);
  }

  /** @returns {Tab | undefined} */
  get current() {
    return this.offered.find((tab) => tab === this.#chosen) ?? this.offered[0];
  }

  /** @param {Tab} tab */
  container(tab) {
    return this.#opened.get(tab)?.container;
  }

  /** @param {Tab} tab */
  choose(tab) {
    this.#chosen = tab;
    this.refresh();
  }

  refresh() {
    const tab = this.current;
    for (const { panel } of this.#opened.values()) panel?.update();
    if (tab && tab !== "statement" && !this.#opened.has(tab)) this.#open(tab);
    this.#studio.update();
  }

  /** @param {keyof Extras} tab */
  async #open(tab) {
    /** @type {{ container: HTMLElement, panel?: Panel }} */
    const opened = { container: document.createElement("div") };
    this.#opened.set(tab, opened);
    this.loadFailed = false;
    this.#studio.update();
    const mounting = loadTab[tab]().then((mount) => mount(opened.container, hostFor(this.#studio)));
    opened.panel = await mounting.catch(() => undefined);
    if (this.#opened.get(tab) !== opened) return opened.panel?.destroy();
    if (!opened.panel) this.#opened.delete(tab);
    this.loadFailed = !opened.panel;
    this.#studio.update();
  }

  destroy() {
    for (const { panel } of this.#opened.values()) panel?.destroy();
    this.#opened.clear();
  }
}
