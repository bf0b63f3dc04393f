// Drives the built page in Chromium, as a user would.
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { cameraFor } from "../../web/draw/camera.js";
import { launchChromium } from "./browsers.js";
import { engine, taskFile } from "./engine.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Serves dist/ on loopback, with `pages` (HTML by path) beside it. */
export async function serveDist(pages = {}) {
  const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    const html = pages[request.url];
    if (html) response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(html);
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/** Waits until `read` gives a value equal to `expected`, or text that matches it. */
export async function eventually(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.equal;
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return compare(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The controls of one <nio-task>, in English. */
export function controlsOf(page, element = page.locator("main > nio-task:not([hidden])")) {
  const editor = element.getByRole("textbox", { name: "Input" });
  const viewport = element.locator(".viewport");
  const ui = {
    page,
    element,
    editor,
    viewport,
    button: (name) => element.getByRole("button", { name, exact: true }),
    input: () => element.evaluate(({ input }) => input),
    output: () => element.getByRole("status", { name: "Output" }).textContent(),
    caption: () => element.locator(".caption").textContent(),
    readout: () => element.locator(".readout").textContent(),
    problem: () => element.locator("#problem").innerText(),
    pixels: () => element.locator("canvas").evaluate((canvas) => canvas.toDataURL()),

    /** Waits for the picture of the current input. */
    async drawn() {
      await element.locator(".picture:not(.outdated) .legend li").first().waitFor();
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    },

    /** Pastes over all of the text. */
    async paste(text) {
      await editor.press("ControlOrMeta+a");
      await editor.evaluate((target, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, text);
    },

    /** Opens a file, given as a path or as bytes. */
    async openFile(file, name = "input.txt") {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ui.button("Open a file").click()]);
      await chooser.setFiles(
        typeof file === "string" ? file : { name, mimeType: "text/plain", buffer: Buffer.from(file) },
      );
    },

    /** Where a point of the view's world is on the screen, when zoomed out: `page.mouse.click(...await ui.at(x, y))`. */
    async at(x, y) {
      await ui.drawn();
      const [task, input] = await element.evaluate((shown) => [shown.task, shown.input]);
      const bounds = await viewport.boundingBox();
      const camera = cameraFor((await taskFile(task, "view")).frame(engine.explain(task, input).trace, bounds), bounds);
      return [bounds.x + camera.screenX(x), bounds.y + camera.screenY(y)];
    },

    click: async (x, y) => page.mouse.click(...(await ui.at(x, y))),

    async drag(from, to) {
      const [start, end] = [await ui.at(...from), await ui.at(...to)];
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 6 });
      await page.mouse.up();
    },
  };
  return ui;
}

/**
 * A uvu suite whose tests get `open(address, options)`, which gives `controlsOf` a page with empty storage.
 * The address is relative, such as "#task=sudoku". An uncaught error in the page fails the test.
 */
export function pageSuite(name, pages) {
  const test = suite(name);
  let browser;
  let server;
  test.before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveDist(pages)]);
  });
  test.after(async () => {
    await browser.close();
    server.close();
  });

  const inBrowser = (title, body) =>
    test(title, async () => {
      const errors = [];
      async function open(address = "", { init, ...options } = {}) {
        const context = await browser.newContext({
          viewport: { width: 1366, height: 680 },
          locale: "en-GB",
          ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        if (init) await context.addInitScript(init);
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.stack));
        await page.goto(new URL(address, server.url).href);
        return controlsOf(page);
      }
      try {
        await body({ open, url: server.url });
        assert.equal(errors, []);
      } finally {
        await Promise.all(browser.contexts().map((context) => context.close()));
      }
    });
  return Object.assign(inBrowser, { run: () => test.run() });
}
