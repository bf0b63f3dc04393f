// Runs a view as the page would, with no browser.
import { readFileSync } from "node:fs";
import * as assert from "uvu/assert";
import { translator } from "../../web/catalogue/translate.js";
import { cameraFor } from "../../web/draw/camera.js";
import { contextOf } from "../../web/draw/context.js";
import { DARK } from "../../web/draw/palette.js";
import { assertSentence, engine } from "./engine.js";

export const CANVAS = { width: 720, height: 440 };

const MOST_SHAPES = 12000;
const ARROWS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const catalogues = new Map();

export function catalogueOf(task) {
  const read = (lang) =>
    JSON.parse(readFileSync(new URL(`../../web/tasks/${task}/catalogue/${lang}.json`, import.meta.url)));
  if (!catalogues.has(task)) catalogues.set(task, { en: read("en"), nb: read("nb") });
  return catalogues.get(task);
}

/** The context for an input at its last step, unless `changes` says otherwise. */
export function contextFor(task, view, input, { zoom, size = CANVAS, lang = "en", ...changes } = {}) {
  const trace = changes.trace ?? engine.explain(task, input).trace;
  const camera = cameraFor(view.frame(trace, size), size, zoom);
  const context = contextOf(view, trace, size, { t: translator(catalogueOf(task), lang), camera, ...changes });
  context.tool ??= view.controls(context).find(({ type }) => type === "tool")?.id ?? null;
  return context;
}

/** The texts of a scene. */
export const textsIn = (view, context) =>
  view.scene(context).flatMap(({ type, text }) => (type === "text" ? [`${text}`] : []));

/** The labels that the legend shows. */
export const legendOf = (view, context) => view.legend(context).flatMap(({ label, absent }) => (absent ? [] : [label]));

function assertDrawable(shapes) {
  assert.ok(shapes.length > 0 && shapes.length <= MOST_SHAPES, `${shapes.length} shapes`);
  for (const shape of shapes)
    for (const name in shape)
      if (Number.isNaN(shape[name]) || (typeof shape[name] === "string" && /NaN|undefined/.test(shape[name])))
        assert.unreachable(`${shape.type}.${name} is ${shape[name]}`);
}

/** Expects a scene, sentences and a cursor with no gaps in them. */
export function assertWhole(view, context) {
  assertDrawable(view.scene(context));
  for (const sentence of [view.caption(context), view.describe(context)]) assertSentence(sentence);
  for (const { label } of [...view.legend(context), ...view.controls(context)]) assertSentence(label);
  let spot = null;
  for (const move of [ARROWS[0], ...ARROWS]) {
    spot = view.nextSpot(spot, move, context);
    assert.equal(view.nextSpot(spot, { x: 0, y: 0 }, context), spot);
    assertSentence(view.inspect(spot, context));
    assertDrawable([view.spotRect(spot, context)]);
  }
  assertDrawable(view.scene({ ...context, spot, progress: 0.5, palette: DARK }));
}

/** At the first step of each kind and at `count` evenly spread ones, in both languages, and with things hidden. */
export function assertWholeThroughout(task, view, input, count) {
  const { trace } = engine.explain(task, input);
  const kinds = trace.steps.map(({ kind }) => kind);
  for (const kind of kinds) assert.ok(view.lineKinds.flat().includes(kind), kind);
  const spread = Array.from({ length: count }, (_, index) => Math.round((index * kinds.length) / (count - 1)));
  for (const lang of ["en", "nb"])
    for (const step of new Set([...spread, ...kinds.map((kind) => kinds.indexOf(kind) + 1)]))
      assertWhole(view, contextFor(task, view, input, { trace, step, lang }));
  for (const hidden of [{ answerHidden: true }, { methodHidden: true }])
    assertWhole(view, contextFor(task, view, input, { trace, ...hidden, size: { width: 290, height: 300 } }));
}

export function assertWholeWhenZoomed(task, view, input) {
  const whole = contextFor(task, view, input);
  assertWhole(view, whole);
  const zoom = { k: 64, x: (-63 * CANVAS.width) / 2, y: (-63 * CANVAS.height) / 2 };
  const close = contextFor(task, view, input, { trace: whole.trace, zoom });
  const window = view.window?.(close);
  assertWhole(view, { ...close, detail: window ? engine.explain(task, input, window).trace : null });
}
