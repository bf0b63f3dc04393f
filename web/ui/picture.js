// Joins a task's view to the canvas: builds its context, draws its scene and fetches detail.
import { contextOf, spotExists } from "../draw/context.js";
import { cursorShapes } from "../draw/cursor.js";
import { DARK, LIGHT } from "../draw/palette.js";
import { sameSpot } from "../draw/view.js";
import { Gestures } from "./gestures.js";
import { PictureEdits } from "./picture-edits.js";
import { createState } from "./state.js";
import { Viewport } from "./viewport.js";

/** @import { Context, Control, Spot, View } from "../draw/view.js" */
/** @import { Trace } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */

const DETAIL_DELAY_MS = 120;

export class Picture {
  #state = createState({
    /** The solver's, as the view has steadied it. */
    trace: /** @type {Trace | null} */ (null),
    detail: /** @type {Trace | null} */ (null),
    spot: /** @type {Spot | null} */ (null),
    selected: /** @type {Spot | null} */ (null),
    held: /** @type {Spot | null} */ (null),
    /** Whether the spot was last moved by the keyboard, and so should be read aloud. */
    byKeyboard: false,
    focused: false,
    chosenTool: /** @type {string | null} */ (null),
    settings: /** @type {Record<string, number>} */ ({}),
    /** The settings that are about this input alone, and those that hold only at one step of it. */
    viewSettings: /** @type {Record<string, number>} */ ({}),
    paged: { step: -1, settings: /** @type {Record<string, number>} */ ({}) },
  });
  state = this.#state.current;

  #controller;
  #detailWanted = "null";
  #detailTimer = 0;
  #details = Promise.resolve();

  /** @param {Controller} controller @param {View} view */
  constructor(controller, view) {
    this.#controller = controller;
    this.view = view;
    /** @type {Viewport} */
    this.viewport = new Viewport(() => this.gestures.editing);
    /** @type {PictureEdits} */
    this.edits = new PictureEdits(this, controller);
    /** @type {Gestures} */
    this.gestures = new Gestures(this);
  }

  get editable() {
    const { options, input, solver } = this.#controller;
    return !options.readonly && !input.state.attachment && !solver.state.error;
  }

  /** @returns {Context | null} */
  context() {
    const { task, player, practice, answerHidden, methodHidden, options } = this.#controller;
    const { trace, detail, spot, selected, held, chosenTool, settings, viewSettings, paged } = this.state;
    if (!trace) return null;
    const { step, progress } = player.state;
    const { size } = this.viewport.state;
    const context = contextOf(this.view, trace, size, {
      ...{ detail, spot, selected, held, step, progress, answerHidden, methodHidden },
      t: task.translator(options.lang),
      palette: options.dark ? DARK : LIGHT,
      camera: this.viewport.camera(this.view.frame(trace, size)),
      verdict: this.edits.state.refusal ?? practice.verdict?.fault ?? null,
      settings: { ...settings, ...viewSettings, ...(paged.step === step && paged.settings) },
    });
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

  /**
   * Shows the solver's new trace. The cursor stays if its spot is still there.
   * @param {boolean} edited Whether it comes from an edit on the picture.
   */
  renew(edited) {
    const [before, { trace }] = [edited && this.context(), this.#controller.solver.state];
    this.#state.set({
      trace: (before && trace && this.view.steadied?.(trace, before)) || trace,
      ...{ detail: null, held: null, viewSettings: {}, paged: { step: -1, settings: {} } },
    });
    this.#detailWanted = "null";
    const context = this.context();
    const kept = (/** @type {Spot | null} */ spot) =>
      context && spot && spotExists(this.view, spot, context) ? spot : null;
    this.#state.set({ spot: kept(this.state.spot), selected: kept(this.state.selected) });
  }

  /** @param {Partial<Pick<Picture["state"], "spot" | "selected" | "held" | "byKeyboard" | "focused">>} changes */
  point(changes) {
    const moved = changes.spot !== undefined && !sameSpot(changes.spot, this.state.spot);
    this.#state.set({ ...changes, spot: moved ? changes.spot : this.state.spot });
  }

  /** @param {string} id */
  chooseTool(id) {
    this.#state.set({ chosenTool: id, held: null });
    this.edits.forgetRefusal();
  }

  /** @param {Control} control @param {number} value */
  changeSetting({ id, type, viewOnly }, value) {
    const { settings, viewSettings } = this.state;
    if (type === "pager")
      this.#state.set({ paged: { step: this.#controller.player.state.step, settings: { [id]: value } } });
    else if (viewOnly) this.#state.set({ viewSettings: { ...viewSettings, [id]: value } });
    else this.#state.set({ settings: { ...settings, [id]: value } });
  }

  /**
   * Zooms around the cursor, if there is one.
   * @param {number} factor
   */
  zoomBy(factor) {
    const context = this.context();
    const spot = context?.selected ?? context?.spot;
    this.viewport.zoomBy(
      factor,
      context && spot ? context.camera.screenRect(this.view.spotRect(spot, context)) : undefined,
    );
  }

  draw() {
    const context = this.viewport.state.shown && this.context();
    if (!context) return;
    const shapes = [...this.view.scene(context), ...cursorShapes(this.view, context, this.state.focused)];
    this.viewport.draw(shapes, context.camera, context.palette.paper);
    this.#fetchDetail(context);
  }

  /**
   * One request at a time, and only for where the camera has come to rest.
   * @param {Context} context
   */
  #fetchDetail(context) {
    const { task, input, solver } = this.#controller;
    const area = this.view.window?.(context) ?? null;
    const wanted = JSON.stringify(area);
    if (wanted === this.#detailWanted || !solver.state.traceIsCurrent) return;
    this.#detailWanted = wanted;
    const isWanted = () =>
      wanted === this.#detailWanted && solver.state.traceIsCurrent && this.state.trace === context.trace;
    const fetch = async () => {
      if (!isWanted()) return;
      const detail =
        area && (await solver.attempt(async ({ signal }) => task.explain?.(input.value, area, { signal }), 1000));
      if (isWanted()) this.#state.set({ detail: detail?.trace ?? null });
    };
    const enqueue = () => {
      this.#details = this.#details.then(fetch);
    };
    clearTimeout(this.#detailTimer);
    this.#detailTimer = window.setTimeout(enqueue, area ? DETAIL_DELAY_MS : 0);
  }

  destroy() {
    clearTimeout(this.#detailTimer);
    this.edits.abandon();
    this.viewport.destroy();
  }
}
