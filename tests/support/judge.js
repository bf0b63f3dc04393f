// A loopback site with the judge and its runtimes, and a browser on it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Worker } from "node:worker_threads";
import { bundle } from "../../web/build/plugins.js";
import { launchChromium } from "./browsers.js";

/** The runtimes' files, as `nio site` gets them. */
export const runtimeFiles = () =>
  new Promise((resolve, reject) => {
    const worker = new Worker(new URL("../../dist/cli/runtimes-worker.js", import.meta.url));
    worker.on("error", reject).on("message", ({ files }) => files && resolve(files));
  });

/** The same as pages for `serveDist`. */
export const runtimePages = async () =>
  Object.fromEntries((await runtimeFiles()).map(({ path, file }) => [`/${path}`, readFileSync(file)]));

/** `requests` lists every path asked for. The page has `judge`, from judge-page.js. */
export async function openJudge(launch = launchChromium) {
  const runtimes = await runtimeFiles();
  const { outputFiles } = await bundle({ entryPoints: ["tests/support/judge-page.js"], write: false });
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const runtime = runtimes.find(({ path }) => url === `/${path}`);
    if (runtime || url === "/judge.js") return response.end(runtime ? readFileSync(runtime.file) : outputFiles[0].text);
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end('<link rel="icon" href="data:,"><body><script src="/judge.js"></script>');
  });
  server.on("upgrade", ({ url }, socket) => requests.push(url) && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(origin);
  return {
    page,
    origin,
    requests,
    call: (method, ...values) => page.evaluate(([name, rest]) => globalThis.judge[name](...rest), [method, values]),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
