// frame.html: one <nio-task> for an iframe, with its attributes in the fragment.
import css from "bundle:./page.css";
import { translator } from "../catalogue/translate.js";
import { addStyles } from "../ui/add-styles.js";
import "../ui/element.js";
import { fingerprint } from "../store/text.js";
import { ATTRIBUTES, chooseLanguage } from "../ui/options.js";
import { catalogue } from "./catalogue/index.js";
import { unpack } from "./link.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
addStyles(document, css);

/** Any site may embed the frame, and no message holds more than that site's own visitor sees. @param {object} message */
const tellHost = (message) => parent.postMessage(message, "*");

function reportHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  tellHost({ subject: "nio.resize", height });
  tellHost({ subject: "lti.frameResize", height });
}

/** @param {URLSearchParams} options */
async function createElement(options) {
  const element = document.createElement("nio-task");
  const packed = options.get("input");
  element.textContent = packed === null ? "" : await unpack(packed);
  for (const [name, value] of options) if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  // Every frame has the same path, so its drafts go by its options. The prefix keeps them from the page's own.
  const draft = options.get("draft") ?? fingerprint(`${options}`);
  element.setAttribute("draft", draft === "off" ? draft : `frame.${draft}`);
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
  const explain = (/** @type {import("./link.js").LinkError} */ { reason }) =>
    Object.assign(document.createElement("p"), {
      className: "light message error",
      role: "alert",
      textContent: t(`linkErrors.${reason}`),
    });
  main.replaceChildren(await createElement(options).catch(explain));
}

new ResizeObserver(reportHeight).observe(main);
addEventListener("hashchange", show);
show();
