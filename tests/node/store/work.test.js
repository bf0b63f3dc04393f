// Texts, their earlier versions, the bounds on those, and the zip of it all.
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { entriesFor } from "../../../web/history/entries.js";
import { ArchiveError, unzipWork, zipWork } from "../../../web/store/archive.js";
import { upgradeFormat1 } from "../../../web/store/format-1.js";
import { MOST_HISTORY_LENGTH, MOST_VERSIONS, versionsIn } from "../../../web/store/versions.js";
import { seeded, times } from "../../support/engine.js";
import { fakeSite } from "../../support/storage.js";

const PROGRAM = "program.py";
const workIn = (store) => store.work("page", "motested");
const earlier = (work, name = PROGRAM) => work.versions(name).map(({ text }) => text);
const score = (points) => ({ points, maxPoints: 100 });

function typeSlowly(work, text) {
  for (const character of text) work.type(PROGRAM, (work.text(PROGRAM) ?? "") + character);
}

function holdBackspace(work, count) {
  times(count, () => work.type(PROGRAM, work.text(PROGRAM).slice(0, -1)));
}

test("typing and mending a slip leave no version, but holding Backspace does", () => {
  const work = workIn(fakeSite().open());
  const program = "count = int(input())\nprint(count * count)\n";
  typeSlowly(work, `${program}oops`);
  holdBackspace(work, 4);
  typeSlowly(work, "#");
  assert.equal(earlier(work), []);
  holdBackspace(work, program.length + 1);
  assert.equal([work.text(PROGRAM), earlier(work)], ["", [`${program}#`]]);
});

test("what was replaced is kept, unless it was ours", () => {
  const work = workIn(fakeSite().open());
  work.type(PROGRAM, "mine");
  work.replace(PROGRAM, "example 1", { own: false });
  work.replace(PROGRAM, "example 2", { own: false });
  work.type(PROGRAM, "example 2!");
  work.replace(PROGRAM, "example 3", { own: false });
  work.remove(PROGRAM);
  assert.equal([work.names(), earlier(work)], [[], ["example 2!", "mine"]]);
});

test("a tab that has not yet heard of a text does not write over it", () => {
  const site = fakeSite();
  const [a, b] = [workIn(site.open()), workIn(site.open())];
  assert.is(b.text(PROGRAM), null);
  a.type(PROGRAM, "written in A");
  b.type(PROGRAM, " ");
  site.deliverNews();
  assert.equal([a.text(PROGRAM), earlier(a)], [" ", ["written in A"]]);
});

test("with no room for a version, the saved text is not written over until there is", () => {
  const site = fakeSite();
  const work = workIn(site.open());
  work.type(PROGRAM, "a long evening's work");
  site.fill();
  work.replace(PROGRAM, "x", { own: false });
  work.type(PROGRAM, "xy");
  assert.equal([work.text(PROGRAM), work.isSaved(PROGRAM)], ["xy", false]);
  assert.is(workIn(site.open()).text(PROGRAM), "a long evening's work");
  site.fill(1000);
  work.type(PROGRAM, "xyz");
  const later = workIn(site.open());
  assert.equal([work.isSaved(PROGRAM), later.text(PROGRAM), earlier(later)], [true, "xyz", ["a long evening's work"]]);
});

test("the history keeps to its bounds, and the best score stays", () => {
  const store = fakeSite().open();
  const work = workIn(store);
  work.recordScore(PROGRAM, "best", score(70));
  times(MOST_VERSIONS + 20, (number) => work.recordScore(PROGRAM, `try ${number}`, score(30)));
  const kept = earlier(work);
  assert.equal([kept.length, kept[0], kept.at(-1)], [MOST_VERSIONS, `try ${MOST_VERSIONS + 19}`, "best"]);
  assert.equal(work.bestScore, score(70));

  times(9, (number) => work.replace("input.txt", `${number}`.repeat(190_000)));
  const length = versionsIn(store, []).reduce((sum, { text }) => sum + text.length, 0);
  assert.ok(length <= MOST_HISTORY_LENGTH && length > MOST_HISTORY_LENGTH - 190_000, `${length}`);
  assert.equal([earlier(work), earlier(work, "input.txt")[0][0]], [kept, "7"]);
});

test("random edits in tabs that hear late, reloads, replacements and zips leave all that was typed within reach", () => {
  for (let seed = 0; seed < 40; seed++) {
    const int = seeded(seed);
    const site = fakeSite();
    const tabs = times(3, () => site.open());
    const typed = [];
    const zips = [zipWork(tabs[0])];
    for (let turn = 0; turn < 80; turn++) {
      const tab = int(0, 2);
      const work = tabs[tab].work(["page", "week-1"][int(0, 1)], "motested");
      const name = [PROGRAM, "input.txt", "link-input.txt"][int(0, 2)];
      const [text, line] = [work.text(name) ?? "", `line ${turn} of seed ${seed}, typed in full\n`];
      const write = (how, next) => typed.push(line) && work[how](name, next);
      const moves = [
        () => write("type", text + line),
        () => write("type", line + text),
        () => write("replace", line),
        () => work.type(name, text.replace(/.*\n/, "")),
        () => work.replace(name, "a sample\n", { own: false }),
        () => work.remove(name),
        () => work.recordScore(name, text, score(int(0, 100))),
        () => site.deliverNews(),
        () => site.tabs.delete(tabs[tab]) && tabs.splice(tab, 1, site.open()),
        () => (int(0, 1) ? unzipWork(tabs[tab], zips.at(-1)) : zips.push(zipWork(tabs[tab]))),
      ];
      moves[int(0, moves.length - 1)]();
    }
    const listed = entriesFor(workIn(site.open())).map(({ text }) => text);
    const lost = typed.filter((line) => !listed.some((text) => text.includes(line)));
    assert.equal([lost, typed.length > 10], [[], true]);
  }
});

test("the zip holds plain files, and brings all of the work to another browser", () => {
  const from = fakeSite().open();
  workIn(from).type(PROGRAM, "# første\n");
  workIn(from).recordScore(PROGRAM, "# første\n", score(40));
  workIn(from).replace(PROGRAM, "# andre\n");
  // These two would share a folder, and the first must not leave it.
  for (const scope of ["/../a/b#x", "/a b#X"]) from.work(scope, "motested").type("input.txt", scope);
  const files = unzipSync(zipWork(from));
  assert.is(strFromU8(files["motested/page/program.py"]), "# andre\n");
  assert.equal(Object.keys(files).filter((file) => /^\/|\.\./.test(file)).length, 0);

  const site = fakeSite();
  workIn(site.open()).type(PROGRAM, "# here already\n");
  files["motested/page/program.py"] = strToU8("# edited outside\n");
  assert.equal(unzipWork(site.open(), zipSync({ "packed again": files })), { count: 4, saved: true });
  const to = site.open();
  assert.equal([workIn(to).text(PROGRAM), workIn(to).bestScore], ["# edited outside\n", score(40)]);
  assert.equal(earlier(workIn(to)), ["# here already\n", "# første\n"]);
  assert.equal(workIn(to).versions(PROGRAM)[1].score, score(40));
  for (const scope of ["/../a/b#x", "/a b#X"]) assert.is(to.work(scope, "motested").text("input.txt"), scope);
});

test("other zips are refused, and change nothing", () => {
  const site = fakeSite();
  const zips = {
    other: [strToU8("no zip"), zipSync({ "a.txt": strToU8("a") }), zipSync({ "nio-playground.json": strToU8("{}") })],
    newer: [zipSync({ "nio-playground.json": strToU8('{"format":2}') })],
    huge: [zipSync({ zeros: new Uint8Array(31e6) }, { level: 1 })],
  };
  for (const [reason, list] of Object.entries(zips))
    for (const zip of list)
      assert.throws(
        () => unzipWork(site.open(), zip),
        (error) => error instanceof ArchiveError && error.reason === reason,
      );
  assert.equal(Object.keys(site.storage), []);
});

test("format 1 is moved over whole, and stays where it is while there is no room", () => {
  const { localStorage } = JSON.parse(readFileSync(new URL("../../fixtures/format-1.json", import.meta.url)));
  const site = fakeSite({
    ...localStorage,
    "nio-playground:v1:page:motested:replaced-program.py": "# replaced\n",
    "nio-playground:v1:/a/?fbclid=x#b:motested:input": "by one address",
    "nio-playground:v1:/a/index.html#b:motested:input": "by another",
  });
  const oldKeys = () => Object.keys(site.storage).filter((key) => key.includes(":v1:")).length;
  const before = oldKeys();
  for (const room of [0, Infinity]) {
    site.fill(room);
    const store = site.open();
    upgradeFormat1(store, site.storage);
    const listed = ["motested", "kvadrater"].flatMap((task) =>
      entriesFor(store.work("", task)).map(({ text }) => text),
    );
    const texts = Object.entries(localStorage).filter(([key]) => /input$|program\./.test(key));
    const expected = [...texts.map(([, text]) => text), "# replaced\n", "by one address", "by another"];
    assert.equal([listed.sort(), oldKeys()], [expected.sort(), room ? 0 : before]);
    assert.equal(
      [workIn(store).note("program-language"), store.work("", "").note("last-task")],
      ["python", "motested"],
    );
  }
});

test.run();
