import { lines, seeded, text, times } from "../../support/engine.js";

const FRIENDS = 1e5;

const town = (count, friend) => `${count}\n${lines(times(count, friend))}`;
const generated = (shape) => (engine) => engine.generate("motested", { shape, size: FRIENDS });
const onDiagonal = (i) => times(2, () => Math.floor(i / 5) - 10000);

export function scaled(factor) {
  const int = seeded(1);
  return town(factor * FRIENDS, () => [int(-10000, 10000), int(-10000, 10000)]);
}

export default [
  ["sorted", () => town(FRIENDS, onDiagonal)],
  ["reversed", () => town(FRIENDS, (i) => onDiagonal(FRIENDS - i))],
  ["sorted but for one", () => town(FRIENDS, (i) => onDiagonal(i === 5000 ? 7 : i))],
  ["all equal", () => town(FRIENDS, () => [0, 0])],
  ["all equal, wide", () => town(FRIENDS, () => [-10000, 10000])],
  ["huddle", generated("huddle")],
  ["edges", generated("edges")],
  ["two camps", generated("ties")],
  ["CRLF", (engine) => text(generated("uniform")(engine)).replaceAll("\n", "\r\n")],
];
