// Between a view's world and the canvas's CSS pixels.

/** @import { Rect } from "../engine/types.js" */

/**
 * @typedef {object} Frame
 * @property {Rect} bounds What must be seen when zoomed out.
 * @property {[top: number, right: number, bottom: number, left: number]} [margin] In pixels, for axes.
 * @property {boolean} [flipY] y grows upward.
 * @property {boolean} [stretch] Fill the canvas, with a scale for each axis.
 * @property {boolean} [zoomXOnly] For a timeline.
 * @property {number} [mostScale] How many pixels one unit along x may be zoomed to. 80 by default.
 */

/** @typedef {ReturnType<typeof cameraFor>} Camera */

/**
 * @param {Frame} frame
 * @param {{ width: number, height: number }} size
 * @param {{ k: number, x: number, y: number }} [zoom] Scales and then shifts the fitted picture, in pixels.
 */
export function cameraFor(frame, { width, height }, zoom = { k: 1, x: 0, y: 0 }) {
  const { bounds, margin: [top, right, bottom, left] = [12, 12, 12, 12] } = frame;
  /** The canvas less its margins. */
  const area = {
    x: left,
    y: top,
    width: Math.max(1, width - left - right),
    height: Math.max(1, height - top - bottom),
  };
  const fits = [area.width / bounds.width, area.height / bounds.height];
  const [fitX, fitY] = frame.stretch ? fits : fits.map(() => Math.min(...fits));
  const [zoomY, shiftY] = frame.zoomXOnly ? [1, 0] : [zoom.k, zoom.y];
  const [scale, scaleY] = [fitX * zoom.k, fitY * zoomY];
  const signedY = frame.flipY ? -scaleY : scaleY;
  const originX = (left + area.width / 2) * zoom.k + zoom.x - (bounds.x + bounds.width / 2) * scale;
  const originY = (top + area.height / 2) * zoomY + shiftY - (bounds.y + bounds.height / 2) * signedY;

  /** @param {number} x @param {number} y */
  const toWorld = (x, y) => ({ x: (x - originX) / scale, y: (y - originY) / signedY });
  /** @param {number} x */
  const screenX = (x) => originX + x * scale;
  /** @param {number} y */
  const screenY = (y) => originY + y * signedY;

  return {
    width,
    height,
    area,
    frame,
    zoom: zoom.k,
    /** Pixels per unit. */
    scale,
    scaleY,
    /** The part of the world that the area shows. */
    visible: {
      ...toWorld(left, frame.flipY ? top + area.height : top),
      width: area.width / scale,
      height: area.height / scaleY,
    },
    /**
     * Whether the world is drawn at a pixel. Zoomed in, it is cut off at the margins.
     * @param {number} x
     * @param {number} y
     */
    shows: (x, y) => zoom.k === 1 || (x >= left && x <= left + area.width && y >= top && y <= top + area.height),
    toWorld,
    screenX,
    screenY,
    /** @param {Rect} rect @returns {Rect} */
    screenRect: (rect) => ({
      x: screenX(rect.x),
      y: screenY(frame.flipY ? rect.y + rect.height : rect.y),
      width: rect.width * scale,
      height: rect.height * scaleY,
    }),
  };
}
