// Joins a task's view to the canvas: builds its context, draws its scene, fetches detail and applies its edits.
import { DARK, LIGHT } from "../draw/palette.js";
import { box, path } from "../draw/shapes.js";
import { sameSpot } from "../draw/view.js";
import { Gestures } from "./gestures.js";
import { createState } from "./state.js";
import { Viewport } from "./viewport.js";

/** @import { Action, Context, Spot, View } from "../draw/view.js" */
/** @import { Message, Trace } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */

/** A brush stroke or a slider's travel: many edits of one starting state, undone as one. @typedef {{ base: Context, latest?: Action, begun?: boolean }} Stroke */

const DETAIL_DELAY_MS = 120;
const REPLY_DELAY_MS = 500;

export class Picture {
  #state = createState({
    spot: /** @type {Spot | null} */ (null),
    selected: /** @type {Spot | null} */ (null),
    held: /** @type {Spot | null} */ (null),
    /** Whether the spot was last moved by the keyboard, and so should be read aloud. */
    byKeyboard: false,
    chosenTool: /** @type {string | null} */ (null),
    settings: /** @type {Record<string, number>} */ ({}),
    /** Why the last edit was not made. */
    refusal: /** @type {Message | null} */ (null),
    detail: /** @type {Trace | null} */ (null),
  });
  state = this.#state.current;
  #controller;
  #detailWanted = "null";
  #detailTimer = 0;
  #details = Promise.resolve();
  #edits = Promise.resolve();

  /** @param {Controller} controller @param {View} view */
  constructor(controller, view) {
    this.#controller = controller;
    this.view = view;
    /** @type {Viewport} */
    this.viewport = new Viewport(() => this.gestures.editing);
    /** @type {Gestures} */
    this.gestures = new Gestures(this, controller);
  }

  get editable() {
    const { options, input, solver } = this.#controller;
    return !options.readonly && !input.state.attachment && !solver.state.error;
  }

  /** @returns {Context | null} */
  context() {
    const { solver, player, answerHidden: practice, methodHidden, options } = this.#controller;
    const [{ trace }, { spot, selected, held, settings, refusal, detail, chosenTool }] = [solver.state, this.state];
    const verdict = refusal ?? this.#controller.practice.verdict?.fault ?? null;
    if (!trace) return null;
    const step = practice ? 0 : methodHidden ? trace.steps.length : player.state.step;
    const camera = this.viewport.camera(this.view.frame(trace, this.viewport.state.size));
    /** @type {Context} */
    const context = {
      ...{ trace, detail, step, current: trace.steps[step - 1] ?? null, progress: player.state.progress },
      ...{ practice, verdict, camera, palette: options.dark ? DARK : LIGHT, lang: options.lang },
      ...{ spot, selected, held, tool: null, settings },
    };
    const tools = this.controls(context).filter(({ type }) => type === "tool");
    return { ...context, tool: (tools.find(({ id }) => id === chosenTool) ?? tools[0])?.id ?? null };
  }

  /** @param {Context} context */
  controls(context) {
    return this.view.controls(context).filter(({ viewOnly }) => viewOnly || this.editable);
  }

  /** @param {Context} context */
  tool(context) {
    const tool = this.controls(context).find(({ id }) => id === context.tool);
    return tool?.type === "tool" ? tool : null;
  }

  /** There is a new trace. Spots are dropped unless it came from the picture's own edit. @param {boolean} edited */
  renew(edited) {
    this.#state.set({ detail: null, refusal: null, held: null });
    this.#detailWanted = "null";
    if (!edited) this.#state.set({ spot: null, selected: null });
  }

  /** @param {Partial<Pick<Picture["state"], "spot" | "selected" | "held" | "byKeyboard">>} changes */
  point(changes) {
    const moved = changes.spot !== undefined && !sameSpot(changes.spot, this.state.spot);
    this.#state.set({ ...changes, spot: moved ? changes.spot : this.state.spot });
  }

  /** @param {string} id */
  chooseTool(id) {
    this.#state.set({ chosenTool: id, held: null, refusal: null });
  }

  /**
   * @param {string} id
   * @param {number} value
   */
  changeSetting(id, value) {
    this.#state.set({ settings: { ...this.state.settings, [id]: value } });
  }

  forgetRefusal() {
    this.#state.set({ refusal: null });
  }

  draw() {
    const context = this.viewport.state.shown && this.context();
    if (!context) return;
    this.viewport.draw([...this.view.scene(context), ...this.#cursor(context)], context.camera, context.palette.paper);
    this.#fetchDetail(context);
  }

  /** @param {Context} context */
  #cursor(context) {
    const { spot, held, camera, palette } = context;
    const rects = [held, spot].flatMap((one) => (one ? [camera.screenRect(this.view.spotRect(one, context))] : []));
    const outlines = rects.map(({ x, y, width, height }) => {
      const [wider, taller] = [Math.max(0, 10 - width), Math.max(0, 10 - height)];
      return { x: x - wider / 2, y: y - taller / 2, width: width + wider, height: height + taller };
    });
    const arrow =
      held && spot && !sameSpot(held, spot)
        ? rects.flatMap(({ x, y, width, height }) => [x + width / 2, y + height / 2])
        : null;
    return [
      { stroke: palette.paper, lineWidth: 5 },
      { stroke: palette.ink, lineWidth: 2 },
    ].flatMap((pen) => [
      ...outlines.map((rect) => box(rect, { ...pen, screen: true, corner: 3 })),
      ...(arrow ? [path(arrow, { ...pen, screen: true, arrow: true })] : []),
    ]);
  }

  /** One request at a time, and only for where the camera has come to rest. @param {Context} context */
  #fetchDetail(context) {
    const { task, input, solver } = this.#controller;
    const area = this.view.window?.(context) ?? null;
    const wanted = JSON.stringify(area);
    if (wanted === this.#detailWanted || !solver.state.traceIsCurrent) return;
    this.#detailWanted = wanted;
    const isWanted = () =>
      wanted === this.#detailWanted && solver.state.traceIsCurrent && solver.state.trace === context.trace;
    const fetch = async () => {
      if (!isWanted()) return;
      const detail =
        area && (await solver.attempt(async ({ signal }) => task.explain?.(input.value, area, { signal }), 1000));
      if (isWanted()) this.#state.set({ detail: detail?.trace ?? null });
    };
    clearTimeout(this.#detailTimer);
    this.#detailTimer = window.setTimeout(
      () => {
        this.#details = this.#details.then(fetch);
      },
      area ? DETAIL_DELAY_MS : 0,
    );
  }

  /**
   * Edits wait in line, so that each sees the result of the one before.
   * @param {Action} action @param {{ stroke?: Stroke, otherwise?: () => void }} [more] `otherwise` is called if the view makes no edit.
   */
  act(action, { stroke, otherwise } = {}) {
    if (stroke) stroke.latest = action;
    const apply = async () => {
      const context = this.context();
      if (
        !context ||
        !this.editable ||
        !this.#controller.solver.state.traceIsCurrent ||
        (stroke && stroke.latest !== action)
      )
        return;
      const text = this.view.edit(action, stroke?.base ?? context);
      if (text === null) return otherwise?.();
      const made = await this.#propose(text, stroke?.begun);
      if (stroke && made) stroke.begun = true;
      if (made && action.type === "press") await this.#reply();
    };
    this.#edits = this.#edits.then(apply).catch(reportError);
  }

  /** @param {string} text */
  async #propose(text, continues = false) {
    if (text === this.#controller.input.value) return false;
    const refusal = await this.#controller.editFromPicture(text, continues);
    this.#state.set({ refusal });
    return !refusal;
  }

  async #reply() {
    const context = this.context();
    const text = context && this.view.reply?.(context);
    if (!text) return;
    const { signal } = this.#controller.solver;
    await new Promise((resolve) => setTimeout(resolve, REPLY_DELAY_MS));
    if (!signal.aborted) await this.#propose(text, true);
  }

  destroy() {
    clearTimeout(this.#detailTimer);
    this.viewport.destroy();
  }
}
