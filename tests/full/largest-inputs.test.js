// The largest input of every task, opened as a file on the page.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as assert from "uvu/assert";
import { engine, tasks } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";
import { scratchFolder } from "../support/scratch.js";

const test = pageSuite("the largest inputs");
const file = join(scratchFolder(), "large.in");

for (const { id, size } of tasks)
  test(`${id}: the largest input is solved, drawn and zoomed`, async ({ open }) => {
    const ui = await open(`#task=${id}`);
    await ui.drawn();
    const [input, before] = [engine.generate(id, { size: size.max }), await ui.pixels()];
    writeFileSync(file, input);
    await ui.openFile(file);
    await eventually(ui.output, engine.solve(id, input).output.trimEnd());
    await ui.drawn();
    const whole = await ui.pixels();
    for (let times = 0; times < 5; times++) await ui.button("Zoom in").click();
    await ui.drawn();
    assert.is(new Set([before, whole, await ui.pixels()]).size, 3);
  });

test.run();
