// While the answer is hidden, nothing that a task draws or says may depend on it.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { LIGHT } from "../../../web/draw/palette.js";
import { describeMessage } from "../../../web/engine/describe.js";
import { assertSentence, engine, taskFile, tasks, times } from "../../support/engine.js";
import { CANVAS, catalogueOf, contextFor, legendOf, textsIn } from "../../support/views.js";

const keepColumns = (width, kept) => (array) =>
  array.map((value, index) => (kept.includes(index % width) ? value : 9999));
const whole = (array) => array;

/** The arrays, or parts of them, that only repeat the input. The rest of a trace belongs to the solution. */
const GIVEN = {
  stigespill: { ladders: whole, throws: whole },
  brutopia: { bars: keepColumns(6, [0, 1, 2]) },
  fjellklatring: { heights: whole, marks: (marks) => marks.map((mark) => mark & 8) },
  flyttehjelp: { roads: whole, barePlaces: whole, corners: keepColumns(12, [0, 1, 10]) },
  ridderne: { rowKinds: whole, kinds: whole },
  sudoku: { givens: whole, shown: whole },
  kvadrater: { moves: whole, owners: whole },
  demning: { heights: whole },
  motested: { friends: whole, listed: whole },
};

/** The names under which the C code sends the answer, or a part of it. */
const TELLING = "best needed volume depth centre rival right matching round played square martin lise expected".split(
  " ",
);

/** Wrong answers to each first sample, for every kind of fault that it can show. */
const WRONG = {
  stigespill: ["3 4", "Martin 9 69", "Lise 18 69", "Lise 8 69", "Lise 9 70", "Lisa 9 69"],
  brutopia: ["1", "3", "4", "6"],
  fjellklatring: ["0", "13", "15"],
  flyttehjelp: times(17, (corner) => `${corner}`).toSpliced(6, 1),
  ridderne: ["-1", "7", "1000022", "28"],
  sudoku: ["1", "1".repeat(81), "0".repeat(81)],
  kvadrater: ["game over", "8 1 1", "6 3 3", "5 2 9"],
  demning: ["0", "60", "146", "150", "170", "999"],
  motested: ["3 3", "0 0", "-1 0"],
};

const TELLING_FACTS = ["centre", "rival", "radius", "climb"];

const blurred = (values, names = TELLING) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, names.includes(name) ? "777" : value]));

function withoutSolution(id, { facts, arrays }) {
  const kept = Object.entries(arrays).map(([name, array]) => [name, GIVEN[id][name]?.(array) ?? array.map(() => 0)]);
  return { steps: [], facts: blurred(facts, TELLING_FACTS), arrays: Object.fromEntries(kept) };
}

/** All that the page takes from a view, with the pointer on many places in turn. */
function everythingShown(view, context) {
  const points = times(48, (i) =>
    context.camera.toWorld(((i % 8) + 0.5) * (CANVAS.width / 8), (Math.floor(i / 8) + 0.5) * (CANVAS.height / 6)),
  );
  const spots = [
    view.nextSpot(null, { x: 1, y: 0 }, context),
    ...points.map((point) => view.spotAt(point, context)),
  ].filter(Boolean);
  const parts = [view.scene, view.legend, view.caption, view.describe, view.controls].map((part) => part(context));
  const pointed = spots.filter((_, i) => i % 6 === 0).map((spot) => view.scene({ ...context, spot }));
  return JSON.stringify([parts, pointed, spots.map((spot) => view.inspect(spot, context))]);
}

for (const { id, shapes } of tasks) {
  const test = suite(`${id} with the answer hidden`);
  const view = await taskFile(id, "view");
  const samples = await taskFile(id, "samples");
  const catalogue = catalogueOf(id);
  const verdicts = WRONG[id].map((answer) => engine.check(id, samples[0].input, answer));

  test("the picture, its sentences and its controls are the same without the solution", () => {
    for (const input of [samples[0].input, ...shapes.map((shape) => engine.generate(id, { shape }))]) {
      const context = contextFor(id, view, input, { answerHidden: true });
      const blind = { ...context, trace: withoutSolution(id, context.trace) };
      assert.ok(everythingShown(view, context) === everythingShown(view, blind));
    }
  });

  test("no message depends on the answer", () => {
    for (const lang of ["en", "nb"])
      for (const [code, sentence] of Object.entries(catalogue[lang].codes)) {
        const names = `${sentence} ${catalogue[lang].nudges?.[code]}`.match(/(?<=\{)\w+/g) ?? [];
        const [one, other] = [555, 777].map((base) => {
          const params = Object.fromEntries(
            names.map((name) => [name, name === "field" ? "" : `${TELLING.includes(name) ? base : 1}`]),
          );
          return describeMessage(catalogue, { code, params }, lang, { answerHidden: true });
        });
        assert.is(one, other);
      }
  });

  test("a wrong guess gets a nudge, and marks that tell no more than it", () => {
    const bare = contextFor(id, view, samples[0].input, { answerHidden: true });
    for (const verdict of verdicts) {
      assert.not.ok(verdict.accepted);
      const blind = { ...verdict, params: blurred(verdict.params) };
      for (const lang of ["en", "nb"]) {
        const [told, guessed] = [verdict, blind].map((message) =>
          describeMessage(catalogue, message, lang, { answerHidden: true }),
        );
        assertSentence(told);
        assert.is(told, guessed);
      }
      assert.is(...[verdict, blind].map((fault) => JSON.stringify(view.scene({ ...bare, verdict: fault }))));
    }
  });

  test.run();
}

const test = suite("what a hidden answer or method leaves out");

async function sampleOf(id, changes, answer) {
  const [view, [{ input }]] = await Promise.all([taskFile(id, "view"), taskFile(id, "samples")]);
  const verdict = answer && engine.check(id, input, answer);
  return [view, contextFor(id, view, input, { verdict, ...changes })];
}

test("a fault whose mark would point at the answer is marked only once that is shown", async () => {
  const cases = [
    ["fjellklatring", "15"],
    ["kvadrater", "game over"],
    ["kvadrater", "5 2 9"],
    ["demning", "170"],
  ];
  for (const [id, answer] of cases) {
    const isMarked = async (answerHidden) => {
      const [view, context] = await sampleOf(id, { answerHidden }, answer);
      return view.scene(context).some(({ stroke }) => stroke === LIGHT.red);
    };
    assert.equal([await isMarked(false), await isMarked(true)], [true, false], `${id}: ${answer}`);
  }
});

test("notices that tell the answer do not while it is hidden", () => {
  const notice = (id, input) =>
    describeMessage(catalogueOf(id), engine.solve(id, input).notices.at(-1), "en", { answerHidden: true });
  assert.not.match(notice("flyttehjelp", "4\n0 1\n1 2\n2 3\n"), /\d/);
  assert.is(notice("ridderne", "2\n1 1\n0\n"), "In the contest, no wardrobe is empty.");
});

test("with the method hidden, the picture has the answer and no workings", async () => {
  const shown = async (id) => {
    const [view, context] = await sampleOf(id, { methodHidden: true, step: 2 });
    const world = view.scene(context).filter(({ screen }) => !screen);
    return { world, texts: textsIn(view, context), legend: legendOf(view, context), described: view.describe(context) };
  };
  const [squares, knights, train, town, map] = await Promise.all(
    ["kvadrater", "ridderne", "brutopia", "flyttehjelp", "fjellklatring"].map(shown),
  );
  assert.equal(
    squares.world.flatMap(({ text }) => text ?? []),
    ["#1", "Move 2", "Move 3", "Move 4"],
  );
  assert.match(squares.described, "The best move is (5, 2)");
  assert.equal([knights.texts.includes("19"), knights.texts.some((text) => /Σ|=/.test(text))], [true, false]);
  assert.not.match(train.legend.join() + train.described, /peak/i);
  assert.equal(
    new Set(town.world.flatMap(({ type, fill }) => (type === "circle" ? fill : []))),
    new Set([LIGHT.paper, LIGHT.orange]),
  );
  assert.equal(map.legend, ["Height 3–90", "Sight", "Trail", "Deciding step"]);
});

test.run();
