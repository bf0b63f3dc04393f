// The row of tabs, and what each holds.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

/** @import { Controller } from "../controller.js" */
/** @import { LoadedPart, Tab } from "../tabs.js" */

/**
 * A part that is loaded on demand, or why it is not there.
 *
 * @param {Controller} controller
 * @param {LoadedPart} part
 */
export function loadedPart({ tabs, t }, part) {
  const container = tabs.state.containers[part];
  if (container) return html`${container}<p class="small loading">${t("loading.now")}</p>`;
  if (!tabs.state.failed.includes(part)) return nothing;
  return html`<p class="message error" role="alert">${t("loading.loadFailed")}
    <button @click=${() => tabs.retry()}>${t("loading.retry")}</button></p>`;
}

/**
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 */
function moveBetweenTabs({ tabs }, { key, currentTarget }) {
  const { offered, current = offered[0] } = tabs;
  const place = offered.indexOf(current);
  const next = { ArrowLeft: place + offered.length - 1, ArrowRight: place + 1 }[key];
  if (next === undefined) return;
  tabs.choose(offered[next % offered.length]);
  /** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).children[next % offered.length]).focus();
}

/**
 * @param {Controller} controller
 * @param {(tab: Tab) => unknown} contentOf
 */
export function tabsPanel(controller, contentOf) {
  const { tabs, t } = controller;
  const button = (/** @type {Tab} */ tab) =>
    html`<button role="tab" id="tab-${tab}" aria-controls="panel-${tab}" aria-selected=${tab === tabs.current}
      tabindex=${tab === tabs.current ? 0 : -1} @click=${() => tabs.choose(tab)}>${t(`tabs.${tab === "input" && !controller.picture ? "inputAlone" : tab}`)}</button>`;
  const panel = (/** @type {Tab} */ tab) =>
    html`<div role="tabpanel" id="panel-${tab}" aria-labelledby="tab-${tab}" tabindex="0" ?hidden=${tab !== tabs.current}>${contentOf(tab)}</div>`;
  return html`<div class="tabs">
    <div role="tablist" @keydown=${(/** @type {KeyboardEvent} */ event) => moveBetweenTabs(controller, event)}>${tabs.offered.map(button)}</div>
    ${repeat(tabs.offered, (tab) => tab, panel)}
  </div>`;
}
