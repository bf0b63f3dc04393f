// Input that goes around the editor, and runs that are stopped or fail.
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { engine, text } from "../support/engine.js";
import { eventually, pageSuite } from "../support/page.js";

const test = pageSuite("large input");
const folder = mkdtempSync(join(tmpdir(), "nio-large-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function fileOf(bytes) {
  writeFileSync(join(folder, "large.in"), bytes);
  return join(folder, "large.in");
}

/** Makes the engine's worker run `fault` when its input holds the word "fault". */
const faultyWorker = (fault) => `{
  const createUrl = URL.createObjectURL;
  const prefix = 'const encode = TextEncoder.prototype.encode; TextEncoder.prototype.encode = function (text) {' +
    'if (text.includes("fault")) { ${fault} } return encode.call(this, text); };';
  URL.createObjectURL = (blob) => createUrl(new Blob([prefix, blob], { type: blob.type }));
}`;

test("zooming in on a large map fetches its detail", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  await ui.paste("1000 1000 0\n");
  await eventually(ui.output, "1 1 1000");
  await ui.drawn();
  for (const key of ["ArrowUp", ..."+++++++", "ArrowRight", "ArrowUp"]) await ui.viewport.press(key);
  await eventually(ui.readout, "(2, 2): gives a square of side 999");
});

test("a large paste becomes an attachment, which outlives a reload and leaves the text under it", async ({ open }) => {
  const ui = await open("#task=motested");
  const input = text(engine.generate("motested", { size: 100_000 }));
  await ui.paste("1\n7 7\n");
  await ui.paste(input);
  await ui.element.locator(".attachment").getByText("Pasted text").waitFor();
  await eventually(ui.output, engine.solve("motested", input).output.trimEnd());
  await ui.drawn();
  await ui.page.reload();
  await eventually(() => ui.element.locator(".attachment pre").textContent(), /^100000\n/);
  await ui.button("Back to the editor").click();
  await eventually(ui.output, "7 7");
});

test("so does large text that is dragged in", async ({ open }) => {
  const ui = await open("#task=motested");
  await ui.paste(" ");
  const dataTransfer = await ui.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", `50000\n${"12 34\n".repeat(50_000)}`);
    return transfer;
  });
  const { x, y } = await ui.editor.boundingBox();
  await ui.editor.dispatchEvent("drop", { dataTransfer, clientX: x + 20, clientY: y + 10 });
  await ui.element.locator(".attachment").waitFor();
  await eventually(ui.output, "12 34");
});

test("an error in an attachment shows its line", async ({ open }) => {
  const ui = await open("#task=motested");
  await ui.openFile(fileOf(`90001\n${"12 34\n".repeat(90_000)}56 7,8\n`));
  await eventually(ui.problem, /Line 90002, column 4/);
  await eventually(() => ui.element.locator("#problem pre").textContent(), "56 7,8");
});

test("a dropped file opens, and one in UTF-16 is named as such", async ({ open }) => {
  const ui = await open("#task=kvadrater");
  const dataTransfer = await ui.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["5 5 0"], "board.txt"));
    return transfer;
  });
  await ui.editor.dispatchEvent("drop", { dataTransfer });
  await eventually(ui.input, "5 5 0");
  await ui.openFile(Buffer.from("\ufeff5 5 0", "utf16le"));
  await eventually(ui.problem, /UTF-16/);
});

test("a file past the byte limit, and a size past the cap, are refused", async ({ open }) => {
  const ui = await open("#task=demning");
  const path = fileOf("3 3\n");
  truncateSync(path, 501e6);
  await ui.openFile(path);
  await eventually(ui.problem, /larger than 500 MB/);
  await ui.openFile(fileOf("900000 900000\n0 1\n5\n"));
  await eventually(ui.problem, /at most/);
});

test("Stop ends a run that never would, and the next run works", async ({ open }) => {
  const ui = await open("#task=kvadrater", { init: faultyWorker("for (;;);") });
  await ui.paste("fault");
  await ui.element.getByRole("progressbar").waitFor();
  await ui.button("Stop").click();
  await ui.element.getByText("Stopped.").waitFor();
  await ui.paste("6 6 0");
  await eventually(ui.output, "1 1 6");
});

test("a trap gets a message, and the next run works", async ({ open }) => {
  const ui = await open("#task=kvadrater", {
    init: faultyWorker('throw new WebAssembly.RuntimeError("unreachable");'),
  });
  await ui.paste("fault");
  await eventually(ui.problem, /could not finish \(unreachable\)/);
  await ui.paste("6 6 0");
  await eventually(ui.output, "1 1 6");
});

test.run();
