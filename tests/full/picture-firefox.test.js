// The picture's gestures in Firefox. tests/browser/picture-edits.test.js has more of them, in Chromium.
import { test } from "uvu";
import { cameraFor } from "../../web/draw/camera.js";
import view from "../../web/tasks/demning/view.js";
import { launchFirefox } from "../support/browsers.js";
import { engine, lines } from "../support/engine.js";
import { eventually, serveDist } from "../support/page.js";
import { visitor } from "../support/visitor.js";

const valley = (middle, level = 5) => lines(["3 7", "0 1", level, 9099999, middle, 9999999]);
const HOST = `<!doctype html><html lang="en"><script src="embed.js"></script>
  <nio-task task="demning" draft="off">${valley(9111119)}</nio-task>`;

test("strokes, keys, the slider, panning and taps change only what is pointed at", async () => {
  const [browser, server] = await Promise.all([launchFirefox(), serveDist({ "/host.html": HOST })]);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 900 });
    await page.goto(`${server.url}host.html`);
    const { mouse, keyboard, touchscreen } = page;
    const input = () => page.$eval("nio-task", (element) => element.input);
    const { find } = visitor(page);
    await find(".picture .legend li");
    const bounds = await (await find(".viewport")).boundingBox();
    const camera = cameraFor(view.frame(engine.explain("demning", valley(9111119)).trace, bounds), bounds);
    const cell = (column) => [bounds.x + camera.screenX(column + 0.5), bounds.y + camera.screenY(1.5)].map(Math.round);
    async function drag(from, to) {
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(...to, { steps: 4 });
      await mouse.up();
    }

    await drag(cell(3), cell(5));
    await eventually(input, valley(9119999));
    await keyboard.down("Control");
    await keyboard.press("z");
    await keyboard.up("Control");
    await keyboard.press("2");
    await eventually(input, valley(9111129));

    await touchscreen.touchStart(...cell(1));
    await touchscreen.touchMove(...cell(4));
    await touchscreen.touchEnd();
    await touchscreen.tap(...cell(2));
    await eventually(input, valley(9191129));

    await (await find('[aria-label="Zoom in"]')).click();
    await drag(cell(3), cell(4));
    await (await find(".tools .slider:last-child input")).focus();
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await keyboard.press(key);
    await eventually(input, valley(9191129, 4));
  } finally {
    await browser.close();
    server.close();
  }
});

test.run();
