// Browsers and frames that forbid something. Each refusal has a way round, or a message.
import * as assert from "uvu/assert";
import { documented, hostSuite, publishedFolder, writePage } from "../../support/hosts.js";
import { eventually } from "../../support/page.js";
import { frameVisitor, visitor } from "../../support/visitor.js";

const test = hostSuite("refusals");
const folder = publishedFolder("--no-runtimes");

/** The frame of another site, which may not use the clipboard. The sandbox also forbids storage and downloads. */
async function openFramed({ serve, open }, attributes) {
  const iframe = documented("Canvas", `${await serve(folder)}course/nio/`).replace(/allow=".*?"/, attributes);
  const page = await open((await serve(folder)) + writePage(folder, "framed.html", iframe));
  return { page, ...(await frameVisitor(page)) };
}

const BROKEN_STORAGE = {
  blocked() {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  },
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded.", "QuotaExceededError");
    };
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE))
  test(`with storage ${kind}, each task keeps its text until the page is closed`, async ({ serve, open }) => {
    const page = await open(
      `${await serve(folder)}course/nio/#task=kvadrater&lang=en`,
      `({ ${breakStorage} }).${kind}()`,
    );
    const student = visitor(page);
    await student.solves();
    await student.judges("javascript");
    await student.switchTo("Explore");
    await student.paste("Input", "7 7 0");
    for (const task of ["sudoku", "kvadrater"]) {
      await student.goTo(`#task=${task}&lang=en`);
      await eventually(() => student.read("output"), task === "sudoku" ? /^(\d\s){80}\d$/ : "1 1 7");
    }
  });

test("with the clipboard blocked, the answer is offered to copy by hand", async (hosts) => {
  const student = await openFramed(hosts, "");
  await student.solves();
  await student.click("button", "Copy the answer");
  const field = await student.find("dialog textarea");
  const selection = () => field.evaluate((node) => node.value.slice(node.selectionStart, node.selectionEnd).trim());
  await eventually(selection, await student.read("output"));
});

test("with downloads blocked, the input and the picture are shown instead", async (hosts) => {
  const student = await openFramed(hosts, 'sandbox="allow-scripts"');
  const downloads = [];
  student.page.on("download", (download) => downloads.push(download));
  await student.solves();
  await student.click("button", "Save the input");
  await student.click("button", "No download?");
  assert.is(
    await student.read("dialog textarea"),
    await student.frame.evaluate(() => document.querySelector("nio-task").input),
  );
  await student.click("button", "Close");

  await student.click("button", "Save as PNG");
  await student.click("button", "No download?");
  const image = await student.find("dialog img");
  await eventually(() => image.evaluate(({ naturalWidth }) => naturalWidth > 100), true);
  assert.equal(downloads, []);
});

const OLD_BROWSERS = {
  SIMD: "WebAssembly.validate = (bytes) => !bytes.includes(0x7b)", // the type of a vector
  WebAssembly: "delete window.WebAssembly",
};

for (const [feature, init] of Object.entries(OLD_BROWSERS))
  test(`a browser without ${feature} is told so, in its language`, async ({ serve, open }) => {
    const url = `${await serve(folder)}course/nio/`;
    assert.match(
      await visitor(await open(`${url}#task=kvadrater&lang=en`, init)).read("[role=alert]"),
      /lacks WebAssembly with SIMD/,
    );
    assert.match(
      await visitor(await open(`${url}#task=kvadrater&lang=nb`, init)).read("[role=alert]"),
      /nettleseren.*SIMD/i,
    );
  });

test.run();
