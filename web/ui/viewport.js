// The canvas, with its size and its zoom.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { cameraFor } from "../draw/camera.js";
import { paint } from "../draw/paint.js";
import { createState } from "./state.js";

/** @import { Camera, Frame } from "../draw/camera.js" */
/** @import { Shape } from "../draw/shapes.js" */
/** @import { Rect } from "../engine/types.js" */

const USUAL_MOST_SCALE = 80;
const LEAST_MOST_ZOOM = 3;

export class Viewport {
  /** Takes the pointer and the focus. */
  dom = document.createElement("div");
  canvas = document.createElement("canvas");
  #state = createState({ size: { width: 640, height: 400 }, shown: false, transform: zoomIdentity });
  state = this.#state.current;

  #zoom = zoom();
  #selection = select(/** @type {Element} */ (this.dom));
  #observer;
  #bounds = "";

  /** @param {() => boolean} isEditing */
  constructor(isEditing) {
    this.dom.className = "viewport";
    this.dom.tabIndex = 0;
    this.dom.setAttribute("role", "application");
    this.canvas.setAttribute("role", "img");
    this.dom.append(this.canvas);
    this.#zoom.filter((event) => !isEditing() && this.#takes(event)).clickDistance(4);
    this.#zoom.on("zoom", ({ transform }) => {
      this.dom.classList.toggle("zoomed", transform.k > 1);
      this.#state.set({ transform });
    });
    // Whether a finger edits is known only once it moves, and by then the browser and the zoom are both waiting for it.
    const keepTouch = (/** @type {TouchEvent} */ event) => {
      if (!isEditing()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    this.dom.addEventListener("touchmove", keepTouch, { capture: true, passive: false });
    this.#selection.call(this.#zoom).on("dblclick.zoom", null);
    this.#observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        const shown = width > 0 && height > 0;
        this.#state.set(shown ? { shown, size: { width, height } } : { shown });
      },
    );
    this.#observer.observe(this.dom);
  }

  /**
   * The wheel and one finger scroll the page, until the user turns to the picture.
   * @param {WheelEvent & TouchEvent} event
   */
  #takes(event) {
    if (event.type === "wheel") return event.ctrlKey || this.dom.matches(":focus");
    return event.type === "touchstart" ? event.touches.length > 1 || this.state.transform.k > 1 : event.button === 0;
  }

  /**
   * Zooms out if the picture has become another size.
   * @param {Frame} frame
   */
  camera(frame) {
    const whole = cameraFor(frame, this.state.size);
    const { x, y, width, height } = whole.area;
    /** @type {[[number, number], [number, number]]} */
    const extent = [
      [x, y],
      [x + width, y + height],
    ];
    const mostZoom = Math.max(LEAST_MOST_ZOOM, (frame.mostScale ?? USUAL_MOST_SCALE) / whole.scale);
    this.#zoom.extent(extent).translateExtent(extent).scaleExtent([1, mostZoom]);
    if (this.#bounds !== JSON.stringify(frame.bounds) && this.state.transform.k > 1) this.fit();
    this.#bounds = JSON.stringify(frame.bounds);
    return cameraFor(frame, this.state.size, this.state.transform);
  }

  fit() {
    this.#selection.call(this.#zoom.transform, zoomIdentity);
  }

  /** @param {number} factor @param {Rect} [around] In pixels. */
  zoomBy(factor, around) {
    this.#selection.call(
      this.#zoom.scaleBy,
      factor,
      around && [around.x + around.width / 2, around.y + around.height / 2],
    );
  }

  /**
   * Pans just enough to show a part.
   * @param {Rect} part In pixels.
   * @param {Rect} area
   */
  reveal(part, area) {
    const shift = (/** @type {"x" | "y"} */ along, /** @type {"width" | "height"} */ size) =>
      (Math.max(0, area[along] - part[along]) || Math.min(0, area[along] + area[size] - part[along] - part[size])) /
      this.state.transform.k;
    this.#selection.call(this.#zoom.translateBy, shift("x", "width"), shift("y", "height"));
  }

  /** @param {Shape[]} shapes @param {Camera} camera @param {string} background */
  draw(shapes, camera, background) {
    const [width, height] = [camera.width, camera.height].map((length) => Math.round(length * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    pen.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    pen.fillStyle = background;
    pen.fillRect(0, 0, camera.width, camera.height);
    paint(pen, shapes, camera);
  }

  destroy() {
    this.#observer.disconnect();
  }
}
