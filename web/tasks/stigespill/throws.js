// The list of throws, as dice: a column (or a row) per player, a page of rounds at a time.
import { inkOn } from "../../draw/palette.js";
import { box, circle, label } from "../../draw/shapes.js";
import { clamp, times } from "../../draw/view.js";
import { isWide, PLAYERS, playerColor, SIDE, thrower } from "./board.js";

/** @import { Palette } from "../../draw/palette.js" */
/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */

export const ROUNDS_SHOWN = 9;
const ROUNDS_AHEAD = 2;

/** The room that the list takes beside the board, and below it. */
export const LIST_ROOM = { beside: 5.4, below: 2.3 };

/** Each face's pips, as places in a grid of three by three. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * Martin's is round and Lise's square.
 * @param {Palette} palette
 * @param {number} player
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function piece(palette, player, x, y, radius) {
  const style = { fill: playerColor(palette, player), stroke: palette.paper, lineWidth: 2 };
  const half = 0.92 * radius;
  return [
    player
      ? box({ x: x - half, y: y - half, width: 2 * half, height: 2 * half }, { ...style, corner: 4 })
      : circle(x, y, { ...style, radius }),
    label(PLAYERS[player][0], x, y, { size: 1.2 * radius, bold: true, fill: inkOn(style.fill) }),
  ];
}

/** @param {Context} context @param {number} played Which throw, from 1. @param {number} x @param {number} y @returns {Shape[]} */
function die({ palette, current, trace, verdict, answerHidden }, played, x, y) {
  const isCurrent = played === current?.played;
  const isFault = !answerHidden && verdict?.params.round !== undefined && played === verdict.params.played;
  const fill = isCurrent ? playerColor(palette, thrower(played)) : palette.panel;
  const alpha = current && played > current.played ? 0.45 : 1;
  const edge = isFault ? { stroke: palette.red, lineWidth: 4 } : { stroke: palette.muted };
  const pips = [...FACES[trace.arrays.throws[played - 1]]].map(Number);
  return [
    box({ x: x - 0.38, y: y - 0.38, width: 0.76, height: 0.76 }, { fill, alpha, corner: 5, ...edge }),
    ...pips.map((place) =>
      circle(x + 0.2 * ((place % 3) - 1), y + 0.2 * (Math.floor(place / 3) - 1), {
        radius: 0.07,
        fill: inkOn(fill),
        alpha,
      }),
    ),
  ];
}

/**
 * Where a throw led, such as "4↑25", as far as the steps have shown it.
 * @param {Context} context
 * @param {number} played
 */
function result({ trace, step }, played) {
  const own = trace.steps
    .slice(0, step)
    .filter((taken) => taken.played === played && /^(throw|ladder)$/.test(taken.kind));
  const [landed, to] = own.map((taken) => (thrower(played) ? taken.lise : taken.martin));
  return to ? `${landed}${to > landed ? "↑" : "↓"}${to}` : `${landed ?? ""}`;
}

/**
 * The rounds on show, from 1: those that the user has paged to, or else those around the step.
 * @param {Context} context
 */
export function shownRounds({ current, trace, settings }) {
  const all = Math.ceil(trace.arrays.throws.length / 2);
  const following = Math.ceil((current?.played ?? 0) / 2) + ROUNDS_AHEAD - ROUNDS_SHOWN + 1;
  const first = clamp(settings.rounds ?? following, 1, all - ROUNDS_SHOWN + 1);
  return { first, last: Math.min(first + ROUNDS_SHOWN - 1, all), all };
}

/** @param {Context} context @returns {Shape[]} */
export function throwList(context) {
  const { palette, camera, trace } = context;
  const wide = isWide(camera);
  const count = trace.arrays.throws.length;
  const { first, last: lastShown } = shownRounds(context);
  const skipped = first - 1;
  /**
   * Line 0 is the heading.
   * @param {number} line
   * @param {number} player
   * @returns {[number, number]}
   */
  const place = (line, player) =>
    wide ? [SIDE + 1.4 + 2.15 * player, line + 0.5] : [line + 0.5, SIDE + 1 + 0.88 * player];
  const text = { size: 0.34, fill: palette.ink, align: /** @type {const} */ ("left") };
  /** @param {string} words @param {[number, number]} place */
  const beside = (words, [x, y]) => (wide ? [label(words, x + 0.48, y, text)] : []);

  const heading = PLAYERS.flatMap((name, player) => [
    ...piece(palette, player, ...place(0, player), 0.36),
    ...beside(name, place(0, player)),
  ]);
  const numbers = times(lastShown - skipped, (i) => {
    const [x, y] = wide ? [SIDE + 0.55, i + 1.5] : [i + 1.5, SIDE + 0.35];
    return label(skipped + i + 1, x, y, { size: 0.32, fill: palette.muted });
  });
  const dice = times(Math.min(2 * lastShown, count) - 2 * skipped, (i) => {
    const [played, at] = [2 * skipped + i + 1, place(1 + Math.floor(i / 2), i % 2)];
    return [...die(context, played, ...at), ...beside(result(context, played), at)];
  });
  return [...heading, ...numbers, ...dice.flat()];
}
