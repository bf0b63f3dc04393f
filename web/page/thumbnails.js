// Paints the pictures on the home page's cards. Their scenes are made by the build, so no engine or view is loaded.
import { cameraFor } from "../draw/camera.js";
import { paintStill } from "../draw/paint.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} task
 * @param {boolean} dark
 */
export async function drawThumbnail(canvas, task, dark) {
  const { size, paper, scenes } = (await (dark ? import("thumbnails:dark") : import("thumbnails:light"))).default;
  const { frame, shapes } = scenes[task];
  paintStill(canvas, shapes, cameraFor(frame, size), paper);
}
