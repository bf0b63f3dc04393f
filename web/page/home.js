// The home page: a card for each task, from the easiest.
import tasks from "tasks:";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { pageWork } from "../store/site-store.js";
import { MODES } from "../ui/mode-switch.js";
import { addressOf } from "./route.js";

/** @import { ListedTask } from "../tasks/types.js" */
/** @import { PageController } from "./page-controller.js" */

const LEVELS = 3;

/**
 * @param {PageController} page
 * @param {ListedTask} task
 */
function thumbnail({ dark }, { id }) {
  const draw = async (/** @type {Element | undefined} */ canvas) => {
    // A card does without its picture if that cannot be fetched.
    const thumbnails = await import("./thumbnails.js").catch(() => null);
    if (canvas instanceof HTMLCanvasElement) thumbnails?.drawThumbnail(canvas, id, dark);
  };
  return guard([dark], () => html`<canvas aria-hidden="true" ${ref(draw)}></canvas>`);
}

/**
 * @param {PageController} page
 * @param {string} task
 */
export function bestScore({ t }, task) {
  const best = pageWork(task).bestScore;
  const solved = best && best.points === best.maxPoints;
  return html`<span class="push ${solved ? "solved" : ""}">${solved ? "✓ " : ""}${best ? t("home.best", best) : t("home.noScore")}</span>`;
}

/**
 * @param {PageController} page
 * @param {ListedTask} task
 */
function card(page, task) {
  const { t, lang } = page;
  const level = Math.floor(task.difficulty);
  const link = (/** @type {(typeof MODES)[number]} */ mode) =>
    html`<a class=${mode} href=${addressOf({ task: task.id, mode })} aria-describedby="title-${task.id}">${t(`modes.${mode}`)}</a>`;
  return html`<li>${thumbnail(page, task)}
    <h2 id="title-${task.id}">${task.title[lang]}</h2>
    <p>${task.topic[lang]}</p>
    <p class="row small">
      <span><span class="level" aria-hidden="true">${"●".repeat(level).padEnd(LEVELS, "○")}</span> ${t("home.level", { level })}</span>
      ${bestScore(page, task.id)}
    </p>
    <p class="row">${MODES.map(link)}</p>
  </li>`;
}

/** @param {PageController} page */
function goOnLink(page) {
  const { lastPlace, t } = page;
  const title = page.tasks.find(({ id }) => id === lastPlace?.task)?.title[page.lang];
  return lastPlace && title
    ? html`<a class="solve" href=${addressOf(lastPlace)}>${t("home.goOn", { title })}</a>`
    : nothing;
}

/** @param {PageController} page */
export function home(page) {
  const { own } = page.state;
  return html`<div class="home">
    <div class="row welcome"><p>${page.t("home.intro")}</p>${goOnLink(page)}</div>
    ${own?.section(page, own.tasks)}
    <ul aria-label=${page.t("tasks")}>${tasks.map((task) => card(page, task))}</ul>
    <p class="small">${page.t("home.credit")}</p>
  </div>`;
}
