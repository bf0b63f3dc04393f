import { cellRect } from "../../draw/grid.js";
import { mix } from "../../draw/palette.js";
import { between, box, circle, label, path } from "../../draw/shapes.js";
import { times } from "../../draw/view.js";
import { GOAL, laddersOf, middleOf, playerColor, SIDE, spotOf, squareAt, squaresOf, thrower } from "./board.js";
import { piece, throwList } from "./throws.js";

/** @import { Shape } from "../../draw/shapes.js" */
/** @import { Context } from "../../draw/view.js" */

const MOST_BOLD_LADDERS = 16;

/** @param {Context} context @returns {Shape[]} */
function squares({ palette }) {
  const tiles = times(GOAL, (i) => {
    const plain = i % 2 ? palette.panel : palette.paper;
    return box(cellRect(spotOf(i + 1)), { fill: i + 1 === GOAL ? mix(plain, palette.yellow, 0.55) : plain });
  });
  // A wall between two rows is open at the end where the track turns.
  const walls = times(SIDE - 1, (i) => [i % 2, i + 1, SIDE - 1 + (i % 2), i + 1, NaN, NaN]);
  const style = { stroke: mix(palette.line, palette.muted, 0.5), lineWidth: 1.5 };
  return [...tiles, path(walls.flat(), style), box({ x: 0, y: 0, width: SIDE, height: SIDE }, style)];
}

/** @param {Context} context @returns {Shape[]} */
const numbers = ({ palette, camera }) =>
  times(GOAL, (i) => {
    const { x, y } = spotOf(i + 1);
    const size = camera.scale < 34 ? 0.33 : 0.27;
    return label(i + 1, x + 0.08, y + 0.22, { size, align: "left", fill: palette.muted, halo: palette.paper });
  });

/**
 * Points by how far along a ladder and how far to its side they lie.
 * @param {number} from
 * @param {number} to
 */
function track(from, to) {
  const [[x, y], [endX, endY]] = [middleOf(from), middleOf(to)];
  const length = Math.hypot(endX - x, endY - y) || 1;
  /** @param {number} share @param {number} aside @returns {[number, number]} */
  const at = (share, aside) => [
    between(x, endX, share) + (aside * (endY - y)) / length,
    between(y, endY, share) - (aside * (endX - x)) / length,
  ];
  const waves = Math.max(1, Math.round(length / 1.6));
  /** @param {number} share */
  const wave = (share) => (to < from ? 0.17 * Math.sin(2 * Math.PI * waves * share) : 0);
  return { length, at, wave };
}

/**
 * One that leads down is a snake, with its head at the start.
 * @param {Context} context
 * @param {number[]} ladder
 */
function ladderShapes({ palette, camera }, [from, to]) {
  const { length, at, wave } = track(from, to);
  if (to > from) {
    const count = Math.round(length / 0.3);
    const rungs = times(count, (i) => [...at((i + 0.5) / count, -0.14), ...at((i + 0.5) / count, 0.14), NaN, NaN]);
    const rails = [-0.14, 0.14].map((aside) => [...at(0, aside), ...at(1, aside), NaN, NaN]);
    return [path([...rungs, ...rails].flat(), { stroke: palette.green, lineWidth: 0.06 * camera.scale })];
  }
  const count = Math.ceil(length * 12);
  /** @param {number} side */
  const flank = (side) => times(count + 1, (i) => at(i / count, wave(i / count) + side * 0.1 * (1 - (i / count) ** 3)));
  return [
    path([...flank(1), ...flank(-1).reverse()].flat(), { fill: palette.purple }),
    circle(...at(0, 0), { radius: 0.2, fill: palette.purple }),
    ...[-0.08, 0.08].map((aside) => circle(...at(-0.05 / length, aside), { radius: 0.04, fill: "#000000" })),
  ];
}

/**
 * On a crowded board, all are thin arrows but the one in use and the one pointed at.
 * @param {Context} context
 */
function ladders(context) {
  const { current, spot, palette } = context;
  const all = laddersOf(context);
  /** @param {number[]} ladder */
  const isBold = (ladder) =>
    all.length <= MOST_BOLD_LADDERS ||
    (current?.kind === "ladder" && current.from === ladder[0]) ||
    (spot !== null && ladder.includes(squareAt(spot)));
  const thin = all
    .filter((ladder) => !isBold(ladder))
    .flatMap(([from, to]) => {
      const color = to > from ? palette.green : palette.purple;
      return [
        path([...middleOf(from), ...middleOf(to)], { stroke: color, lineWidth: 1.5, alpha: 0.6, arrow: true }),
        circle(...middleOf(from), { radius: 0.1, fill: color }),
      ];
    });
  return [...thin, ...all.filter(isBold).flatMap((ladder) => ladderShapes(context, ladder))];
}

/**
 * Where the moving piece is, a share of the way through its step.
 * @param {Context} context
 * @param {number} share
 */
function moving(context, share) {
  if (context.current?.kind !== "throw" && context.current?.kind !== "ladder") return null;
  const { kind, from, played } = context.current;
  const to = squaresOf(context)[thrower(played)];
  if (kind === "ladder") {
    const { at, wave } = track(from, to);
    return at(share, wave(share));
  }
  const square = between(from, to, share);
  return track(Math.floor(square), Math.floor(square) + 1).at(square % 1, 0);
}

/** @param {Context} context @returns {Shape[]} */
function pieces(context) {
  const { palette, current, progress, camera } = context;
  const standing = squaresOf(context);
  const mover = current ? thrower(current.played) : 0;
  const trail = times(25, (i) => moving(context, (progress * i) / 24) ?? []).flat();
  const color = playerColor(palette, mover);
  const shapes = [1 - mover, mover].flatMap((player) => {
    const [x, y] = (player === mover && moving(context, progress)) || middleOf(standing[player]);
    const shared = standing[0] === standing[1];
    return piece(palette, player, x + (shared ? 0.4 * player - 0.2 : 0.06), y + 0.1, shared ? 0.27 : 0.33);
  });
  if (trail.length === 0) return shapes;
  return [
    path(trail, { stroke: color, lineWidth: 0.12 * camera.scale, alpha: 0.75 }),
    circle(trail[0], trail[1], { radius: 0.13, fill: color }),
    ...shapes,
  ];
}

/**
 * The square that a wrong answer names, or the one where a refused ladder meets another.
 * @param {Context} context
 */
function fault({ verdict, palette, answerHidden }) {
  const { claimed, from, to } = verdict?.params ?? {};
  /** @type {Record<string, number>} */
  const byCode = { nobody_wins: GOAL, wrong_square: claimed, same_start: from, starts_on_end: from, ends_on_start: to };
  const square = verdict && byCode[verdict.code];
  if (!square || square > GOAL || (answerHidden && verdict.code === "nobody_wins")) return [];
  return [box(cellRect(spotOf(square)), { lineWidth: 3, inset: 1, stroke: palette.red, hatch: palette.red })];
}

/** @param {Context} context */
export const scene = (context) =>
  [squares, ladders, fault, numbers, pieces, throwList].flatMap((part) => part(context));
