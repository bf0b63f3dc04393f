// A teacher's task in Solve: its validator and its accepted programs run in the sandbox.
import * as assert from "uvu/assert";
import { runtimePages } from "../support/judge.js";
import { SUM_PACKAGE, zipOf } from "../support/packages.js";
import { eventually, pageSuite } from "../support/page.js";
import { panelOf } from "../support/program-panel.js";

const SUM = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';
const VALIDATOR = `import sys
right, given = int(open(sys.argv[2]).read()), int(input())
if abs(right - given) > 1:
    open(sys.argv[3] + "judgemessage.txt", "w").write("Too far off")
    sys.exit(43)
sys.exit(42)`;
/** With the package's large multiplier, this gives a limit far above the least. */
const SLOW_SUM = `for i in range(2_000_000): pass
print(sum(map(int, input().split())))`;

const PACKAGES = {
  bare: SUM_PACKAGE,
  full: {
    ...SUM_PACKAGE,
    "problem.yaml": "validation: custom\nlimits:\n  time_multiplier: 1000\n",
    "output_validators/near/validate.py": VALIDATOR,
    "submissions/accepted/sum.py": SLOW_SUM,
  },
};
const pages = await runtimePages();
for (const [name, files] of Object.entries(PACKAGES)) {
  pages[`/${name}.zip`] = zipOf(files);
  pages[`/${name}`] =
    `<!doctype html><script src="embed.js"></script><nio-task src="${name}.zip" lang="en"></nio-task>`;
}
const test = pageSuite("a teacher's task in Solve", pages);

async function openPackage(open, name) {
  const { page } = await open(name);
  const element = page.locator("nio-task");
  const panel = panelOf(element);
  await panel.choose("javascript");
  return { panel, setInput: (input) => element.evaluate((task, text) => Object.assign(task, { input: text }), input) };
}

test("with only tests, it scores, finds the smallest failing test, and shows the output on any input", async ({
  open,
}) => {
  const { panel, setInput } = await openPackage(open, "bare");
  await eventually(panel.source, /console\.log/);
  await panel.write(`${SUM}console.log(a + b)`);
  await panel.run("Judge all tests", /Accepted.*100 of 100 points/s);
  await panel.write(`${SUM}console.log(a < 5 ? a + b : a)`);
  await panel.run("Find my bug", /Wrong answer/);
  assert.equal([await panel.listing("Input"), await panel.listing("Right answer")], ["10 20", "30"]);
  await setInput("77 1\n");
  await panel.run("Try on the input", /not judged/);
  assert.is(await panel.listing("My output"), "77");
});

test("its validator judges, and its accepted program gives the right answer and the time limit", async ({ open }) => {
  const { panel, setInput } = await openPackage(open, "full");
  await panel.write(`${SUM}console.log(a + b + 1)`);
  await panel.run("Judge all tests", /Accepted/);
  const limit = async () => (await panel.text()).match(/this machine: ([\d.]+) (m?s)/).slice(1);
  const inMs = ([amount, unit]) => amount * (unit === "s" ? 1000 : 1);
  const leastMs = inMs(await limit());

  await setInput("1000 234\n");
  await panel.write(`${SUM}console.log(a)`);
  await panel.run("Try on the input", /Wrong answer.*Too far off/s);
  assert.is(await panel.listing("Right answer"), "1234");

  await panel.write(
    `${SUM}for (const end = Date.now() + ${Math.ceil(1.1 * leastMs)}; Date.now() < end; );\nconsole.log(a + b)`,
  );
  await panel.run("Try on the input", /Accepted/);
  assert.ok(inMs(await limit()) > 1.1 * leastMs);
});

test.run();
