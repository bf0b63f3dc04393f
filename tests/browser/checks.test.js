// The checked build of C and C++: each kind of mistake gets its line and its values, and correct habits pass.
import { test } from "uvu";
import { expectCases } from "../support/checks/expect.js";
import { C_FAULTS, CPP_FAULTS, NOTES } from "../support/checks/faults.js";
import { C_HABITS, CPP_HABITS } from "../support/checks/habits.js";
import { openJudge } from "../support/judge.js";

let judge;
test.before(async () => {
  judge = await openJudge();
});
test.after(() => judge.close());

test("in C", () => expectCases(judge, "c", { fault: C_FAULTS, note: NOTES, habit: C_HABITS }));

test("in C++", () => expectCases(judge, "cpp", { fault: CPP_FAULTS, habit: CPP_HABITS }));

test.run();
