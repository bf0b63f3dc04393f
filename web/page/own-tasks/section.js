// The home page's cards for teachers' own tasks, and the way to open one more.
import { html, nothing } from "lit-html";
import { translator } from "../../catalogue/translate.js";
import { chooseFile } from "../../ui/dialog.js";
import { bestScore } from "../home.js";
import { addressOf } from "../route.js";
import { catalogue } from "./catalogue/index.js";

/** @import { PageController } from "../page-controller.js" */
/** @import { OwnTask, OwnTasks } from "./own-tasks.js" */

export { OwnTasks } from "./own-tasks.js";

/**
 * @param {PageController} page
 * @param {OwnTasks} own
 * @param {OwnTask} task
 * @param {number} index
 */
function card(page, own, { name, title, saved }, index) {
  const t = translator(catalogue, page.lang);
  const remove = html`<button aria-describedby="own-${index}" @click=${() => own.remove(name)}>${t("remove")}</button>`;
  return html`<li><h2 id="own-${index}">${title[page.lang]}</h2>
    <p class="row small"><span>${t(saved === undefined ? "published" : "opened")}</span>${bestScore(page, name)}</p>
    ${saved === false ? html`<p class="message error">${t("unsaved")}</p>` : nothing}
    <p class="row"><a class="solve" href=${addressOf({ task: name })} aria-describedby="own-${index}">${page.t("modes.solve")}</a>
      ${saved === undefined ? nothing : remove}</p>
  </li>`;
}

/**
 * @param {PageController} page
 * @param {OwnTasks} own
 */
function outcomeLine({ lang }, { state: { outcome } }) {
  if (!outcome) return nothing;
  const tone = { opening: "", work: "good", workUnsaved: "error", failed: "error" }[outcome.kind];
  const sentence = translator(catalogue, lang)(`outcomes.${outcome.kind}`, { file: outcome.file });
  return html`<p class="message ${tone}">${sentence} ${outcome.cause?.(lang)}</p>`;
}

/**
 * @param {PageController} page
 * @param {OwnTasks} own
 */
export function ownTasksSection(page, own) {
  const t = translator(catalogue, page.lang);
  const cards = own.all.map((task, index) => card(page, own, task, index));
  return html`<p class="row"><button @click=${() => chooseFile((file) => page.openZips([file]), ".zip")}>${t("open")}</button>
      <span class="small">${t("hint")}</span></p>
    <div role="status">${outcomeLine(page, own)}</div>
    ${cards.length > 0 ? html`<ul class="own" aria-label=${t("list")}>${cards}</ul>` : nothing}`;
}
