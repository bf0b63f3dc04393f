// Turns the pointer and the keyboard into a view's actions. Whatever a drag does, two presses do too.
import { sameSpot, times } from "../draw/view.js";

/** @import { Context, Spot } from "../draw/view.js" */
/** @import { Picture, Stroke } from "./picture.js" */
/** @import { Controller } from "./controller.js" */

/** A pointer that moves less than this many pixels has pressed, and not dragged. */
const PRESS_SLACK = 5;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The spots after `from` on the way to `to`, so that a quick stroke has no gaps. @param {Spot} from @param {Spot} to */
function spotsBetween(from, to) {
  const count = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (/** @type {"x" | "y"} */ axis, /** @type {number} */ index) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / count);
  return times(count, (index) => ({ x: along("x", index), y: along("y", index) }));
}

export class Gestures {
  #picture;
  #controller;
  /** @type {{ x: number, y: number, moved: boolean, from?: Spot, stroke?: Stroke, spots: Spot[] } | null} */
  #down = null;

  /** @param {Picture} picture @param {Controller} controller */
  constructor(picture, controller) {
    this.#picture = picture;
    this.#controller = controller;
    this.#on("pointerdown", this.#pointerDown);
    this.#on("pointermove", this.#pointerMove);
    this.#on("pointerup", this.#pointerUp);
    this.#on("pointercancel", this.#cancel);
    this.#on("pointerleave", this.#pointerLeave);
    this.#on("keydown", this.#keyDown);
    this.#on("blur", this.#blur);
  }

  /** While this holds, dragging does not pan. */
  get editing() {
    return Boolean(this.#down?.stroke ?? this.#down?.from);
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
    const spot = this.#picture.view.spotAt(context.camera.toWorld(clientX - left, clientY - top), context);
    this.#picture.point({ spot, byKeyboard: false });
    return spot;
  }

  /** @param {Spot} spot @param {Context} context */
  #canGrab(spot, context) {
    return this.#picture.tool(context)?.gesture === "drag" && (this.#picture.view.canGrab?.(spot, context) ?? true);
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerDown(event, context) {
    if (!event.isPrimary || event.button !== 0) return this.#cancel(); // a second finger means zooming
    const picture = this.#picture;
    const spot = this.#point(event, context);
    picture.forgetRefusal();
    picture.viewport.dom.focus({ preventScroll: true });
    picture.viewport.dom.setPointerCapture(event.pointerId);
    this.#down = { x: event.clientX, y: event.clientY, moved: false, spots: [] };
    if (!spot || picture.state.held) return;
    if (this.#canGrab(spot, context)) this.#down.from = spot;
    if (picture.tool(context)?.gesture !== "paint") return;
    Object.assign(this.#down, { stroke: { base: context }, spots: [spot] });
    picture.act({ type: "paint", spots: [spot] }, { stroke: this.#down.stroke });
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerMove(event, context) {
    const [spot, down] = [this.#point(event, context), this.#down];
    if (!down) return;
    down.moved ||= Math.hypot(event.clientX - down.x, event.clientY - down.y) > PRESS_SLACK;
    if (down.from && down.moved) this.#picture.point({ held: down.from });
    if (!down.stroke || !spot || sameSpot(spot, down.spots[down.spots.length - 1])) return;
    down.spots = [...down.spots, ...spotsBetween(down.spots[down.spots.length - 1], spot)];
    this.#picture.act({ type: "paint", spots: down.spots }, { stroke: down.stroke });
  }

  /** @param {PointerEvent} event @param {Context} context */
  #pointerUp(event, context) {
    const [spot, down] = [this.#point(event, context), this.#down];
    this.#down = null;
    if (!down || down.stroke || (down.moved && !down.from)) return;
    if (spot) this.#press(spot, context);
    else this.#picture.point({ held: null });
  }

  /** @param {PointerEvent} event */
  #pointerLeave(event) {
    // After a tap the spot stays, as a finger cannot hover.
    if (event.pointerType === "mouse" && !this.#picture.state.byKeyboard) this.#picture.point({ spot: null });
  }

  #blur() {
    if (this.#picture.state.byKeyboard) this.#picture.point({ spot: null });
  }

  #cancel() {
    this.#down = null;
    this.#picture.point({ held: null });
  }

  /** @param {Spot} spot @param {Context} context */
  #press(spot, context) {
    const picture = this.#picture;
    const [from, gesture] = [picture.state.held, picture.tool(context)?.gesture];
    picture.point({ held: null, selected: spot });
    const pickUp = () => picture.point({ held: this.#canGrab(spot, context) ? spot : null });
    if (!gesture || sameSpot(from, spot)) return;
    if (from) picture.act({ type: "drag", from, spot });
    else if (gesture === "paint") picture.act({ type: "paint", spots: [spot] });
    else picture.act({ type: "press", spot }, { otherwise: pickUp });
  }

  /** @param {[number, number]} arrow @param {number} count @param {Context} context */
  #moveSpot([x, y], count, context) {
    const { view, viewport } = this.#picture;
    const move = { x, y: context.camera.frame.flipY ? -y : y };
    let spot = view.nextSpot(context.spot ?? context.selected, move, context);
    for (let done = 1; done < count; done++) spot = view.nextSpot(spot, move, context);
    this.#picture.point({ spot, selected: spot, byKeyboard: true });
    this.#picture.forgetRefusal();
    viewport.reveal(context.camera.screenRect(view.spotRect(spot, context)), context.camera.area);
  }

  /** @param {KeyboardEvent} event @param {Context} context */
  #keyDown(event, context) {
    const { key } = event;
    const { view, viewport, editable } = this.#picture;
    const { editor } = this.#controller.input;
    const spot = this.#picture.state.byKeyboard ? context.spot : (context.selected ?? context.spot);
    const around = context.spot ? context.camera.screenRect(view.spotRect(context.spot, context)) : undefined;
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key) || this.#controller.options.readonly || this.#controller.input.state.attachment) return;
      if (/y/i.test(key) || event.shiftKey) editor.redo();
      else editor.undo();
    } else if (event.altKey) return;
    else if (ARROWS[key]) this.#moveSpot(ARROWS[key], event.shiftKey ? 10 : 1, context);
    else if (key === "+" || key === "=" || key === "-") viewport.zoomBy(key === "-" ? 0.5 : 2, around);
    else if (key === "Home") viewport.fit();
    else if (key === "Escape") {
      this.#picture.point({ spot: null, held: null });
      this.#picture.forgetRefusal();
    } else if (spot && (key === "Enter" || key === " ")) this.#press(spot, context);
    else if (spot && editable && /^(.|Backspace|Delete)$/.test(key)) this.#picture.act({ type: "key", key, spot });
    else return;
    event.preventDefault();
  }
}
