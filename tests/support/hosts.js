// Web servers and browsers for trying the site on hosts that are not ours.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium, launchFirefox } from "./browsers.js";
import { nio } from "./command.js";
import { ROOT, scratchFolder } from "./scratch.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const VIEWPORT = { width: 1366, height: 900 };

/** A folder with the output of `nio site` in course/nio/, so that every test is also one of a sub-path. */
export function publishedFolder(...options) {
  const folder = scratchFolder();
  assert.is(nio(["site", join(folder, "course/nio"), ...options]).status, 0);
  return folder;
}

/** Writes a host's page, and gives its name. */
export function writePage(folder, name, body) {
  writeFileSync(
    join(folder, name),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>${body}`,
  );
  return name;
}

/** The first block of code, or of that language, under a heading of docs/teachers.md, so that what teachers copy is what is tested. */
export function documented(heading, siteUrl = "", language = "\\w*") {
  const section = readFileSync(join(ROOT, "docs/teachers.md"), "utf8").split(`# ${heading}\n`)[1];
  return section
    .match(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "s"))[1]
    .replaceAll("https://school.example/nio/", siteUrl);
}

/** Each gives a page with empty storage, and what ends it. */
const BROWSERS = {
  Chromium: {
    launch: launchChromium,
    newContext: (browser) => browser.newContext({ viewport: VIEWPORT, locale: "en-GB" }),
    prepare: (page, init) => init && page.addInitScript(init),
  },
  Firefox: {
    launch: launchFirefox,
    newContext: (browser) => browser.createBrowserContext(),
    prepare: (page) => page.setViewport(VIEWPORT),
  },
};

/**
 * A uvu suite whose tests get `serve(folder, headersFor)`, which gives a URL, and `open(url, init)`, which gives a page.
 * Servers alternate between two names of this machine, so that the first two are different sites.
 * A test fails on an uncaught error, a cookie, or a request to anything but its own servers.
 */
export function hostSuite(name, browserName = "Chromium", browserArguments = []) {
  const { launch, newContext, prepare } = BROWSERS[browserName];
  const test = suite(`${name}, in ${browserName}`);
  let browser;
  test.before(async () => {
    browser = await launch(browserArguments);
  });
  test.after(() => browser.close());

  async function withHosts(body) {
    const context = await newContext(browser);
    const [servers, allowed, faults] = [[], ["blob:", "data:", "file:", "about:"], []];
    async function serve(folder, headersFor = () => ({})) {
      const setHeaders = (response, path) => response.setHeaders(new Map(Object.entries(headersFor(path))));
      const server = createServer(sirv(folder, { dev: true, setHeaders }));
      await once(server.listen(0, "127.0.0.1"), "listening");
      allowed.push(`http://${servers.push(server) % 2 ? "127.0.0.1" : "localhost"}:${server.address().port}/`);
      return allowed.at(-1);
    }
    async function open(url, init) {
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => allowed.some((start) => request.url().startsWith(start)) || faults.push(request.url()),
      );
      await prepare(page, init);
      await page.goto(url);
      return page;
    }
    try {
      await body({ serve, open });
      assert.equal([faults, await context.cookies()], [[], []]);
    } finally {
      await context.close();
      for (const server of servers) server.close().closeAllConnections();
    }
  }
  return Object.assign((title, body) => test(title, () => withHosts(body)), { run: () => test.run() });
}
