// The tabs beside the statement, and the parts that load on demand. Each is mounted when it is first shown, and stays.
import { createState, watch } from "./state.js";
import { tabHost } from "./tab-host.js";

/** @import { Controller } from "./controller.js" */
/** @import { Mount } from "./tab-host.js" */
/** @typedef {"statement" | "input" | "learn" | "tests"} Tab */
/** @typedef {keyof typeof LOADERS} LoadedPart */

/** @type {Record<"learn" | "judge" | "tests", () => Promise<Mount>>} */
const LOADERS = {
  learn: async () => (await import("../learn/index.js")).mountLearn,
  judge: async () => (await import("../judge/panel/index.js")).mountJudge,
  tests: async () => (await import("../test-data/index.js")).mountTestData,
};

/** The tabs' part of the width in Solve, in per cent. */
const USUAL_SHARE = 42;

export class Tabs {
  #state = createState({
    chosen: /** @type {Tab | null} */ (null),
    containers: /** @type {Partial<Record<LoadedPart, HTMLElement>>} */ ({}),
    failed: /** @type {LoadedPart[]} */ ([]),
    unfolded: false,
    /** What the statement's picture is drawn from. */
    sampleTrace: /** @type {import("../engine/types.js").Trace | null} */ (null),
  });
  state = this.#state.current;
  #controller;
  /** @type {(() => void)[]} */
  #endings = [];
  #destroyed = false;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#endings.push(watch(() => this.#openShown()));
    if (controller.options.panels.has("statement")) queueMicrotask(() => this.#explainSample());
  }

  /** The test set comes with the solutions, so it is offered only with them. */
  get offered() {
    const { task, options, state } = this.#controller;
    const { panels, hints, solution } = options;
    const statement = panels.has("statement");
    const solving = state.mode === "solve";
    const offers = {
      statement,
      input: solving && ["input", "output", "picture"].some((panel) => panels.has(panel)),
      learn: statement && (hints || solution) && Boolean(task.lesson),
      tests: statement && solution && !solving,
    };
    return /** @type {Tab[]} */ (Object.keys(offers)).filter((tab) => offers[tab]);
  }

  /** @returns {Tab | undefined} */
  get current() {
    return this.offered.find((tab) => tab === this.state.chosen) ?? this.offered[0];
  }

  /** @param {Tab} tab */
  choose(tab) {
    this.#state.set({ chosen: tab });
  }

  retry() {
    this.#state.set({ failed: [] });
  }

  toggleStatement() {
    this.#state.set({ unfolded: !this.state.unfolded });
  }

  /** @returns {number} */
  get share() {
    return this.#controller.settings.note("statement-share") ?? USUAL_SHARE;
  }

  /** @param {number} share */
  resize(share) {
    this.#controller.settings.setNote("statement-share", share);
  }

  /** The statement does without its picture if the engine fails, which the input's panel tells. */
  async #explainSample() {
    const { task } = this.#controller;
    const explained = await task.explain?.(task.samples[0].input).catch(() => null);
    this.#state.set({ sampleTrace: explained?.trace ?? null });
  }

  #openShown() {
    const { containers, failed } = this.state;
    const shown = { [this.current ?? ""]: true, judge: this.#controller.state.mode === "solve" };
    for (const part of /** @type {LoadedPart[]} */ (Object.keys(LOADERS)))
      if (Reflect.get(shown, part) && !containers[part] && !failed.includes(part)) this.#open(part);
  }

  /** @param {LoadedPart} tab */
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
      this.#state.set({
        containers: { ...this.state.containers, [tab]: undefined },
        failed: [...this.state.failed, tab],
      });
    }
  }

  destroy() {
    this.#destroyed = true;
    for (const end of this.#endings) end();
  }
}
