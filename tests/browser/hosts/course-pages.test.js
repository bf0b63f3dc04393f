// The element among a host's own styles and shortcuts, and the iframe on a learning platform.
import * as assert from "uvu/assert";
import { documented, hostSuite, publishedFolder, writePage } from "../../support/hosts.js";
import { eventually } from "../../support/page.js";
import { frameVisitor, visitor } from "../../support/visitor.js";

const test = hostSuite("course pages");
const folder = publishedFolder("--no-runtimes");
const ELEMENT = documented("Plain HTML", "course/nio/");

const HOSTILE_CSS = `<style>
  html { font-size: 40px; direction: rtl; --ink: lime; --card: lime; --mono: cursive; }
  * { color: red !important; font: italic 900 3rem/3 cursive !important; letter-spacing: 5px !important;
      text-transform: uppercase !important; text-align: right !important; text-shadow: 2px 2px blue !important;
      white-space: nowrap !important; box-sizing: content-box !important; cursor: wait !important; user-select: none; }
  button, canvas, output, select, label, .card, .frame, .cm-editor { display: none !important; }
</style>`;

/** Runs in the page. The time taken differs from run to run, and with it some sizes. */
function stylesInElement() {
  const properties =
    /^(color|background-color|font|line-height|letter|text-|white|box-sizing|cursor|direction|display|user)/;
  const nodes = [
    ...document.querySelector("nio-task").shadowRoot.querySelectorAll(".card, .card > *, button, .cm-content"),
  ];
  return nodes.flatMap((node) => {
    const style = getComputedStyle(node);
    const names = [...style].filter((name) => properties.test(name));
    return names.map((name) => `${node.localName}.${node.className} ${name}: ${style.getPropertyValue(name)}`);
  });
}

test("hostile styles do not get in", async ({ serve, open }) => {
  const url = await serve(folder);
  const styles = [];
  for (const css of ["", HOSTILE_CSS]) {
    const page = await open(url + writePage(folder, "styled.html", css + ELEMENT));
    await visitor(page).solves();
    await page.mouse.move(0, 0);
    styles.push(await page.evaluate(stylesInElement));
  }
  assert.ok(styles[0].length > 1000);
  assert.equal(styles[1].filter((rule) => !styles[0].includes(rule)).slice(0, 5), []);
});

test("our styles do not get out, and nothing is left in the host's document", async ({ serve, open }) => {
  const own = '<p class="card message error"><button class="primary">Hand in</button></p>';
  const url = await serve(folder);
  const survey = () => ({
    styles: [...document.querySelectorAll("html, body, p, button")].map((node) => {
      const { color, background, font, margin, padding, border } = getComputedStyle(node);
      return [color, background, font, margin, padding, border];
    }),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    head: document.head.innerHTML,
  });
  const before = await (await open(url + writePage(folder, "alone.html", own))).evaluate(survey);
  const page = await open(url + writePage(folder, "shared.html", own + ELEMENT));
  await visitor(page).solves();
  await visitor(page).judges("javascript");
  await eventually(() => page.evaluate(survey), before);
});

test("the iframe tells Canvas its height, as it grows and shrinks", async ({ serve, open }) => {
  const likeCanvas = `<script>addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  });</script>`;
  const iframe = documented("Canvas", `${await serve(folder)}course/nio/`);
  const page = await open((await serve(folder)) + writePage(folder, "canvas.html", likeCanvas + iframe));
  const { frame, solves } = await frameVisitor(page);
  await solves();
  const heights = [];
  for (const width of [1300, 400, 1300]) {
    await page.setViewportSize({ width, height: 900 });
    const fits = (most) =>
      innerWidth < most &&
      innerWidth > most - 60 &&
      Math.abs(innerHeight - document.querySelector("main").offsetHeight) <= 1;
    await eventually(() => frame.evaluate(fits, width), true);
    heights.push(await frame.evaluate(() => innerHeight));
  }
  assert.ok(heights[1] > heights[0] && heights[2] < heights[1], `${heights}`);
});

test("the iframe is usable at a small fixed height, and passes on its results", async ({ serve, open }) => {
  const iframe = documented("Moodle", `${await serve(folder)}course/nio/`).replace(/height="\d+"/, 'height="300"');
  const page = await open(
    (await serve(folder)) + writePage(folder, "moodle.html", iframe),
    'window.heard = []; addEventListener("message", ({ data }) => heard.push(data));',
  );
  const student = await frameVisitor(page);
  await student.solves();
  await student.judges("javascript");
  const last = (subject) => page.evaluate((wanted) => heard.findLast((data) => data?.subject === wanted), subject);
  assert.is((await last("nio.result")).output, await student.property("output"));
  await eventually(async () => (await last("nio.verdict"))?.verdict, "accepted");
});

test.run();
