// What holds of the sandbox in every browser: nothing gets out, and a program that never ends is stopped.
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { openJudge } from "./judge.js";

/** Every address in it is the test's own server. */
const reachOut = (origin) => `const url = "${origin}/leak";
const ways = [
  () => fetch(url, { mode: "no-cors" }),
  () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  () => importScripts(url),
  () => import(url),
  () => new Promise((open, fail) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: open, onerror: fail })),
  () => new Promise((open, fail) => Object.assign(new EventSource(url), { onopen: open, onerror: fail })),
  () => new FontFace("x", "url(" + url + ")").load(),
  () => indexedDB.open("nio"),
  () => caches.keys(),
  () => localStorage.length,
  () => parent.document.title,
];
let waiting = ways.length, reached = 0;
for (const way of ways) (async () => way())().then(() => reached++, () => {}).finally(() => waiting--);
(function report() { if (waiting) setTimeout(report); else console.log(self.origin, reached); })();`;

export function sandboxSuite(browser, launch) {
  const test = suite(`the sandbox in ${browser}`);
  let judge;
  test.before(async () => {
    judge = await openJudge(launch);
  });
  test.after(() => judge.close());

  test("a program reaches neither the server, nor the page, nor storage", async () => {
    const { output, errors } = await judge.call("run", { language: "javascript", source: reachOut(judge.origin) });
    assert.is(output, "null 0\n", errors);
    assert.not.ok(judge.requests.includes("/leak"));
    await judge.page.evaluate(() => fetch("/leak"));
    assert.ok(judge.requests.includes("/leak"), "the server would have noticed");
  });

  test("an endless loop is stopped, what it printed is kept, and the next program runs", async () => {
    const source = 'console.log("start"); console.error("still here"); for (;;);';
    const { status, output, errors } = await judge.call("run", { language: "javascript", source, limitMs: 2000 });
    assert.equal([status, output, errors], ["time-limit", "start\n", "still here\n"]);
    assert.is((await judge.call("run", { language: "javascript", source: "console.log(6 * 7)" })).output, "42\n");
  });

  test.run();
}
