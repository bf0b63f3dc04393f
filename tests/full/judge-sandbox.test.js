// The sandbox in Firefox, and the crash of a whole frame in Chromium.
import { setTimeout } from "node:timers/promises";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { openJudge } from "../support/judge.js";
import { sandboxSuite } from "../support/sandbox-suite.js";

sandboxSuite("Firefox", launchFirefox);

const crash = suite("a frame that runs out of memory");
crash("gives a memory verdict, and the page goes on", async () => {
  const judge = await openJudge(() => launchChromium(["--js-flags=--max-old-space-size=300"]));
  // Playwright gives up on a page when any of its frames crashes, so the page reports to the server instead.
  await judge.page.evaluate(() => {
    const run = (source) => globalThis.judge.run({ language: "javascript", source, limitMs: 5000 });
    run("const all = []; for (;;) all.push(new Array(1e6).fill(0.5));").then(async ({ status }) =>
      fetch(`/ended/${status}/${(await run("console.log(6 * 7)")).output}`),
    );
  });
  const ended = () => judge.requests.find((path) => path.startsWith("/ended"));
  for (let waited = 0; !ended() && waited < 60_000; waited += 100) await setTimeout(100);
  await judge.close();
  assert.is(ended(), "/ended/memory-limit/42");
});
crash.run();
