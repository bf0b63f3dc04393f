// Numbers along the picture's edges, which stay in sight as it is zoomed and panned.
import { label } from "./shapes.js";
import { clamp, times } from "./view.js";

/** @import { Context } from "./view.js" */

/**
 * Round whole numbers from low to high, at least `gap` apart.
 * @param {number} low
 * @param {number} high
 * @param {number} gap
 */
export function ticks(low, high, gap) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap)));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  const first = Math.ceil(low / step);
  return times(Math.max(0, Math.floor(high / step) - first + 1), (index) => (first + index) * step);
}

/**
 * Labels the numbers from `low` to `high` along an axis: x below the picture (or above), and y to its left.
 * @param {Context} context
 * @param {"x" | "y"} along
 * @param {{ low: number, high: number, shift?: number, above?: boolean }} range Number n stands at n + shift.
 */
export function axis({ camera, palette }, along, { low, high, shift = 0, above = false }) {
  const { visible, area } = camera;
  const picture = camera.screenRect(camera.frame.bounds);
  const style = { screen: true, pixels: 12, fill: palette.muted };
  const from = Math.max(low, visible[along] - shift);
  if (along === "y") {
    const x = Math.max(picture.x, area.x) - 6;
    return ticks(from, Math.min(high, visible.y + visible.height - shift), 18 / camera.scaleY).map((value) =>
      label(value, x, camera.screenY(value + shift), { ...style, align: "right" }),
    );
  }
  const edge = clamp(above ? picture.y : picture.y + picture.height, area.y, area.y + area.height);
  const widest = Math.max(`${low}`.length, `${high}`.length) * 7.5 + 8;
  return ticks(from, Math.min(high, visible.x + visible.width - shift), widest / camera.scale).map((value) =>
    label(value, camera.screenX(value + shift), edge + (above ? -11 : 12), style),
  );
}
