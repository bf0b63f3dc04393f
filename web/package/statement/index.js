// Shows a package's statement. It is someone else's text, so it may run no script, fetch nothing and style nothing.
import workerSource from "bundle:./html-worker.js";
import css from "bundle:./statement.css";
import DOMPurify from "dompurify";
import { translator } from "../../catalogue/translate.js";
import { addStyles } from "../../ui/add-styles.js";
import { askWorker } from "./ask-worker.js";
import { catalogue } from "./catalogue/index.js";
import { loadImage } from "./images.js";

/** @import { Language, Translate } from "../../catalogue/translate.js" */
/** @import { PackageFiles, PackageTask, StatementFile } from "../types.js" */

const MOST_SOURCE_BYTES = 200_000;
const MOST_INCLUDES = 20;
const MOST_IMAGES = 50;

const ALLOWED = {
  ALLOWED_TAGS:
    `a b blockquote br code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s
    small span strong sub summary sup table tbody td tfoot th thead tr u ul var math menclose mfrac mi mmultiscripts mn mo
    mover mpadded mphantom mprescripts mroot mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder
    munderover`.split(/\s+/),
  ALLOWED_ATTR:
    `align alt colspan href rowspan src start width accent accentunder display displaystyle fence form largeop
    linethickness lspace mathvariant maxsize minsize movablelimits rspace scriptlevel separator stretchy symmetric`.split(
      /\s+/,
    ),
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

/**
 * @param {PackageFiles} files
 * @param {StatementFile} statement
 */
async function htmlOf(files, { path, format }) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const isInclude = (/** @type {string} */ other) =>
    other.startsWith(folder) && other.endsWith(".tex") && files.sizeOf(other) <= MOST_SOURCE_BYTES;
  const paths = format === "latex" ? files.paths.filter(isInclude).slice(0, MOST_INCLUDES) : [];
  const includes = await Promise.all(paths.map(async (other) => [other.slice(folder.length), await files.text(other)]));
  return askWorker(workerSource, { format, source: await files.text(path), includes: Object.fromEntries(includes) });
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * What the sanitizer gives belongs to a document that loads nothing, so each address is dealt with before it is moved.
 * @param {DocumentFragment} fragment
 * @returns {[HTMLImageElement, string][]} Each image with the name of its file.
 */
function disarm(fragment) {
  for (const link of fragment.querySelectorAll("[href]")) {
    const leadsOut = link.localName === "a" && /^(https?:\/\/|mailto:)/i.test(link.getAttribute("href") ?? "");
    if (leadsOut) Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
    else link.removeAttribute("href");
  }
  /** @type {[HTMLImageElement, string][]} */
  const images = [...fragment.querySelectorAll("img")].map((image) => [image, image.getAttribute("src") ?? ""]);
  for (const holder of fragment.querySelectorAll("[src]")) holder.removeAttribute("src");
  return images;
}

/**
 * @param {HTMLElement} article
 * @param {Translate} t
 */
function fitIntoPage(article, t) {
  // The task's title is the page's h2.
  for (const heading of article.querySelectorAll("h1, h2, h3, h4, h5, h6"))
    heading.replaceWith(element(/h[12]/.test(heading.localName) ? "h3" : "h4", ...heading.childNodes));
  for (const wide of article.querySelectorAll("table, pre, math[display=block]")) {
    const scroller = Object.assign(element("div"), { className: "scrolls", tabIndex: 0 });
    wide.replaceWith(scroller);
    scroller.append(wide);
  }
  for (const image of article.querySelectorAll("img")) {
    image.alt ||= image.closest("figure")?.querySelector("figcaption")?.textContent || t("figure");
    image.style.width = image.getAttribute("width")?.replace(/^\d+$/, "$&px") ?? "";
  }
}

/**
 * The images come in afterwards, one at a time.
 * @param {PackageTask} task
 * @param {Language} lang
 * @param {ShadowRoot} root
 * @returns {Promise<HTMLElement>}
 */
export async function renderStatement({ files, statementFile }, lang, root) {
  const [statement, t] = [statementFile(lang), translator(catalogue, lang)];
  const note = (/** @type {string} */ tag, /** @type {string} */ text) =>
    Object.assign(element(tag, text), { className: "message", lang });
  const article = Object.assign(element("div"), { className: "document", lang: statement.lang });
  addStyles(root, css);
  if (files.sizeOf(statement.path) > MOST_SOURCE_BYTES)
    return note("p", t("tooLong", { file: statement.path, kilobytes: MOST_SOURCE_BYTES / 1000 }));

  const html = await htmlOf(files, statement).catch(() => null);
  if (html === null) {
    article.append(
      note("p", t("unreadable", { file: statement.path })),
      element("pre", await files.text(statement.path)),
    );
    fitIntoPage(article, t);
    return article;
  }
  const fragment = DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  const images = disarm(fragment);
  article.append(fragment);
  fitIntoPage(article, t);
  (async () => {
    for (const [index, [image, name]] of images.entries()) {
      const leaveOut = () => image.replaceWith(note("span", t("noImage", { file: name.slice(0, 100) })));
      if (index < MOST_IMAGES) await loadImage(image, files, statement.path, name).catch(leaveOut);
      else leaveOut();
    }
  })();
  return article;
}
