// The tabs, and the first of them: the task's statement.
import { html, nothing } from "lit-html";
import { figure } from "../../engine/wording.js";
import { paragraphs } from "../prose.js";

/** @import { Controller } from "../controller.js" */
/** @import { Tab } from "../tabs.js" */

/** @param {Controller} controller */
function limits({ task, options: { lang }, t }) {
  const bound = (/** @type {number} */ value, /** @type {boolean} */ inferred) =>
    `${figure(value, lang).replace("-", "−")}${inferred ? "†" : ""}`;
  const rows = Object.entries(task.limits.fields).map(([name, { min, max, minInferred, maxInferred }]) => [
    task.translator(lang)(`fields.${name}`),
    min === max ? bound(max, maxInferred) : `${bound(min, minInferred)} … ${bound(max, maxInferred)}`,
  ]);
  if (task.limits.official)
    rows.push([t("statement.timeAndMemory"), `${task.limits.seconds} s, ${task.limits.megabytes} MB`]);
  if (rows.length === 0) return nothing;
  return html`<h3>${t("statement.limits")}</h3>
    <table>${rows.map(([name, range]) => html`<tr><th scope="row">${name}</th><td>${range}</td></tr>`)}</table>
    ${rows.some(([, range]) => range.includes("†")) ? html`<p class="small">${t("statement.inferred")}</p>` : nothing}`;
}

/** @param {Controller} controller */
function statement(controller) {
  const { task, options, t } = controller;
  const text = task.statement(options.lang);
  return html`<div class="prose">
    <h2>${task.title[options.lang]}</h2>${paragraphs(text.paragraphs)}
    <h3>${t("input.title")}</h3>${paragraphs([text.input])}
    <h3>${t("output.title")}</h3>${paragraphs([text.output])}
    ${limits(controller)}
    <p class="small">${t("statement.source", { round: text.source })}</p>
  </div>`;
}

/** @param {Controller} controller @param {Tab} tab */
function content(controller, tab) {
  const { tabs, t } = controller;
  if (tab === "statement") return statement(controller);
  const container = tabs.state.containers[tab];
  if (container) return html`${container}<p class="small loading">${t("loading.now")}</p>`;
  return tabs.state.failed === tab
    ? html`<p class="message error" role="alert">${t("loading.loadFailed")} <button @click=${() => tabs.choose(tab)}>${t("loading.retry")}</button></p>`
    : nothing;
}

/** @param {Controller} controller @param {KeyboardEvent} event */
function moveBetweenTabs({ tabs }, { key, currentTarget }) {
  const { offered, current = offered[0] } = tabs;
  const place = offered.indexOf(current);
  const next = { ArrowLeft: place + offered.length - 1, ArrowRight: place + 1 }[key];
  if (next === undefined) return;
  tabs.choose(offered[next % offered.length]);
  /** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).children[next % offered.length]).focus();
}

/** @param {Controller} controller */
export function tabsPanel(controller) {
  const { tabs, t } = controller;
  const button = (/** @type {Tab} */ tab) =>
    html`<button role="tab" id="tab-${tab}" aria-controls="panel-${tab}" aria-selected=${tab === tabs.current}
      tabindex=${tab === tabs.current ? 0 : -1} @click=${() => tabs.choose(tab)}>${t(`tabs.${tab}`)}</button>`;
  const panel = (/** @type {Tab} */ tab) =>
    html`<div role="tabpanel" id="panel-${tab}" aria-labelledby="tab-${tab}" tabindex="0" ?hidden=${tab !== tabs.current}>${content(controller, tab)}</div>`;
  return html`<div class="card tabs">
    <div role="tablist" @keydown=${(/** @type {KeyboardEvent} */ event) => moveBetweenTabs(controller, event)}>${tabs.offered.map(button)}</div>
    ${tabs.offered.map(panel)}
  </div>`;
}
