// axe-core on every task, in both modes and both themes, on a laptop and at 320 px.
import { assertNoViolations } from "../support/axe.js";
import { tasks } from "../support/engine.js";
import { pageSuite } from "../support/page.js";

const test = pageSuite("accessibility of every task");

for (const colorScheme of ["light", "dark"])
  for (const { id } of tasks)
    test(`${id}, ${colorScheme}: no violations`, async ({ open }) => {
      const ui = await open(`#task=${id}`, { colorScheme });
      await ui.drawn();
      await assertNoViolations(ui);
      await ui.page.setViewportSize({ width: 320, height: 640 });
      await assertNoViolations(ui);
      await ui.page.getByRole("button", { name: "Solve", exact: true }).click();
      await ui.element.getByRole("textbox", { name: "My solution" }).waitFor();
      await assertNoViolations(ui);
    });

test.run();
