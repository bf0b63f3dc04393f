// Long use of one page: many runs, and aimless clicking.
import * as assert from "uvu/assert";
import { engine, seeded, tasks, text, times } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("endurance");
const RUNS = Number(process.env.RUNS ?? 10_000);

/** In the page: a third of the runs get bad input, and a third are stopped or overtaken. Gives the wrong results. */
async function runMany(element, { cases, count }) {
  const wrong = [];
  for (let run = 0; run < count; run++) {
    const { task, input, output } = cases[Math.floor((run / count) * cases.length)];
    element.task = task;
    element.input = run % 3 === 0 ? `${input} x` : input;
    if (run % 6 === 1) element.stop();
    if (run % 3 === 1) continue;
    if ((await element.run()) !== (run % 3 === 0 ? null : output)) wrong.push({ run, task });
  }
  return wrong;
}

test("mixed good, bad and cancelled runs leave the answers right and the memory flat", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.drawn();
  const cases = tasks.flatMap(({ id }) =>
    times(5, (seed) => text(engine.generate(id, { seed }))).map((input) => ({
      task: id,
      input,
      output: engine.solve(id, input).output,
    })),
  );
  const session = await ui.page.context().newCDPSession(ui.page);
  async function memoryAfter(count) {
    assert.equal(await ui.element.evaluate(runMany, { cases, count }), []);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes, jsEventListeners }] = await Promise.all(
      ["Runtime.getHeapUsage", "Memory.getDOMCounters"].map((name) => session.send(name)),
    );
    return { usedSize, nodes, jsEventListeners };
  }
  // The first part fills the undo histories and the caches.
  const [early, late] = [await memoryAfter(RUNS * 0.3), await memoryAfter(RUNS * 0.7)];
  for (const name in early)
    assert.ok(late[name] < 1.2 * early[name], `${name} grew from ${early[name]} to ${late[name]}`);
  await eventually(() => ui.page.workers().length, 1);
});

for (const { id } of tasks)
  test(`${id}: aimless clicks, drags and keys leave the text valid and its answer shown`, async ({ open }) => {
    const ui = await open(`#task=${id}`);
    await ui.drawn();
    const [int, start] = [seeded(5), await ui.input()];
    const controls = ui.element.locator(".picture .tools :is(button, input)");
    for (let round = 0; round < 30; round++) {
      await controls.nth(int(0, (await controls.count()) - 1)).click({ force: true });
      const { x, y, width, height } = await ui.viewport.boundingBox();
      const anywhere = () => [x + int(0.2 * width, 0.8 * width), y + int(5, height - 5)];
      await ui.page.mouse.move(...anywhere());
      await ui.page.mouse.down();
      if (int(0, 1)) await ui.page.mouse.move(...anywhere(), { steps: 2 });
      await ui.page.mouse.up();
      await ui.page.keyboard.press(["ArrowUp", "ArrowRight", "Enter", "Delete", "5", "0"][int(0, 5)]);
    }
    await eventually(async () => (await ui.output()) === engine.solve(id, await ui.input()).output.trimEnd(), true);
    assert.ok((await ui.input()) !== start || (await ui.button("Undo").isEnabled()));
  });

test.run();
