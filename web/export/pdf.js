// A statement as a PDF, in the fonts that every PDF reader has.
import { PageSizes, PDFDocument, StandardFonts } from "pdf-lib";
import { spansOf } from "./statement.js";

/** @import { PDFFont } from "pdf-lib" */
/** @import { Block, Span } from "./statement.js" */

/** Lengths are in points. */
const [WIDTH, HEIGHT] = PageSizes.A4;
const MARGIN = 64;
const SIZES = { title: 20, heading: 13, text: 11 };
const LINE_HEIGHT = 1.35;
const LIST_INDENT = 14;
const COLUMN_WIDTH = 70;

/**
 * Letter by letter, as the library counts on kerning when it measures a text, but draws it with none.
 * @type {(text: string, font: PDFFont, size: number) => number}
 */
const widthOf = (text, font, size) => [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size), 0);

/** Writes lines from the top down, and takes a new page when one is full. */
class Typesetter {
  #top = HEIGHT - MARGIN;

  /** @param {PDFDocument} document */
  constructor(document) {
    this.document = document;
    this.page = document.addPage(PageSizes.A4);
    this.fonts = {
      plain: document.embedStandardFont(StandardFonts.Helvetica),
      strong: document.embedStandardFont(StandardFonts.HelveticaBold),
      code: document.embedStandardFont(StandardFonts.Courier),
      symbol: document.embedStandardFont(StandardFonts.Symbol),
    };
  }

  /** @param {number} size */
  newLine(size) {
    this.keepTogether(size * LINE_HEIGHT);
    this.#top -= size * LINE_HEIGHT;
  }

  /** @param {number} height Of what comes next. */
  keepTogether(height) {
    if (this.#top - height >= MARGIN) return;
    this.page = this.document.addPage(PageSizes.A4);
    this.#top = HEIGHT - MARGIN;
  }

  /**
   * Writes on the current line, and on new ones if the words don't fit.
   * @param {Span[]} spans
   * @param {number} size
   */
  write(spans, size, indent = 0) {
    let x = MARGIN + indent;
    for (const word of this.#wordsOf(spans)) {
      const widths = word.map(({ text, font }) => widthOf(text, font, size));
      if (x + widths.reduce((sum, width) => sum + width, 0) > WIDTH - MARGIN) {
        this.newLine(size);
        x = MARGIN + indent;
      }
      for (const [index, { text, font }] of word.entries()) {
        this.page.drawText(text, { x, y: this.#top, size, font });
        x += widths[index];
      }
    }
  }

  /**
   * Each word, with the space after it, as pieces of one font. The text fonts lack signs such as − and ≤.
   * @param {Span[]} spans
   */
  #wordsOf(spans) {
    /** @type {{ text: string, font: PDFFont }[][]} */
    const words = [[]];
    for (const { style, text: sentence } of spans) {
      for (const text of sentence.match(/[−≤≥√]|[^−≤≥√ ]+ ?| /g) ?? []) {
        words[words.length - 1].push({ text, font: this.fonts[/[−≤≥√]/.test(text) ? "symbol" : style] });
        if (text.endsWith(" ")) words.push([]);
      }
    }
    return words;
  }
}

/**
 * @param {Typesetter} typesetter
 * @param {Block} block
 */
function writeBlock(typesetter, block) {
  /** @type {(spans: Span[], size?: number) => void} */
  const line = (spans, size = SIZES.text) => {
    typesetter.newLine(size);
    typesetter.write(spans, size);
  };
  switch (block.kind) {
    case "title":
    case "heading":
      typesetter.newLine(SIZES.text / 2);
      typesetter.keepTogether(5 * SIZES.heading);
      return line([{ style: "strong", text: block.text }], SIZES[block.kind]);
    case "paragraph":
      return line(spansOf(block.text));
    case "sample":
      for (const text of block.text.trimEnd().split("\n")) line([{ style: "code", text }]);
      return;
    case "list":
      for (const item of block.items) {
        line(spansOf("•"));
        typesetter.write(spansOf(item), SIZES.text, LIST_INDENT);
      }
      return;
    case "table":
      for (const [row, cells] of block.rows.entries()) {
        typesetter.newLine(SIZES.text);
        for (const [column, text] of cells.entries())
          typesetter.write([{ style: row === 0 ? "strong" : "plain", text }], SIZES.text, column * COLUMN_WIDTH);
      }
  }
}

/** @param {Block[]} blocks */
export async function toPdf(blocks) {
  // With no dates in it, the same statement gives the same bytes.
  const document = await PDFDocument.create({ updateMetadata: false });
  const typesetter = new Typesetter(document);
  for (const block of blocks) {
    writeBlock(typesetter, block);
    typesetter.newLine(SIZES.text / 3);
  }
  return /** @type {Uint8Array<ArrayBuffer>} */ (await document.save());
}
