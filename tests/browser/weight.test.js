// What a first visit downloads, counted from the requests that the browser really makes.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as assert from "uvu/assert";
import { tasks } from "../support/engine.js";
import { pageSuite } from "../support/page.js";

const test = pageSuite("weight");

const gzipped = (path) => gzipSync(readFileSync(new URL(`../../dist/${path}`, import.meta.url))).length;

async function download(page, document) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const fetched = urls.filter((url) => url.startsWith("http")).map((url) => new URL(url).pathname);
  const paths = [...new Set([document, "/logo.svg", ...fetched])];
  return { paths, bytes: paths.reduce((sum, path) => sum + gzipped(path), 0) };
}

const tasksAmong = (paths) => tasks.map(({ id }) => id).filter((id) => paths.some((path) => path.includes(id)));

for (const [document, ids] of Object.entries({ "index.html": tasks.map(({ id }) => id), "frame.html": [tasks[0].id] }))
  for (const id of ids)
    test(`${document} loads ${id} and no other task, in at most 225 kB gzipped`, async ({ open }) => {
      const ui = await open(`${document}#task=${id}`);
      await ui.drawn();
      const { paths, bytes } = await download(ui.page, document);
      if (process.env.VERBOSE) console.log(document, id, bytes, paths.length);
      assert.equal(tasksAmong(paths), [id]);
      assert.ok(bytes <= 225_000, `${bytes} bytes`);
    });

test("the home page loads neither the engine nor a task, in at most 60 kB gzipped", async ({ open }) => {
  const { page } = await open();
  await page.locator(".home canvas[width]").last().waitFor();
  const { paths, bytes } = await download(page, "index.html");
  if (process.env.VERBOSE) console.log("home", bytes, paths.length);
  assert.equal(tasksAmong(paths), []);
  assert.ok(bytes <= 60_000, `${bytes} bytes`);
});

test.run();
