// The playground's own page: the home page, or sharing and embedding around a <nio-task>.
import css from "bundle:./page.css";
import { html, nothing, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { translator } from "../catalogue/translate.js";
import { isPackage } from "../package/names.js";
import { addStyles } from "../ui/add-styles.js";
import { catalogue as elementCatalogue } from "../ui/catalogue/index.js";
import { closeDialog, openAsModal } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { modeSwitch } from "../ui/mode-switch.js";
// It must run with this script, as it reads the site's address from it.
import "../ui/site.js";
import { watch } from "../ui/state.js";
import { home } from "./home.js";
import { PageController } from "./page-controller.js";
import { addressOf } from "./route.js";

/** @import { Route } from "./route.js" */

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const logo = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href;
addStyles(document, css);

const page = new PageController();

/** @param {Route} route */
function taskHeader(route) {
  const { t, lang } = page;
  const link = (/** @type {(typeof page.tasks)[number]} */ { id, title }) =>
    html`<a href=${addressOf({ task: id, mode: route.mode })} aria-current=${id === route.task ? "page" : nothing}>${title[lang]}</a>`;
  return html`<a class="brand" href=${addressOf()}><img src=${logo} alt=""><span>${t("allTasks")}</span></a>
    <div class="task-name"><h1>${page.titleOf(route.task) ?? t("name")}</h1>
      <button class="quiet" popovertarget="task-menu" aria-label=${t("tasks")} title=${t("tasks")}>${icon("down")}</button>
      <nav id="task-menu" popover aria-label=${t("tasks")}
        @click=${(/** @type {{ currentTarget: HTMLElement }} */ event) => event.currentTarget.hidePopover()}>${page.tasks.map(link)}</nav>
    </div>
    ${isPackage(route.task ?? "") ? nothing : modeSwitch(t, route.mode, (mode) => page.setMode(mode))}`;
}

/** @param {Route} route */
function headerContent(route) {
  const { t, lang } = page;
  const sharing = html`<button @click=${() => page.openDialog("share")}>${t("share")}</button>
    <button @click=${() => page.openDialog("embed")}>${t("embed")}</button>`;
  return html`${route.task ? taskHeader(route) : html`<h1 class="brand"><img src=${logo} alt="">${t("name")}</h1>`}
    <div class="row joined actions">${route.task && page.state.element ? sharing : nothing}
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
    ${route.task && page.state.loadFailed ? html`<p class="message error" role="alert">${t("loadFailed")} <button @click=${() => page.loadElement()}>${t("retry")}</button></p>` : nothing}
    ${route.task ? nothing : home(page)}${page.state.element}${dialogContent()}`;
}

/**
 * Behind the home page the element stays as it was, with its results and its undo history.
 *
 * @param {Route} route
 */
function configureElement(route) {
  const [{ lang, theme }, { element }] = [page, page.state];
  if (!element) return;
  element.hidden = !route.task;
  if (!route.task) return;
  element.link = route.link;
  // A package's address counts for more than a task's id, so with this order no other task is asked for on the way.
  const which = isPackage(route.task) ? { src: route.task } : { task: route.task, src: "" };
  for (const [name, value] of Object.entries({ lang, theme, mode: route.mode, ...which }))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

// Only the home page takes a drop. Over a task, the element does.
for (const type of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(type, (event) => {
    if (page.state.route?.task || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") page.openZips([...event.dataTransfer.files]);
  });

watch(() => {
  const { lang, dark, t, state } = page;
  if (!state.route) return;
  Object.assign(document.documentElement, { lang, className: dark ? "dark" : "light" });
  document.title = [page.titleOf(state.route.task), t("name")].filter(Boolean).join(" · ");
  configureElement(state.route);
  render(headerContent(state.route), header);
  render(mainContent(state.route), main);
});
