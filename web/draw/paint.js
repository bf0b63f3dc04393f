// Draws a scene on a canvas. Coordinates are mapped here in double precision, as a canvas's own transform is too
// coarse for a line of a billion stations.

/** @import { Rect } from "../engine/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box, Circle, Label, Path, Raster, Shape } from "./shapes.js" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Pick<Camera, "scale" | "screenX" | "screenY" | "screenRect">} Mapping */

const FONT = "system-ui, sans-serif";
const LEAST_TEXT_PIXELS = 6.5;
const HATCH_GAP = 9;

/** @type {Mapping} */
const UNMAPPED = { scale: 1, screenX: (x) => x, screenY: (y) => y, screenRect: (rect) => rect };

/** @param {Pen} pen @param {Shape} shape */
function fillAndStroke(pen, { fill, stroke }) {
  if (fill) pen.fill();
  if (stroke) pen.stroke();
}

/** Cuts a rectangle to just outside the canvas, as a huge one is slow to dash or hatch. @param {Rect} rect @param {Camera} camera */
function nearCanvas({ x, y, width, height }, camera) {
  const [left, top] = [Math.max(x, -40), Math.max(y, -40)];
  return [left, top, Math.min(x + width, camera.width + 40) - left, Math.min(y + height, camera.height + 40) - top];
}

/** @param {Pen} pen @param {Box} shape @param {Mapping} mapping @param {Camera} camera */
function paintBox(pen, shape, mapping, camera) {
  const rect = mapping.screenRect(shape);
  const inset = Math.min(shape.inset ?? 0, rect.width / 4, rect.height / 4);
  const [x, y, width, height] = nearCanvas(rect, camera);
  if (width < 0 || height < 0) return;
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, shape.corner ?? 0);
  fillAndStroke(pen, shape);
  if (!shape.hatch) return;
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let along = 0; along < width + height; along += HATCH_GAP) {
    pen.moveTo(x + along, y);
    pen.lineTo(x + along - height, y + height);
  }
  pen.setLineDash([]);
  Object.assign(pen, { strokeStyle: shape.hatch, lineWidth: 1.5 }).stroke();
  pen.restore();
}

/** @param {Pen} pen @param {Circle} shape @param {Mapping} mapping */
function paintCircle(pen, shape, { screenX, screenY, scale }) {
  pen.arc(
    screenX(shape.x),
    screenY(shape.y),
    Math.max(0, (shape.radius ?? 0) * scale + (shape.pixels ?? 0)),
    0,
    2 * Math.PI,
  );
  fillAndStroke(pen, shape);
}

/** @param {Pen} pen @param {number[]} lastLine */
function paintArrowHead(pen, [fromX, fromY, x, y]) {
  const [angle, length] = [Math.atan2(y - fromY, x - fromX), 5 + 2 * pen.lineWidth];
  pen.beginPath();
  pen.setLineDash([]);
  pen.moveTo(x - length * Math.cos(angle - 0.5), y - length * Math.sin(angle - 0.5));
  pen.lineTo(x, y);
  pen.lineTo(x - length * Math.cos(angle + 0.5), y - length * Math.sin(angle + 0.5));
  pen.stroke();
}

/** @param {Pen} pen @param {Path} shape @param {Mapping} mapping */
function paintPath(pen, shape, { screenX, screenY }) {
  const points = Float64Array.from(shape.points).map((value, index) => (index % 2 ? screenY(value) : screenX(value)));
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [points[at], points[at + 1]];
    if (Number.isNaN(x)) continue;
    if (!Number.isFinite(points[at - 2])) pen.moveTo(x, y);
    else if (!shape.smooth || !Number.isFinite(points[at + 2])) pen.lineTo(x, y);
    else pen.quadraticCurveTo(x, y, (x + points[at + 2]) / 2, (y + points[at + 3]) / 2);
  }
  fillAndStroke(pen, shape);
  if (shape.arrow) paintArrowHead(pen, [...points.slice(-4)]);
}

/** @param {Pen} pen @param {Label} shape @param {Mapping} mapping */
function paintLabel(pen, shape, { screenX, screenY, scale }) {
  const pixels = shape.size === undefined ? (shape.pixels ?? 13) : Math.min(shape.size * scale, shape.pixels ?? 200);
  if (pixels < LEAST_TEXT_PIXELS) return;
  // Digits are centred on their own height, which "middle" misses by a little.
  const [x, y] = [screenX(shape.x) + (shape.dx ?? 0), screenY(shape.y) + (shape.dy ?? 0) + 0.36 * pixels];
  pen.font = `${shape.bold ? 700 : 500} ${Math.round(pixels * 2) / 2}px ${FONT}`;
  pen.textAlign = shape.align ?? "center";
  if (shape.halo)
    Object.assign(pen, { strokeStyle: shape.halo, lineWidth: 2 + pixels / 8 }).strokeText(`${shape.text}`, x, y);
  pen.fillText(`${shape.text}`, x, y);
}

/** @type {OffscreenCanvas | undefined} */
let scratch;

/** @param {Pen} pen @param {Raster} shape @param {Mapping} mapping @param {Camera} camera */
function paintRaster(pen, shape, mapping, camera) {
  if (shape.pixels.length === 0) return;
  const image = new ImageData(new Uint8ClampedArray(shape.pixels.buffer), shape.columns);
  scratch ??= new OffscreenCanvas(1, 1);
  if (scratch.width !== image.width || scratch.height !== image.height)
    Object.assign(scratch, { width: image.width, height: image.height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const { x, y, width, height } = mapping.screenRect(shape);
  const flipped = camera.frame.flipY && !shape.screen;
  pen.save();
  pen.imageSmoothingEnabled = width * pen.getTransform().a < 1.5 * image.width; // enlarged cells keep sharp edges
  pen.transform(1, 0, 0, flipped ? -1 : 1, x, flipped ? y + height : y);
  pen.drawImage(scratch, 0, 0, width, height);
  pen.restore();
}

/** @type {Record<Shape["type"], (pen: Pen, shape: any, mapping: Mapping, camera: Camera) => void>} */
const PAINTERS = { rect: paintBox, circle: paintCircle, path: paintPath, text: paintLabel, raster: paintRaster };

/** Leaves a little room, so that an outline on the picture's edge is whole. @param {Pen} pen @param {Camera} camera */
function clipToArea(pen, { area, zoom }) {
  if (zoom === 1) return;
  pen.beginPath();
  pen.rect(area.x - 2, area.y - 2, area.width + 4, area.height + 4);
  pen.clip();
}

/** @param {Pen} pen @param {Shape[]} shapes @param {Camera} camera */
export function paint(pen, shapes, camera) {
  pen.lineJoin = pen.lineCap = "round";
  pen.save();
  shapes.forEach((shape, index) => {
    if (index === 0 || !shape.screen !== !shapes[index - 1].screen) {
      pen.restore();
      pen.save();
      if (!shape.screen) clipToArea(pen, camera);
    }
    if (shape.fill) pen.fillStyle = shape.fill;
    if (shape.stroke) pen.strokeStyle = shape.stroke;
    pen.lineWidth = shape.lineWidth ?? 1;
    pen.globalAlpha = shape.alpha ?? 1;
    pen.setLineDash(shape.dash ?? []);
    pen.beginPath();
    PAINTERS[shape.type](pen, shape, shape.screen ? UNMAPPED : camera, camera);
  });
  pen.restore();
}

/**
 * Paints a picture that never changes. It is sharp on a dense screen and on paper, and its style sets its size.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Shape[]} shapes
 * @param {Camera} camera
 * @param {string} paper
 */
export function paintStill(canvas, shapes, camera, paper) {
  const density = 2;
  Object.assign(canvas, { width: density * camera.width, height: density * camera.height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(density, density);
  pen.fillStyle = paper;
  pen.fillRect(0, 0, camera.width, camera.height);
  paint(pen, shapes, camera);
}
