// The playground's own page: the task list, sharing and embedding, around a <nio-task>. Its state is in the fragment.
import css from "bundle:./page.css";
import tasks from "tasks:";
import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { addStyles } from "../ui/add-styles.js";
import { NioTask } from "../ui/element.js";
import { closeDialog, Handover, openAsModal } from "../ui/handover.js";
import { iconButton } from "../ui/icons.js";
import { chooseLanguage, prefersDark } from "../ui/options.js";
import { Store } from "../ui/store.js";
import { STRINGS } from "../ui/strings.js";
import { embedDialog } from "./embed-dialog.js";
import { LinkError, packInput, unpackInput } from "./link.js";
import { shareDialog } from "./share-dialog.js";
import { PAGE_STRINGS } from "./strings.js";

/** @import { Language } from "../engine/types.js" */
/** @import { PageStrings } from "./strings.js" */
/** @typedef {{ element: NioTask, lang: Language, strings: PageStrings, handover: Handover, update: () => void }} DialogHost */

const settings = new Store("page");
const handover = new Handover(update);
const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const logo = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href;
addStyles(document, css);

const state = {
  task: tasks.find(({ id }) => id === settings.get("task"))?.id ?? tasks[0].id,
  theme: settings.get("theme") ?? "auto",
  /** Shows a link's input, and stores none of it. @type {NioTask | null} */
  visitor: null,
  /** @type {keyof PageStrings["linkErrors"] | null} */
  linkError: null,
  /** @type {{ name: "share" | "embed", content: () => unknown } | null} */
  dialog: null,
};

const fragment = () => new URLSearchParams(location.hash.slice(1));
const language = () => chooseLanguage([fragment().get("lang"), settings.get("lang"), ...navigator.languages]);
const isDark = () => (state.theme === "auto" ? prefersDark.matches : state.theme === "dark");

/** @param {Partial<typeof state>} changes */
function change(changes) {
  Object.assign(state, changes);
  update();
}

/** @param {string} name @param {string} value */
function setInFragment(name, value) {
  const changed = fragment();
  changed.set(name, value);
  history.replaceState(null, "", `#${changed}`);
}

/** @param {string} task */
function linkTo(task) {
  const lang = fragment().get("lang");
  return `#${new URLSearchParams(lang ? { task, lang } : { task })}`;
}

function createElement() {
  const element = new NioTask();
  element.setAttribute("draft", "page");
  return element;
}

const own = createElement();

/** Edits to a shared input go back into the address, where a reload finds them. @param {string} task @param {string} input */
function createVisitor(task, input) {
  const visitor = Object.assign(createElement(), { task, keepsInput: false, textContent: input });
  visitor.setAttribute("step", fragment().get("step") ?? "");
  // As an element's text, an empty input would give way to the sample.
  if (!input.trim()) visitor.input = input;
  visitor.addEventListener("edit", async () => {
    const text = visitor.input;
    const packed = typeof text === "string" && (await packInput(text));
    if (packed && visitor === state.visitor && text === visitor.input) setInFragment("input", packed);
  });
  return visitor;
}

async function followFragment() {
  const { hash } = location;
  const [named, packed] = [fragment().get("task"), fragment().get("input")];
  const task = tasks.find(({ id }) => id === named?.toLowerCase())?.id;
  /** @type {Partial<typeof state>} */
  const next = {
    task: task ?? state.task,
    visitor: null,
    dialog: null,
    linkError: (named || packed) && !task ? "task" : null,
  };
  try {
    if (task && packed !== null) next.visitor = createVisitor(task, await unpackInput(packed));
  } catch (error) {
    next.linkError = error instanceof LinkError ? error.reason : "damaged";
  }
  if (hash !== location.hash) return;
  change(next);
  settings.set("task", state.task);
  header.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

function switchLanguage() {
  const lang = language() === "en" ? "nb" : "en";
  settings.set("lang", lang);
  setInFragment("lang", lang);
  update();
}

function switchTheme() {
  change({ theme: isDark() ? "light" : "dark" });
  settings.set("theme", state.theme);
}

/** @param {"share" | "embed"} name */
async function openDialog(name) {
  const lang = language();
  const host = { element: state.visitor ?? own, lang, strings: PAGE_STRINGS[lang], handover, update };
  change({ dialog: { name, content: await (name === "share" ? shareDialog : embedDialog)(host) } });
}

/** @param {Language} lang */
function headerContent(lang) {
  const t = PAGE_STRINGS[lang];
  const link = (/** @type {(typeof tasks)[number]} */ { id, title, topic }) =>
    html`<a href=${linkTo(id)} title=${topic[lang]} aria-current=${id === state.task ? "page" : nothing}>${title[lang]}</a>`;
  return html`<h1><img src=${logo} alt=""><span>${t.name}</span></h1>
    <nav aria-label=${t.tasks}>${tasks.map(link)}</nav>
    <div class="row joined actions">
      <button @click=${() => openDialog("share")}>${t.share}</button>
      <button @click=${() => openDialog("embed")}>${t.embed}</button>
      <button lang=${lang === "en" ? "nb" : "en"} @click=${switchLanguage}>${t.otherLanguage}</button>
      ${iconButton("moon", t.darkTheme, switchTheme, { pressed: isDark() })}
    </div>`;
}

/** @param {Language} lang */
function mainContent(lang) {
  const { visitor, linkError, dialog } = state;
  const t = PAGE_STRINGS[lang];
  // A modal dialog covers all else, so its own toasts must be inside it.
  const notes = handover.render(STRINGS[lang]);
  return html`${linkError && html`<p class="message error" role="alert">${t.linkErrors[linkError]}</p>`}
    ${visitor && html`<p class="message">${t.visiting} <a href=${linkTo(state.task)}>${t.backToDraft}</a></p>${visitor}`}
    ${own}
    ${
      dialog &&
      html`<dialog class=${dialog.name} ${ref(openAsModal)} aria-labelledby="dialog-title" @close=${() => change({ dialog: null })}>
      <div class="row"><h2 id="dialog-title">${t[dialog.name]}</h2><button class="push" @click=${closeDialog}>${STRINGS[lang].close}</button></div>
      ${dialog.content()}${notes}
    </dialog>`
    }`;
}

function update() {
  const lang = language();
  Object.assign(document.documentElement, { lang, className: isDark() ? "dark" : "light" });
  document.title = `${tasks.find(({ id }) => id === state.task)?.title[lang]} · ${PAGE_STRINGS[lang].name}`;
  own.hidden = Boolean(state.visitor);
  for (const element of [own, state.visitor])
    for (const [name, value] of Object.entries({ task: state.task, lang, theme: state.theme }))
      if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
  render(headerContent(lang), header);
  render(mainContent(lang), main);
}

addEventListener("hashchange", followFragment);
prefersDark.addEventListener("change", update);
followFragment();
