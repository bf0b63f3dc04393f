// Turns the pointer and the keyboard into a view's actions.
// Anything that can be dragged can also be picked up with one press and put down with another.
import { sameSpot, times } from "../draw/view.js";

/** @import { Context, Spot } from "../draw/view.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Series } from "./picture-edits.js" */

/**
 * A button or a finger that is down.
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {Spot | null} from
 * @property {boolean} moved
 * @property {boolean} edits Otherwise a move scrolls the page or pans the picture.
 * @property {{ series: Series, spots: Spot[], last: Spot | null }} [stroke]
 */

/** A pointer that moves less than this many pixels has pressed, and not dragged. */
const PRESS_SLACK = 6;

/** A finger that has rested this long before it moves is not swiping. */
const HOLD_MS = 450;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The spots after `from` on the way to `to`, so that a quick stroke has no gaps.
 * @param {Spot} from
 * @param {Spot} to
 */
function spotsBetween(from, to) {
  const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (/** @type {"x" | "y"} */ axis, /** @type {number} */ index) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / count);
  return times(count, (index) => ({ x: along("x", index), y: along("y", index) }));
}

export class Gestures {
  #picture;
  /** @type {Press | null} */
  #down = null;
  /**
   * The number that is being typed at the cursor.
   * @type {Series | null}
   */
  #number = null;

  /** @param {Picture} picture */
  constructor(picture) {
    this.#picture = picture;
    this.#on("pointerdown", this.#pointerDown);
    this.#on("pointermove", this.#pointerMove);
    this.#on("pointerup", this.#pointerUp);
    this.#on("pointercancel", this.#cancel);
    this.#on("pointerleave", this.#pointerLeave);
    this.#on("contextmenu", this.#contextMenu);
    this.#on("keydown", this.#keyDown);
    this.#on("focus", this.#focus);
    this.#on("blur", this.#blur);
  }

  /** While this holds, dragging neither pans nor scrolls. */
  get editing() {
    return Boolean(this.#down?.edits);
  }

  /**
   * Undo and redo, from anywhere in the picture's panel.
   * @param {KeyboardEvent} event
   */
  historyKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/i.test(event.key)) return;
    event.preventDefault();
    this.#number = null;
    this.#picture.edits.stepHistory(/y/i.test(event.key) || event.shiftKey ? "redo" : "undo");
  }

  /** @param {string} type @param {(event: any, context: Context) => void} handle */
  #on(type, handle) {
    this.#picture.viewport.dom.addEventListener(type, (event) => {
      const context = this.#picture.context();
      if (context) handle.call(this, event, context);
    });
  }

  /** @param {PointerEvent} event @param {Context} context */
  #point({ clientX, clientY }, context) {
    const { left, top } = this.#picture.viewport.dom.getBoundingClientRect();
    const [x, y, { camera }] = [clientX - left, clientY - top, context];
    const spot = camera.shows(x, y) ? this.#picture.view.spotAt(camera.toWorld(x, y), context) : null;
    this.#picture.point({ spot, byKeyboard: false });
    return spot;
  }

  /**
   * Whether the tool can move something that is at the spot, and whether it makes something new anywhere.
   * @param {Spot | null} spot
   * @param {Context} context
   */
  #abilities(spot, context) {
    const gesture = spot && !context.held ? this.#picture.tool(context)?.gesture : undefined;
    const moves = gesture === "drag" || gesture === "draw";
    return {
      grabs: Boolean(spot && moves && this.#picture.view.canGrab?.(spot, context)),
      draws: gesture === "paint" || gesture === "draw",
    };
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerDown(event, context) {
    if (!event.isPrimary || event.button !== 0) return this.#cancel(); // a second finger means zooming
    const { dom } = this.#picture.viewport;
    this.#down = { start: event, from: this.#point(event, context), moved: false, edits: false };
    this.#number = null;
    this.#picture.edits.forgetRefusal();
    dom.focus({ preventScroll: true });
    dom.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") return;
    // Zoomed in, a plain drag is needed for panning.
    const { grabs, draws } = this.#abilities(this.#down.from, context);
    if (grabs || (draws && (context.camera.zoom === 1 || event.shiftKey))) this.#beginEdit(this.#down, context);
  }

  /**
   * A swipe scrolls or pans, so a finger edits only after a rest, or by pulling something sideways on a whole picture.
   * @param {PointerEvent} event
   * @param {Press} down
   * @param {Context} context
   */
  #fingerEdits({ clientX, clientY, timeStamp }, { start, from }, context) {
    const { grabs, draws } = this.#abilities(from, context);
    if (timeStamp - start.timeStamp >= HOLD_MS) return grabs || draws;
    return grabs && context.camera.zoom === 1 && Math.abs(clientX - start.clientX) > Math.abs(clientY - start.clientY);
  }

  /** @param {Press} down @param {Context} context */
  #beginEdit(down, context) {
    down.edits = true;
    if (this.#picture.tool(context)?.gesture !== "paint") return;
    down.stroke = { series: {}, spots: [], last: null };
    this.#paint(down.stroke, down.from);
  }

  /** @param {NonNullable<Press["stroke"]>} stroke @param {Spot | null} spot Null off the map, where the brush is lifted. */
  #paint(stroke, spot) {
    const { last } = stroke;
    stroke.last = spot;
    if (!spot || sameSpot(spot, last)) return;
    stroke.spots = [...stroke.spots, ...(last ? spotsBetween(last, spot) : [spot])];
    this.#picture.point({ selected: spot });
    this.#picture.edits.act({ type: "paint", spots: stroke.spots }, stroke.series);
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerMove(event, context) {
    if (!event.isPrimary) return;
    const down = this.#down;
    if (
      down &&
      !down.moved &&
      Math.hypot(event.clientX - down.start.clientX, event.clientY - down.start.clientY) > PRESS_SLACK
    ) {
      down.moved = true;
      if (event.pointerType === "touch" && this.#fingerEdits(event, down, context)) this.#beginEdit(down, context);
      if (down.edits && !down.stroke) this.#picture.point({ held: down.from });
    }
    const spot = this.#point(event, { ...context, held: this.#picture.state.held });
    if (down?.stroke) this.#paint(down.stroke, spot);
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerUp(event, context) {
    const down = this.#down;
    this.#down = null;
    const spot = this.#point(event, context);
    if (!down || down.stroke || (down.moved && !down.edits)) return;
    if (spot) this.#press(spot, context);
    else this.#picture.point({ held: null });
  }

  /** @param {PointerEvent} event */
  #pointerLeave(event) {
    // After a tap the spot stays, as a finger cannot hover.
    if (event.pointerType === "mouse" && !this.#picture.state.byKeyboard) this.#picture.point({ spot: null });
  }

  /**
   * A finger that rests is about to edit.
   * @param {Event} event
   * @param {Context} context
   */
  #contextMenu(event, context) {
    const { grabs, draws } = this.#abilities(this.#down?.from ?? null, context);
    if (grabs || draws) event.preventDefault();
  }

  #focus() {
    const { selected } = this.#picture.state;
    this.#picture.point({ focused: true, ...(!this.#down && selected && { spot: selected, byKeyboard: true }) });
  }

  #blur() {
    this.#number = null;
    this.#picture.point({ focused: false, ...(this.#picture.state.byKeyboard && { spot: null }) });
  }

  #cancel() {
    if (this.#down?.edits) this.#picture.point({ held: null });
    this.#down = null;
  }

  /** @param {Spot} spot @param {Context} context */
  #press(spot, context) {
    const picture = this.#picture;
    const [from, gesture] = [context.held, picture.tool(context)?.gesture];
    const { grabs, draws } = this.#abilities(spot, context);
    picture.point({ held: null, selected: spot });
    if (!gesture || sameSpot(from, spot)) return;
    if (from) picture.edits.act({ type: "drag", from, spot });
    else if (gesture === "paint") picture.edits.act({ type: "paint", spots: [spot] });
    else if (gesture === "press") picture.edits.act({ type: "press", spot });
    else if (grabs || draws) picture.point({ held: spot });
  }

  /** @param {[number, number]} arrow @param {number} count @param {Context} context */
  #moveCursor([x, y], count, context) {
    const { view, viewport, edits } = this.#picture;
    const move = { x, y: context.camera.frame.flipY ? -y : y };
    let spot = view.nextSpot(context.selected ?? context.spot, move, context);
    for (let done = 1; done < count; done++) spot = view.nextSpot(spot, move, context);
    this.#picture.point({ spot, selected: spot, byKeyboard: true });
    edits.forgetRefusal();
    viewport.reveal(context.camera.screenRect(view.spotRect(spot, context)), context.camera.area);
  }

  /** @param {string} key @param {Spot} spot @param {Series | null} number */
  #type(key, spot, number) {
    if (this.#picture.view.takesNumbers && /^(\d|Backspace|Delete)$/.test(key)) this.#number = number ?? {};
    this.#picture.point({ selected: spot });
    this.#picture.edits.act({ type: "key", key, spot }, this.#number ?? {});
  }

  /** @param {KeyboardEvent} event @param {Context} context */
  #keyDown(event, context) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift") return;
    const [picture, spot, number] = [this.#picture, context.selected ?? context.spot, this.#number];
    this.#number = null;
    if (ARROWS[key]) this.#moveCursor(ARROWS[key], event.shiftKey ? 10 : 1, context);
    else if (key === "+" || key === "=" || key === "-") picture.zoomBy(key === "-" ? 0.5 : 2);
    else if (key === "Home") picture.viewport.fit();
    else if (!spot) return;
    else if (key === "Escape") {
      picture.point(context.held ? { held: null } : { spot: null, selected: null });
      picture.edits.forgetRefusal();
    } else if (key === "Enter" || key === " ") {
      // After a number, Enter only ends it, as in a spreadsheet.
      if (!number) this.#press(spot, context);
    } else if (picture.editable && /^(.|Backspace|Delete)$/.test(key)) this.#type(key, spot, number);
    else return;
    event.preventDefault();
  }
}
