// frame.html: one <nio-task> for an iframe, with its attributes in the fragment.
import css from "bundle:./frame.css";
import "../ui/element.js";
import { translator } from "../catalogue/translate.js";
import { isOnThisSite, resolved } from "../package/names.js";
import { adoptScope } from "../store/format-1.js";
import { siteStore } from "../store/site-store.js";
import { fingerprint } from "../store/text.js";
import { addStyles } from "../ui/add-styles.js";
import { ATTRIBUTES, chooseLanguage, prefersDark, readOptions } from "../ui/options.js";
import { catalogue } from "./catalogue/index.js";
import { LinkError, unpack } from "./link.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
addStyles(document, css);

/**
 * Any site may embed the frame, and no message holds more than that site's own visitor sees.
 *
 * @param {object} message
 */
const tellHost = (message) => parent.postMessage(message, "*");

function reportHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  tellHost({ subject: "nio.resize", height });
  tellHost({ subject: "lti.frameResize", height });
}

/** The frame's own background shows below the element, where the iframe is higher than it. */
function matchTheme() {
  document.documentElement.className = readOptions(main.firstElementChild ?? main).dark ? "dark" : "light";
}

/**
 * Every frame has the same path, and cannot see which page it is on, so with no `draft` its work goes by its starting
 * input. The prefix keeps it from the work on the playground's own page.
 *
 * @param {URLSearchParams} options
 * @param {string} input
 */
function draftName(options, input) {
  const named = options.get("draft");
  if (named) return /^(off|false|no)$/i.test(named) ? named : `frame.${named}`;
  const scope = `frame.input-${fingerprint(input)}`;
  // Format 1 went by all of the options.
  adoptScope(siteStore(), `frame.${named ?? fingerprint(`${options}`)}`, scope);
  return scope;
}

/** @param {URLSearchParams} options */
async function createElement(options) {
  const [src, starter] = [options.get("src"), options.get("starter")];
  if (src && !isOnThisSite(resolved(src))) throw new LinkError("elsewhere");
  const element = document.createElement("nio-task");
  const packed = options.get("input");
  const input = packed === null ? "" : await unpack(packed);
  element.textContent = input;
  for (const [name, value] of options) if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  if (starter) element.setAttribute("starter", await unpack(starter));
  element.setAttribute("draft", draftName(options, input));
  for (const type of ["result", "error", "verdict"])
    element.addEventListener(type, (event) =>
      tellHost({ .../** @type {CustomEvent} */ (event).detail, subject: `nio.${type}` }),
    );
  return element;
}

async function show() {
  const options = new URLSearchParams(location.hash.slice(1) || location.search);
  const lang = chooseLanguage([options.get("lang"), ...navigator.languages]);
  const t = translator(catalogue, lang);
  document.documentElement.lang = lang;
  document.title = t("name");
  const explain = (/** @type {LinkError} */ { reason }) =>
    Object.assign(document.createElement("p"), {
      className: "message error",
      role: "alert",
      textContent: t(`linkErrors.${reason}`),
    });
  main.replaceChildren(await createElement(options).catch(explain));
  matchTheme();
}

new ResizeObserver(reportHeight).observe(main);
addEventListener("hashchange", show);
prefersDark.addEventListener("change", matchTheme);
show();
