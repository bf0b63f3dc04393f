// The Embed dialog, and how the element and the iframe look on a teacher's page.
import * as assert from "uvu/assert";
import { controlsOf, eventually, pageSuite } from "../support/page.js";

const hosts = {};
const test = pageSuite("embedding", hosts);
const HOSTILE = '</script></nio-task>"><img src=x onerror="window.broken=1">\n\n&amp; 5\n';

async function openDialog({ page }) {
  await page.getByRole("button", { name: "Embed", exact: true }).click();
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    preview: controlsOf(page, dialog.locator("nio-task")),
    snippet: () => dialog.getByRole("textbox", { name: "HTML to paste" }).inputValue(),
    box: (name) => dialog.getByRole("checkbox", { name, exact: true }),
    kind: dialog.getByRole("combobox", { name: "Kind" }),
    address: dialog.getByRole("textbox", { name: "Address of this site" }),
  };
}

async function openHost(open, html, options) {
  hosts["/host"] = `<!doctype html><html lang="en">${html}`;
  return (await open("host", options)).page;
}

test("both snippets work on another page with what was typed in the preview, which stays text", async ({ open }) => {
  const { preview, snippet, box, kind } = await openDialog(await open("#task=kvadrater"));
  await preview.paste(HOSTILE);
  await box("Output").uncheck();
  for (const name of ["script", "iframe"]) {
    await kind.selectOption(name);
    await eventually(snippet, new RegExp(`^<${name}[^]*panels`));
    assert.equal([await preview.input(), await preview.element.getByRole("status").count()], [HOSTILE, 0]);

    const page = await openHost(open, await snippet());
    const frame = name === "iframe" ? page.frameLocator("iframe") : page;
    const embedded = controlsOf(page, frame.locator("nio-task"));
    await eventually(embedded.problem, /found "<\/script>/);
    assert.is(await embedded.input(), HOSTILE);
    assert.equal(
      [await frame.locator("img[onerror]").count(), await embedded.element.getByRole("status").count()],
      [0, 0],
    );
  }
});

test("choices are remembered and work together, and each snippet has a draft of its own", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  const { dialog, snippet, box, address } = await openDialog(ui);
  await box("Output").uncheck();
  await box("Start in practice mode").check();
  await box("Solution").uncheck();
  await address.fill("https://school.example/nio/index.html#task=sudoku&lang=en");
  await eventually(snippet, /src="https:\/\/school.example\/nio\/embed.js".*"statement input output picture judge"/s);
  assert.equal([await box("Output").isDisabled(), await box("Player").isDisabled()], [true, true]);
  await dialog.getByText("Practice needs the output panel").waitFor();

  const first = await snippet();
  await ui.page.reload();
  await openDialog(ui);
  const [draft, second] = [/ draft="(.+?)"/, await snippet()];
  assert.is(second.replace(draft, ""), first.replace(draft, ""));
  await dialog.getByRole("button", { name: "Copy", exact: true }).click();
  await ui.page
    .getByText("Copied.")
    .or(ui.page.getByRole("dialog", { name: "Copy by hand" }))
    .waitFor();
  if (await ui.page.getByRole("dialog", { name: "Copy by hand" }).count()) await ui.page.keyboard.press("Escape");
  await box("Hints").uncheck();
  await eventually(snippet, /hints="off"/);
  assert.is(new Set([first, second, await snippet()].map((text) => text.match(draft)[1])).size, 3);
});

test("the iframe is high enough in a column of 700 px, and dark to its edges", async ({ open }) => {
  const { dialog, preview, snippet, kind } = await openDialog(await open("#task=stigespill"));
  await kind.selectOption("iframe");
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await preview.element.scrollIntoViewIfNeeded();
  await preview.drawn();
  const { height } = await preview.element.boundingBox();
  await eventually(async () => Number((await snippet()).match(/theme=dark.*height="(\d+)"/)?.[1]) > height, true);

  const page = await openHost(open, `<div style="width: 700px">${await snippet()}</div>`);
  const embedded = controlsOf(page, page.frameLocator("iframe").locator("nio-task"));
  await embedded.drawn();
  const seen = await embedded.element.evaluate((element) => {
    const [frame, root] = [element.shadowRoot.querySelector(".frame"), document.documentElement].map((node) =>
      getComputedStyle(node),
    );
    return [element.offsetHeight <= innerHeight, frame.borderRadius, root.backgroundColor === frame.backgroundColor];
  });
  assert.equal(seen, [true, "0px", true]);
});

test("the element fills a page that shrinks things to fit, and no more", async ({ open }) => {
  const element = '<nio-task task="kvadrater" panels="output"></nio-task>';
  const page = await openHost(
    open,
    `<script src="embed.js"></script><body style="margin: 0">
    <div style="display: flex; justify-content: center">${element}</div>
    <div style="display: flex; flex-direction: column; align-items: center"><div>${element}</div></div>
    <div style="display: grid; place-items: center">${element}</div>
    <table><tr><td>${element}</table>`,
  );
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 900 });
    const fills = (all, most) => all.map(({ offsetWidth }) => offsetWidth <= most && offsetWidth > most - 30);
    await eventually(() => page.locator("nio-task").evaluateAll(fills, width), [true, true, true, true]);
  }
});

test("a mistyped panel is named, and the others are shown", async ({ open }) => {
  const page = await openHost(
    open,
    '<script src="embed.js"></script><nio-task task="kvadrater" panels="pictur, output"></nio-task>',
  );
  await page.getByRole("alert").getByText('There is no panel "pictur"').waitFor();
  await eventually(controlsOf(page, page.locator("nio-task")).output, "5 2 4");
});

test.run();
