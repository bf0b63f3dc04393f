import { lines, seeded, text, times } from "../../support/engine.js";

const STATIONS = 1e9;
const FRIENDS = 1e6;

const journey = (stations, count, trip) => `${stations} ${count}\n${lines(times(count, trip))}`;
const generated = (shape) => (engine) => engine.generate("brutopia", { shape, size: FRIENDS });
const overlapping = (i) => [i * 990, i * 990 + 1500];

export function scaled(factor) {
  const int = seeded(1);
  return journey(STATIONS, factor * FRIENDS, () => {
    const from = int(0, STATIONS - 5000);
    return [from, from + int(1, 3000)];
  });
}

export default [
  ["sorted", () => journey(STATIONS, FRIENDS, overlapping)],
  ["reversed", () => journey(STATIONS, FRIENDS, (i) => overlapping(FRIENDS - i))],
  ["all equal", () => journey(2, FRIENDS, () => [0, 1])],
  ["all equal, wide", () => journey(STATIONS, FRIENDS, () => [123456789, 987654321])],
  ["sorted but for one", () => journey(STATIONS, FRIENDS, (i) => overlapping(i === 5e5 ? 7 : i))],
  [
    "one far from the rest",
    () => journey(STATIONS, FRIENDS, (i) => (i === 5e5 ? [STATIONS - 2, STATIONS - 1] : [i, i + 2])),
  ],
  [
    "two kinds of trip",
    () => journey(STATIONS, FRIENDS, (i) => (i % 2 ? [123456789, 987654321] : [234567891, 876543219])),
  ],
  ["sorted by start", generated("runs")],
  ["touching", generated("touching")],
  ["crowded", generated("crowded")],
  ["nested", generated("nested")],
  ["CRLF", (engine) => text(generated("sparse")(engine)).replaceAll("\n", "\r\n")],
];
