// A package's LaTeX and Markdown as HTML. tests/browser/statements.test.js has what the page does with that.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { latexToHtml } from "../../web/package/statement/latex.js";
import { markdownToHtml } from "../../web/package/statement/markdown.js";

const { raw } = String;

/** With each formula as its text in brackets. */
const short = (html) =>
  html.replace(/<math.*?<\/math>/gs, (math) => `[${math.replace(/<[^>]*>/g, "")}]`).replace(/\n/g, "");
const latex = (source, includes) => short(latexToHtml(source, includes));

test("paragraphs, headings, styles and lists", () => {
  assert.is(
    latex(raw`\problemname{Title} One \textbf{two} % a remark
three

{\em four} \texttt S\\five \section*{Input}\begin{enumerate}\item a \item[b)] c\end{enumerate}`),
    "<p> One <strong>two</strong> three</p><p><em>four</em> <code>S</code><br>five </p><h2>Input</h2><ol><li><p> a</p></li><li><p><strong>b)</strong>  c</p></li></ol>",
  );
});

test("accents, quotes, dashes and escaped signs", () => {
  assert.is(
    latex(raw`bl\aa b\ae r \"o \'{e} 5\% 1--2 ${"``a''"} \texttt{a--b} x<y`),
    "<p>blåbær ö é 5% 1–2 “a” <code>a--b</code> x&#60;y</p>",
  );
});

test("mathematics, with the statement's own commands", () => {
  assert.is(
    latex(raw`\newcommand{\twice}[1]{#1#1}\def\n{7}\twice{a} $\twice{b} \le \n$ \[\frac{1}{2}\]`),
    "<p>aa [bb≤7] </p><div>[12]</div>",
  );
  assert.match(latexToHtml(raw`\begin{align*} a &= b \\ c &= d \end{align*}`), "<mtable");
  assert.match(latexToHtml("$2^{10}$"), /<msup><mn>2<\/mn><mn[^>]*>10<\/mn><\/msup>/);
});

test("tables keep their cells, alignment and spans", () => {
  assert.is(
    latex(raw`\begin{tabular}{|l|r|}\hline a \& b & $1$ \\ \hline \multicolumn{2}{l}{c} \\ \hline\end{tabular}`),
    '<table><tr><td align="left">a &#38; b</td><td align="right">[1]</td></tr><tr><td align="left" colspan="2">c</td></tr></table>',
  );
});

test("figures, references, links, footnotes and included files", () => {
  assert.is(
    latex(
      raw`Figure~\ref{f}\begin{figure}[h]\includegraphics[width=0.5\textwidth]{a_b}\caption{C}\label{f}\end{figure}`,
    ),
    '<p>Figure\u00a01</p><figure><p><img src="a_b" width="50%"></p><figcaption>Fig. 1: C</figcaption></figure>',
  );
  assert.is(
    latex(raw`\href{https://example.com/a%20b}{x}\footnote{y}\input{more}`, { "more.tex": "z" }),
    '<p><a href="https://example.com/a%20b">x</a><sup>1</sup>z</p><hr><ol><li>y</li></ol>',
  );
});

test("what is not understood is shown as it was written", () => {
  assert.is(latex(raw`\unheard{a} $\frac{1}$`), raw`<p><code>\unheard</code>a <code>\frac{1}</code></p>`);
});

test("Markdown has mathematics and tables, and leaves out the title and the marks for samples", () => {
  assert.is(
    short(markdownToHtml("# Title\n\n$a_1 * b_1 * c$ costs $5 or $6.{{nextsample}}\n\n| a |\n|--:|\n| 1 |\n")),
    '<p>[a1∗b1∗c] costs $5 or $6.</p><table><thead><tr><th align="right">a</th></tr></thead><tbody><tr><td align="right">1</td></tr></tbody></table>',
  );
});

test.run();
