// Work stays with its exercise when a teacher edits the page, or a student comes by another address.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assignScopes, looksOf } from "../../../web/store/exercises.js";
import { pageName } from "../../../web/store/pages.js";
import { fakeSite } from "../../support/storage.js";

const element = (input, more) => ({ ...looksOf("", input), heading: "", intro: "", attributes: "", ...more });
const [A, B, C] = ["8 8 2\n8 1\n3 6\n", "20 30 0\n", "4 4 1\n1 3\n"].map((input) => element(input));
const CHANGED_A = element("8 8 2\n8 1\n3 7\n");

/** Visits a page as it was each time. Tells for each element of the last visit whose work it got of the first, or -1. */
function follow(...visits) {
  const site = fakeSite();
  const scopes = visits.map((elements) =>
    assignScopes(site.open(), { page: "/lesson/", route: "", task: "kvadrater" }, elements, new Set()),
  );
  assert.is(new Set(scopes.at(-1)).size, visits.at(-1).length);
  return scopes.at(-1).map((scope) => scopes[0].indexOf(scope));
}

const under = (heading) => element("", { heading });
const EDITS = {
  "nothing changes": [
    [A, A, B],
    [A, A, B],
    [0, 1, 2],
  ],
  "an input is changed": [
    [A, B],
    [C, B],
    [0, 1],
  ],
  "every input is changed": [
    [A, B],
    [element("x"), element("y")],
    [0, 1],
  ],
  "one is added above": [
    [A, B],
    [C, A, B],
    [-1, 0, 1],
  ],
  "one is added above, and the other changed": [[A], [B, CHANGED_A], [-1, 0]],
  "a twin is added under another heading": [[under("Two")], [under("One"), under("Two")], [-1, 0]],
  "a twin is added with other words before it": [
    [element("", { intro: "Find the square." })],
    [element("", { intro: "Warm up here." }), element("", { intro: "Find the best square." })],
    [-1, 0],
  ],
  "they change places": [
    [A, B],
    [B, A],
    [1, 0],
  ],
  "the first is taken away": [[A, B], [B], [1]],
  "one is given an id": [
    [A, B],
    [A, { ...B, id: "b" }],
    [0, 1],
  ],
  "ids hold, whatever else changes": [
    [
      { ...A, id: "a" },
      { ...B, id: "b" },
    ],
    [
      { ...A, id: "b" },
      { ...B, id: "a" },
      { ...A, id: "c" },
    ],
    [1, 0, -1],
  ],
};

for (const [name, [before, after, expected]] of Object.entries(EDITS))
  test(name, () => assert.equal(follow(before, after), expected));

test("the work of an exercise that has left waits for it, and goes to no other", () => {
  assert.equal(follow([A, B], [B], [C, B]), [-1, 1]);
  assert.equal(follow([A, B], [B], [C, B], [C, A, B]), [-1, 0, 1]);
});

test("the parts of a single-page site are apart", () => {
  const store = fakeSite().open();
  const scopeAt = (route) => assignScopes(store, { page: "/", route, task: "kvadrater" }, [A], new Set())[0];
  const [first, second] = ["#/week-1", "#/week-2"].map(scopeAt);
  assert.equal([first === second, scopeAt("#/week-1")], [false, first]);
});

test("a page has one name, and pages that differ have two", () => {
  const nameOf = (address) => pageName(...address.split(/(?=\?)/, 2).concat(""));
  const count = (...addresses) => new Set(addresses.map(nameOf)).size;
  assert.is(count("/lesson/", "/lesson/index.html", "/lesson/?fbclid=x", "/lesson/index.htm?utm_source=a&gclid=b"), 1);
  assert.is(count("/view.php?id=1&page=2", "/view.php?page=2&fbclid=x&id=1"), 1);
  assert.is(count("/view.php?id=1", "/view.php?id=2", "/view.php", "/other/"), 4);
});

test.run();
