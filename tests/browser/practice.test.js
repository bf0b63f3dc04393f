// Practice, and the rule that a hidden answer is nowhere to be seen.
import * as assert from "uvu/assert";
import { engine, tasks, text } from "../support/engine.js";
import { controlsOf, eventually, pageSuite } from "../support/page.js";
import { panelOf } from "../support/program-panel.js";

const host = (attributes) =>
  `<!doctype html><html lang="en"><script src="embed.js"></script><nio-task task="kvadrater" ${attributes}></nio-task>`;
const test = pageSuite("practice", { "/locked": host('practice solution="off"'), "/off": host('solution="off"') });

/** Runs in the page before all else: notes what is written on canvases. */
function noteDrawnText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawnText = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.canvas.closest(".picture")) drawnText.add(text);
    return fillText.call(this, text, ...rest);
  };
}

/** Runs in the page: all that is shown or spoken beside the statement, apart from the student's own texts. */
function everythingSaid(element) {
  const parts = [...element.shadowRoot.querySelectorAll(".work, .stage, .solution")].map((part) =>
    part.cloneNode(true),
  );
  for (const own of parts.flatMap((part) => [...part.querySelectorAll(".cm-editor, .head .small")])) own.remove();
  const nodes = parts.flatMap((part) => [...part.querySelectorAll("*")]);
  const texts = nodes.flatMap((node) => [...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE));
  const labels = nodes.flatMap((node) =>
    ["aria-label", "aria-valuetext", "title"].map((name) => node.getAttribute(name)),
  );
  return [...texts.map(({ data }) => data), ...labels].join(" | ");
}

/** Finds an answer's numbers in a sentence, with or without commas between the thousands. */
function patternFor(numbers) {
  const written = numbers.map((number) => number.replace(/\B(?=(\d{3})+$)/g, ",?"));
  return new RegExp(`(?<![\\d,])${written.join("\\D{1,24}")}(?!,?\\d)`);
}

/** The first input, of growing sizes, whose answer is too long to be met by chance. */
function telltale({ id, size, shapes }) {
  for (let seed = 0; seed < 200; seed++) {
    const grown = Math.min(size.max, size.usual * 2 ** (seed >> 4));
    const input = text(engine.generate(id, { seed, size: grown, shape: shapes[seed % shapes.length] }));
    const answer = engine.solve(id, input).output.trim();
    const numbers = answer.match(/\d+/g)?.slice(0, 9) ?? [];
    const pattern = patternFor(numbers);
    const sizes = input.split("\n")[0];
    if (numbers.join("").length >= 3 && !/00$/.test(answer) && !pattern.test(sizes))
      return { input, answer, pattern, inInput: pattern.test(input) };
  }
  assert.unreachable(`no input of ${id} has a telling answer`);
}

const answerField = (ui) => ui.element.getByRole("textbox", { name: "Your answer" });

async function guess(ui, answer, expected = /Wrong answer/) {
  await answerField(ui).fill(answer);
  await ui.button("Check").click();
  await eventually(() => ui.element.locator(".output").innerText(), expected);
}

test("in every task, no message, picture, label or judge result has the hidden answer", async ({ open }) => {
  const ui = await open("#task=kvadrater", { init: noteDrawnText });
  await ui.button("Practise").click();
  for (const task of tasks) {
    const { input, answer, pattern, inInput } = telltale(task);
    async function assertHidden() {
      const drawn = inInput ? [] : await ui.page.evaluate(() => [...drawnText]);
      for (const said of [await ui.element.evaluate(everythingSaid), ...drawn])
        assert.not.match(said, pattern, `${task.id} tells ${answer}: ${said}`);
    }
    await ui.page.evaluate((id) => location.assign(`#task=${id}`), task.id);
    await eventually(() => ui.element.evaluate(({ task }) => task), task.id);
    await ui.element.evaluate((element, content) => Object.assign(element, { input: content }).run(), input);
    await ui.page.evaluate(() => drawnText.clear());
    await ui.viewport.press("ArrowRight");
    await ui.drawn();
    await assertHidden();
    for (const change of [(number) => number + 1, (number) => number - 1, () => 0]) {
      await guess(
        ui,
        answer.replace(/\d+/, (number) => change(Number(number))),
      );
      await ui.drawn();
      await assertHidden();
    }

    await ui.page.getByRole("button", { name: "Solve", exact: true }).click();
    const panel = panelOf(ui.element);
    await panel.choose("javascript");
    await panel.run("Try on the input", /Wrong answer/);
    await assertHidden();
    assert.not.match((await ui.element.evaluate((element) => element.judge({ action: "input" }))).message, pattern);

    // The same search finds the answer once it is shown.
    await ui.page.getByRole("button", { name: "Explore", exact: true }).click();
    await ui.button("Show the answer").click();
    await eventually(() => ui.element.evaluate(everythingSaid), pattern);
    await ui.button("Practise").click();
  }
});

test("notices do not tell the answer, nor does the statement's sample", async ({ open }) => {
  const ui = await open("#task=kvadrater&practice");
  await ui.drawn();
  assert.not.match(await ui.element.locator(".panels").innerText(), /5 2 4|\(5, 2\)/);
  const notices = { flyttehjelp: ["4\n0 1\n1 2\n2 3\n", /\b[12]\b/], ridderne: ["2\n1 1\n0\n", /\b0\b/] };
  for (const [task, [input, telling]] of Object.entries(notices)) {
    assert.match(engine.solve(task, input).notices[0].message, telling);
    await ui.page.evaluate((id) => location.assign(`#task=${id}`), task);
    await eventually(() => ui.element.evaluate((element) => element.task), task);
    await ui.element.evaluate((element, content) => Object.assign(element, { input: content }).run(), input);
    assert.not.match(await ui.element.locator(".output .message").innerText(), telling);
  }
});

test("a wrong answer is nudged and drawn, and practice and the answer outlive a reload and a link", async ({
  open,
}) => {
  const ui = await open("#task=kvadrater");
  await ui.button("Practise").click();
  await ui.drawn();
  const bare = await ui.pixels();
  await guess(ui, "6 3 3", /\(6, 3\) gives a square of side 3\. There is room for a larger one/);
  await eventually(async () => (await ui.pixels()) === bare, false);
  await ui.page.reload();
  assert.is(await answerField(ui).inputValue(), "6 3 3");
  await guess(ui, "(5, 2), 4", /Correct!/);
  await ui.button("Sample 2").click();
  await eventually(() => answerField(ui).inputValue(), "");
  assert.not.match(await ui.element.locator(".output").innerText(), /Correct|game over/);

  await ui.page.getByRole("button", { name: "Share" }).click();
  const receiver = await open(await ui.page.getByRole("textbox", { name: "Link" }).inputValue());
  await guess(receiver, "game over", /Correct!/);
  assert.match(await receiver.output(), /hidden/);
});

test('with solution="off" there is no player, and a hidden answer is shown only after a try', async ({ open }) => {
  for (const address of ["off", "locked"]) {
    const { page } = await open(address);
    const ui = controlsOf(page, page.locator("nio-task"));
    await ui.drawn();
    assert.is(await ui.element.locator(".player, .pseudocode").count(), 0);
    if (address === "off") continue;
    await guess(ui, " ");
    await ui.button("Show the answer").click({ force: true });
    assert.match(await ui.output(), /once you have tried/);
    await guess(ui, "1 1 1");
    await ui.button("Show the answer").click();
    await eventually(ui.output, "5 2 4");
    await ui.button("Sample 2").click();
    await eventually(ui.output, /once you have tried/);
  }
});

test.run();
