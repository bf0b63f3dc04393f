import { lines, seeded, shuffled, text, times } from "../../support/engine.js";

const [KNIGHTS, KINDS] = [1000, 99];

const generated = (shape) => (engine) => engine.generate("ridderne", { shape, size: KNIGHTS });
const rising = (count) => times(count, (kind) => kind);
const widened = (kind) => 1e9 - kind * 7919;
const drawn = (int, pool, count = KINDS) => shuffled(int, rising(pool)).slice(0, count);

function ring(wardrobe, knights = KNIGHTS) {
  const int = seeded(1);
  return lines([knights, ...times(knights, (knight) => wardrobe(int, knight)).map((own) => [own.length, ...own])]);
}

/** Runs of every length from 1 to 13 begin at every knight. */
const staggered = (_, knight) =>
  times(13, (shorter) => times(shorter + 1, (age) => 13 * (knight + 13 - age) + shorter)).flat();

export const scaled = (factor) => ring((int) => drawn(int, 100), factor * KNIGHTS);

export default [
  ["sorted, all equal", () => ring(() => rising(KINDS))],
  ["reversed", () => ring(() => rising(KINDS).reverse())],
  ["half full", () => ring((int) => drawn(int, 100, 50))],
  ["mixed", generated("mixed")],
  ["two kinds", generated("two_kinds")],
  ["one kind first", () => ring((_, knight) => rising(knight ? KINDS : 1))],
  ["wide, one kind first", () => ring((_, knight) => rising(knight ? KINDS : 1).map(widened))],
  ["wide, nearly equal", () => ring((int) => drawn(int, 100).map(widened))],
  ["wide, half shared", () => ring((int) => drawn(int, 200).map(widened))],
  ["wide, all different", () => ring((_, knight) => rising(KINDS).map((kind) => widened(KINDS * knight + kind)))],
  ["staggered runs", () => ring(staggered)],
  ["CRLF", (engine) => text(generated("rich")(engine)).replaceAll("\n", "\r\n")],
];
