// Every view at many steps, and with the largest input of every shape.
import { suite } from "uvu";
import { engine, taskFile, tasks } from "../support/engine.js";
import { assertWholeThroughout, assertWholeWhenZoomed } from "../support/views.js";

for (const { id, shapes, size } of tasks) {
  const test = suite(`${id}'s view`);
  const view = await taskFile(id, "view");
  const samples = (await taskFile(id, "samples")).map(({ input }) => input);

  test("has a scene and a caption at 40 steps of each input, in both languages", () => {
    const generated = shapes.flatMap((shape) =>
      [size.min, size.usual].map((size) => engine.generate(id, { shape, size })),
    );
    for (const input of [...samples, ...generated]) assertWholeThroughout(id, view, input, 40);
  });

  test("draws the largest input, whole and zoomed in", () => {
    for (const shape of shapes) assertWholeWhenZoomed(id, view, engine.generate(id, { shape, size: size.max }));
  });

  test.run();
}
