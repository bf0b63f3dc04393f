// The playground's own page: the task list, sharing and embedding, around a <nio-task>.
import css from "bundle:./page.css";
import tasks from "tasks:";
import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { translator } from "../catalogue/translate.js";
import { addStyles } from "../ui/add-styles.js";
import { catalogue as elementCatalogue } from "../ui/catalogue/index.js";
import { closeDialog, openAsModal } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { watch } from "../ui/state.js";
import { PageController } from "./page-controller.js";
import { addressOf } from "./route.js";

/** @import { Route } from "./route.js" */

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const logo = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href;
addStyles(document, css);

const page = new PageController();
const firstTask = tasks.find(({ id }) => id === page.lastPlace?.task) ?? tasks[0];

/** @param {Route} route */
const taskAt = (route) => tasks.find(({ id }) => id === route.task) ?? firstTask;

/** @param {Route} route */
function headerContent(route) {
  const { t, lang } = page;
  const link = (/** @type {(typeof tasks)[number]} */ { id, title, topic }) =>
    html`<a href=${addressOf({ task: id, mode: route.mode })} title=${topic[lang]}
      aria-current=${id === taskAt(route).id ? "page" : nothing}>${title[lang]}</a>`;
  return html`<h1><img src=${logo} alt=""><span>${t("name")}</span></h1>
    <nav aria-label=${t("tasks")}>${tasks.map(link)}</nav>
    <div class="row joined actions">
      <button @click=${() => page.openDialog("share")}>${t("share")}</button>
      <button @click=${() => page.openDialog("embed")}>${t("embed")}</button>
      <button lang=${lang === "en" ? "nb" : "en"} @click=${() => page.switchLanguage()}>${t("otherLanguage")}</button>
      ${iconButton("moon", t("darkTheme"), () => page.switchTheme(), { pressed: page.dark })}
    </div>`;
}

function dialogContent() {
  const { dialog } = page.state;
  const ofElement = translator(elementCatalogue, page.lang);
  if (!dialog) return nothing;
  return html`<dialog class=${dialog.name} ${ref(openAsModal)} aria-labelledby="dialog-title" @close=${() => page.closeDialog()}>
    <div class="row"><h2 id="dialog-title">${page.t(dialog.name)}</h2>
      <button class="push" @click=${closeDialog}>${ofElement("dialog.close")}</button></div>
    ${dialog.content()}${page.copyAndSave.render(ofElement)}
  </dialog>`;
}

/** @param {Route} route */
function mainContent(route) {
  const { t } = page;
  const visiting = route.link?.input !== undefined;
  return html`${route.error && html`<p class="message error" role="alert">${t(`linkErrors.${route.error}`)}</p>`}
    ${visiting ? html`<p class="message">${t("visiting")} <a href=${addressOf(route)}>${t("backToDraft")}</a></p>` : nothing}
    ${page.element}${dialogContent()}`;
}

/** @param {Route} route */
function configureElement(route) {
  const { element, lang, theme } = page;
  element.link = route.link;
  for (const [name, value] of Object.entries({ lang, theme, mode: route.mode, task: taskAt(route).id }))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

watch(() => {
  const { lang, dark, t, state } = page;
  if (!state.route) return;
  Object.assign(document.documentElement, { lang, className: dark ? "dark" : "light" });
  document.title = `${taskAt(state.route).title[lang]} · ${t("name")}`;
  configureElement(state.route);
  render(headerContent(state.route), header);
  render(mainContent(state.route), main);
});

watch(
  () =>
    page.state.route && header.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }),
);
