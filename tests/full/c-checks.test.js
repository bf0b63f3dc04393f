// The checked build of C: each kind of mistake gets its line and its values, and correct habits pass.
// The quick tier has one fault, in c-programs.test.js, and checks.test.js has those of C++.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { expectCases } from "../support/checks/expect.js";
import { C_FAULTS, NOTES } from "../support/checks/faults.js";
import { C_HABITS } from "../support/checks/habits.js";
import { openJudge } from "../support/judge.js";

let judge;
test.before(async () => {
  judge = await openJudge();
});
test.after(() => judge.close());

test("in C", () => expectCases(judge, "c", { fault: C_FAULTS, note: NOTES, habit: C_HABITS }));

test("a wrong format is a note with its line, and no fault by itself", async () => {
  const source = `#include <stdio.h>
    int main() { long long n; long same = 1; unsigned small = 1;
      scanf("%d", &n);
      printf("%lld %lld %d ", n, same, small);
      printf("%d", n); }`;
  const [{ status, output }] = await judge.call("check", { language: "c", source, inputs: ["5"] });
  assert.equal([status, output], ["finished", "5 1 1 5"]);
  assert.equal(await judge.call("notes", { language: "c", source }), [
    { cause: "format", params: { wanted: "int *", given: "long long *" }, line: 3 },
    { cause: "format", params: { wanted: "int", given: "long long" }, line: 5 },
  ]);
});

test("a checked run that needs too much time or memory has no finding", async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    int main() { if (getchar() == 't') for (;;); free(malloc(1 << 29)); }`;
  const [slow] = await judge.call("check", { language: "c", source, inputs: ["time"], limitMs: 200 });
  const [hungry] = await judge.call("check", { language: "c", source, inputs: ["memory"] });
  assert.equal([slow.status, hungry.status], ["time-limit", "memory-limit"]);
});

test.run();
