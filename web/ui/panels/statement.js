// The task's statement, with its samples, limits and points. It tells nothing of the method.
import { html, nothing } from "lit-html";
import { paragraphs } from "../prose.js";
import { packageStatement } from "./package-statement.js";
import { sampleFigure } from "./sample-figure.js";

/** @import { PackageTask } from "../../package/types.js" */
/** @import { Sample, Task } from "../../tasks/types.js" */
/** @import { Controller } from "../controller.js" */

/** @type {(rows: string[][]) => unknown} */
const table = (rows) =>
  html`<table>${rows.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}</table>`;

/**
 * @param {Task} task
 * @returns {task is PackageTask}
 */
const isPackage = (task) => "statementFile" in task;

/** @param {Controller} controller */
function limits({ task, options: { lang }, t }) {
  const { fields, seconds, megabytes, official } = task.limits;
  const bound = (/** @type {number} */ value, /** @type {boolean} */ inferred) =>
    `${value.toLocaleString(lang).replace("-", "−")}${inferred ? "†" : ""}`;
  const rows = Object.entries(fields).map(([name, { min, max, minInferred, maxInferred }]) => [
    task.translator(lang)(`fields.${name}`),
    min === max ? bound(max, maxInferred) : `${bound(min, minInferred)} … ${bound(max, maxInferred)}`,
  ]);
  const resources = t(official ? "statement.timeAndMemory" : "statement.ourTimeAndMemory");
  const { timeLimitFrom, accepted = [] } = (isPackage(task) && task.jury) || {};
  const time = timeLimitFrom && accepted.length > 0 ? null : `${seconds} s`;
  const row = time ? [resources, `${time}, ${megabytes} MB`] : [t("statement.memory"), `${megabytes} MB`];
  return html`<h3>${t("statement.limits")}</h3>${table([...rows, row])}
    ${time ? nothing : html`<p class="small">${t("statement.juryTime")}</p>`}
    ${rows.some(([, range]) => range.includes("†")) ? html`<p class="small">${t("statement.inferred")}</p>` : nothing}`;
}

/** @param {Controller} controller */
function points({ task, options: { lang }, t }) {
  if (task.groups.length < 2) return nothing;
  const rows = task.groups.map(({ points, cases }, index) => {
    const size = Math.max(...cases.map(({ recipe }) => recipe?.size ?? Number.NaN));
    const group = Number.isNaN(size)
      ? t("statement.group", { number: index + 1 })
      : t("statement.groupUpTo", { what: task.translator(lang)("size"), size });
    return [group, t("statement.groupPoints", { points })];
  });
  return html`<h3>${t("statement.points")}</h3><p>${t("statement.pointsRule")}</p>${table(rows)}`;
}

/**
 * The hidden answer is to the input as it is now, which is often a sample.
 *
 * @param {Controller} controller
 * @param {Sample} sample
 */
function wouldTellAnswer({ answerHidden, solver, input }, sample) {
  const digits = (/** @type {unknown} */ text) => `${text}`.replace(/\s/g, "");
  if (!answerHidden) return false;
  const { result } = solver.state;
  return result ? digits(result.output) === digits(sample.output) : digits(input.value) === digits(sample.input);
}

/**
 * @param {Controller} controller
 * @param {Sample} sample
 * @param {number} index
 */
function sampleSection(controller, sample, index) {
  const { task, options, t } = controller;
  const hidden = wouldTellAnswer(controller, sample);
  const explanation = index === 0 && !hidden ? task.statement(options.lang).example : [];
  return html`<h3>${t("input.sample", { number: index + 1 })}</h3>
    <dl class="sample">
      <div><dt>${t("input.title")}</dt><dd><pre>${sample.input.trimEnd()}</pre></dd></div>
      <div><dt>${t("output.title")}</dt>
        <dd>${hidden ? html`<p class="small">${t("statement.hidden")}</p>` : html`<pre>${sample.output.trimEnd()}</pre>`}</dd></div>
    </dl>
    ${explanation.length > 0 ? html`${sampleFigure(controller)}${paragraphs(explanation)}` : nothing}`;
}

/**
 * Where the statement stands above the picture, the style sheet folds it to its opening.
 *
 * @param {Controller} controller
 */
export function statementPanel(controller) {
  const { task, options, tabs, t } = controller;
  const text = task.statement(options.lang);
  const { unfolded } = tabs.state;
  const samples = task.samples.map((sample, index) => sampleSection(controller, sample, index));
  // A package's statement has its own sections on input and output.
  if (isPackage(task))
    return html`<div class="prose statement">
      <h2>${task.title[options.lang]}</h2>${packageStatement(controller)}${limits(controller)}${samples}${points(controller)}
      ${text.source ? html`<p class="small">${text.source}</p>` : nothing}
    </div>`;
  return html`<div class="prose statement ${unfolded ? "" : "folded"}">
    <h2>${task.title[options.lang]}</h2>${paragraphs(text.paragraphs)}
    <button class="link unfold" aria-expanded=${unfolded} @click=${() => tabs.toggleStatement()}
      >${t(unfolded ? "statement.fold" : "statement.unfold")}</button>
    <div class="prose details">
      <h3>${t("input.title")}</h3>${paragraphs([text.input])}
      <h3>${t("output.title")}</h3>${paragraphs([text.output])}
      ${limits(controller)}
      ${samples}
      ${points(controller)}
      <p class="small">${t("statement.source", { round: text.source })}</p>
    </div>
  </div>`;
}
