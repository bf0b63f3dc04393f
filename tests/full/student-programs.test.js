// Programs with students' habits and mistakes get their right outcomes from element.judge().
// PROGRAMS=a,b narrows them to those whose names contain a or b, and VERBOSE=1 prints every verdict.
import { readFileSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { languageOf } from "../../web/judge/drafts.js";
import { launchChromium } from "../support/browsers.js";
import { runtimePages } from "../support/judge.js";
import { serveDist } from "../support/page.js";

const read = (name) => readFileSync(new URL(`student-programs/${name}`, import.meta.url), "utf8");
const wanted = process.env.PROGRAMS?.split(",") ?? [""];
const rows = read("expected.tsv")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"))
  .filter(([name]) => wanted.some((part) => name.includes(part)));

function isOutcome(outcome, { verdict, points, line, message }) {
  if (outcome === "100") return verdict === "accepted" && points === 100;
  if (outcome === "under 100") return verdict === "wrong-answer" && points < 100;
  if (outcome.startsWith("line "))
    return verdict !== "accepted" && outcome === `line ${line}` && message.includes(`Line ${line}: `);
  // A sentence with the cause follows the one with the verdict.
  return verdict === outcome && (verdict !== "unsupported" || /\. \S.*\./.test(message));
}

const test = suite("students' programs");
let browser;
let server;
let page;
test.before(async () => {
  const lesson = '<!doctype html><body><script src="embed.js"></script>';
  [browser, server] = await Promise.all([
    launchChromium(),
    serveDist({ ...(await runtimePages()), "/lesson": lesson }),
  ]);
  page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${server.url}lesson`);
});
test.after(async () => {
  await browser.close();
  server.close();
});

for (const [name, outcomes] of rows) {
  test(`${name}: ${outcomes}`, async () => {
    const started = Date.now();
    const request = { source: read(`${name}.txt`), language: languageOf(name), action: "tests" };
    const detail = await page.evaluate(
      ([task, asked]) => {
        const element =
          document.querySelector("nio-task") ?? document.body.appendChild(document.createElement("nio-task"));
        element.task = task;
        return element.judge(asked);
      },
      [name.split("__")[0], request],
    );
    if (process.env.VERBOSE) console.log(`${name} (${Date.now() - started} ms): ${detail.message}`);
    assert.ok(
      outcomes.split("|").some((outcome) => isOutcome(outcome, detail)),
      detail.message,
    );
  });
}

test.run();
