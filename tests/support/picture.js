// Drives pictures with a mouse, keys and fingers. All tests share one browser, and each gets a new element.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium } from "./browsers.js";
import { controlsOf, serveDist } from "./page.js";

const HOST = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <script src="embed.js"></script><main></main><div style="height: 200vh"></div>`;

const DEVICES = {
  laptop: { viewport: { width: 1366, height: 900 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
};

/** Real touches, which the browser may take for scrolling. Their times are given, so a busy machine changes nothing. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const STEPS = 8;

  /** Moves each finger along its [from, to], after resting for `restSeconds`. */
  return async (paths, restSeconds = 0) => {
    const start = Date.now() / 1000 - restSeconds;
    const send = (type, share, seconds) => {
      const touchPoints = paths.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * share,
        y: y + (toY - y) * share,
      }));
      return session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : touchPoints,
        timestamp: start + seconds,
      });
    };
    await send("touchStart", 0, 0);
    for (let step = 1; step <= STEPS; step++) await send("touchMove", step / STEPS, restSeconds + 0.01 * step);
    // The pause before lifting leaves no speed for a fling.
    await send("touchEnd", 1, restSeconds + 0.4);
  };
}

/** A suite whose tests get `show(task, input, device)`, which gives `controlsOf` a new element, with its picture drawn. */
export function pictureSuite(name) {
  const test = suite(name);
  const devices = {};
  const errors = [];
  let browser;
  let server;
  test.before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveDist({ "/host.html": HOST })]);
  });
  test.after(async () => {
    await browser.close();
    server.close();
  });

  async function openDevice(device) {
    const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", ...DEVICES[device] });
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    page.on("pageerror", (error) => errors.push(error.stack));
    await page.goto(`${server.url}host.html`);
    return { page, touch: await fingersOn(page) };
  }

  async function show(task, input = "", device = "laptop") {
    devices[device] ??= await openDevice(device);
    const { page, touch } = devices[device];
    await page.mouse.move(0, 0);
    await page.evaluate(
      (given) => {
        const element = Object.assign(document.createElement("nio-task"), { textContent: given.input });
        element.setAttribute("task", given.task);
        element.setAttribute("draft", "off");
        document.querySelector("main").replaceChildren(element);
        scrollTo(0, 0);
      },
      { task, input },
    );
    const ui = controlsOf(page);
    await ui.drawn();
    await ui.viewport.evaluate((viewport) => viewport.scrollIntoView({ block: "center" }));
    const slider = (label) => ui.element.getByRole("slider", { name: label });
    const keys = async (...pressed) => {
      for (const key of pressed) await page.keyboard.press(key);
    };
    return { ...ui, step: () => ui.element.evaluate(({ step }) => step), touch, slider, keys };
  }

  const inBrowser = (title, body) =>
    test(title, async () => {
      await body({ show });
      assert.equal(errors.splice(0), []);
    });
  return Object.assign(inBrowser, { run: () => test.run() });
}
