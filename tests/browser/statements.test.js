// A package's statement on the page: its mathematics and images, and that it runs and fetches nothing.
import { strToU8, zipSync } from "fflate";
import { PDFDocument, rgb } from "pdf-lib";
import * as assert from "uvu/assert";
import { assertNoViolations } from "../support/axe.js";
import { eventually, pageSuite } from "../support/page.js";

const { raw } = String;
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self' blob:; connect-src 'self'";
const DATA = {
  "data/sample/1.in": "21\n",
  "data/sample/1.ans": "42\n",
  "data/secret/1.in": "1\n",
  "data/secret/1.ans": "2\n",
};

const pdf = await PDFDocument.create();
pdf.addPage([150, 75]).drawRectangle({ x: 0, y: 0, width: 150, height: 75, color: rgb(1, 0, 0) });
const svg = (inside = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20" fill="#00f"/>${inside}</svg>`;

const PACKAGES = {
  latex: {
    "problem_statement/problem.en.tex": raw`\problemname{Double} Print $\frac{4n}{2}$.
      \begin{figure}\includegraphics{red}\caption{A red box}\end{figure} \includegraphics[width=2cm]{Blue.svg} \includegraphics{gone.png}
      \section*{Scoring}\begin{tabular}{ll} Group & Points \\ 1 & 100 \end{tabular}`,
    "problem_statement/problem.nb.tex": raw`\problemname{Dobbel} Skriv ut svaret.`,
    "problem_statement/red.pdf": await pdf.save(),
    "problem_statement/blue.svg": svg(),
  },
  markup: {
    "statement.md": `# Markup

Before. <script>window.ran = true</script> <img src="/fetched.png" onerror="window.ran = true"> ![](//127.0.0.1/fetched.png)
<a href="javascript:window.ran = true">one</a> [two](https://example.com/) <style>@import "/fetched.css";</style>
<iframe src="/fetched.html"></iframe> <p style="background: url(/fetched.png)" class="card">x<sub>1</sub></p>

![](own.svg) After.`,
    "own.svg": svg('<image href="/fetched.png"/><script>top.ran = true</script>'),
  },
  endless: { "problem_statement/problem.en.tex": raw`\problemname{Endless}\def\again{\again}Some text \again` },
};

const pages = Object.entries(PACKAGES).flatMap(([name, files]) => {
  const entries = Object.entries({ ...DATA, ...files }).map(([path, content]) => [
    path,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  const policy = name === "latex" ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` : "";
  const host = `<!doctype html><html lang="en">${policy}<title>Task</title><script src="embed.js"></script>
    <main><h1>Task</h1><nio-task src="${name}.zip" lang="en"></nio-task></main>`;
  return [
    [`/${name}.zip`, Buffer.from(zipSync(Object.fromEntries(entries)))],
    [`/${name}.html`, host],
  ];
});

const test = pageSuite("a package's statement", Object.fromEntries(pages));

/** For each image that has loaded, its label, its width on the page and the colour in its middle. */
const imagesIn = (statement) =>
  statement.locator("img").evaluateAll((images) =>
    images
      .filter(({ naturalWidth }) => naturalWidth > 0)
      .map((image) => {
        const pen = new OffscreenCanvas(3, 3).getContext("2d");
        pen.drawImage(image, 0, 0, 3, 3);
        return [
          image.alt,
          Number.parseInt(image.style.width, 10) || null,
          [...pen.getImageData(1, 1, 1, 1).data].slice(0, 3).join(),
        ];
      }),
  );

test("LaTeX has its mathematics, table, PDF and SVG under a strict policy, in the reader's language", async ({
  open,
}) => {
  const ui = await open("latex.html");
  const statement = ui.element.locator(".document");
  await eventually(
    () => imagesIn(statement),
    [
      ["Fig. 1: A red box", 200, "255,0,0"],
      ["Figure", 76, "0,0,255"],
    ],
  );
  await statement.getByText("The image gone.png cannot be shown").waitFor();
  assert.is(await statement.locator("math mfrac").textContent(), "4n2");
  assert.equal(await statement.locator("td").allTextContents(), ["Group", "Points", "1", "100"]);
  await ui.element.evaluate((element) => element.setAttribute("lang", "nb"));
  await eventually(
    async () => [await statement.getAttribute("lang"), (await statement.textContent()).trim()],
    ["nb", "Skriv ut svaret."],
  );
});

test("markup in a statement runs nothing, fetches nothing and styles nothing", async ({ open }) => {
  const ui = await open("markup.html");
  const statement = ui.element.locator(".document");
  const requests = [];
  ui.page.on("request", (request) => requests.push(request.url()));
  await ui.page.reload();
  await eventually(() => imagesIn(statement), [["Figure", null, "0,0,255"]]);
  await statement.getByText("one", { exact: true }).click();
  assert.equal(
    [requests.filter((url) => /fetched/.test(url)), await ui.page.evaluate(() => window.ran)],
    [[], undefined],
  );
  assert.ok(requests.some((url) => url.endsWith("markup.zip")));
  assert.equal(await statement.locator("[href]").evaluateAll((links) => links.map(({ href, rel }) => [href, rel])), [
    ["https://example.com/", "noopener noreferrer"],
  ]);
  assert.is(await statement.locator("script, style, iframe, .card, p[style]").count(), 0);
  assert.is(await statement.locator("sub").textContent(), "1");
  await assertNoViolations(ui);
});

test("a statement that cannot be typeset is shown as it was written", async ({ open }) => {
  const ui = await open("endless.html");
  await eventually(
    () => ui.element.locator(".document").textContent(),
    /problem\.en\.tex could not be typeset.*Some text \\again/s,
  );
});

test.run();
