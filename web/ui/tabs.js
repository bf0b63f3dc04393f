// The tabs beside the statement. Each is loaded and mounted when it is first opened, and then stays.
import { createState, watch } from "./state.js";
import { tabHost } from "./tab-host.js";

/** @import { Controller } from "./controller.js" */
/** @import { Mount } from "./tab-host.js" */
/** @typedef {"statement" | keyof typeof LOADERS} Tab */

/** @type {Record<"learn" | "judge" | "tests", () => Promise<Mount>>} */
const LOADERS = {
  learn: async () => (await import("../extras/learn.js")).mountLearn,
  judge: async () => (await import("../judge/panel/index.js")).mountJudge,
  tests: async () => (await import("../extras/test-set.js")).mountTestSet,
};

export class Tabs {
  #state = createState({
    chosen: /** @type {Tab | null} */ (null),
    containers: /** @type {Partial<Record<Tab, HTMLElement>>} */ ({}),
    failed: /** @type {Tab | null} */ (null),
  });
  state = this.#state.current;
  #controller;
  /** @type {(() => void)[]} */
  #endings = [];
  #destroyed = false;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#endings.push(watch(() => this.#openCurrent()));
  }

  /** The test set comes with the solutions, so it is offered only with them. */
  get offered() {
    const { task, options } = this.#controller;
    const { panels, hints, solution } = options;
    const statement = panels.has("statement");
    const offers = {
      statement,
      learn: statement && (hints || solution) && Boolean(task.lesson),
      judge: panels.has("judge"),
      tests: statement && solution,
    };
    return /** @type {Tab[]} */ (Object.keys(offers)).filter((tab) => offers[tab]);
  }

  /** @returns {Tab | undefined} */
  get current() {
    return this.offered.find((tab) => tab === this.state.chosen) ?? this.offered[0];
  }

  /** @param {Tab} tab */
  choose(tab) {
    this.#state.set({ chosen: tab, failed: null });
  }

  #openCurrent() {
    const { current, state } = this;
    if (current && current !== "statement" && current !== state.failed && !state.containers[current])
      this.#open(current);
  }

  /** @param {keyof typeof LOADERS} tab */
  async #open(tab) {
    const container = document.createElement("div");
    this.#state.set({ containers: { ...this.state.containers, [tab]: container } });
    try {
      const panel = await (await LOADERS[tab]())(container, tabHost(this.#controller));
      if (this.#destroyed) return panel.destroy();
      this.#endings.push(
        watch(() => panel.update()),
        () => panel.destroy(),
      );
    } catch {
      this.#state.set({ containers: { ...this.state.containers, [tab]: undefined }, failed: tab });
    }
  }

  destroy() {
    this.#destroyed = true;
    for (const end of this.#endings) end();
  }
}
