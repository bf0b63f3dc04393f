// Draws the calls of a step with their variables: lists as rows, tables as grids, and what just changed marked.
import { html, nothing } from "lit-html";
import { callsAt, cellsBefore, rowsOf } from "./trace.js";

/** @import { Translate } from "./caption.js" */
/** @import { Grid, Row, Trace, Variable } from "./trace.js" */

/**
 * @typedef {object} Scope
 * @property {Trace} trace
 * @property {Translate} t
 * @property {Variable[]} variables those of the call that is being drawn and of the running one, which may be indices
 * @property {{ cells: number }} room what is left of the cells that a step may draw
 */

/** More would make a step slow to draw. */
const MOST_CELLS = 2500;

/** Colour is not all that tells a change: it is bold and framed, and a screen reader hears this. @param {Translate} t */
const changedLabel = (t) => html`<span class="unseen"> (${t("variables.changed")})</span>`;

/**
 * Labels the places of a list, and names the variables that the program indexes it with at the place where they point.
 *
 * @param {Scope} scope @param {string} name @param {number} dimension
 * @returns {(place: number) => unknown}
 */
function labelsFor({ trace, variables }, name, dimension) {
  const names = (Object.hasOwn(trace.indexes, name) && trace.indexes[name][dimension]) || [];
  const values = names.map((index) => variables.find((variable) => variable.name === index)?.value);
  return (place) => {
    const here = names.filter((_, at) => values[at]?.shape === "text" && values[at].text === String(place));
    return here.length > 0 ? html`<b class="pointer">${here.join("=")}=${place}</b>` : place;
  };
}

/** @param {Scope} scope @param {Variable} variable @param {Row} value */
function row(scope, { name, before, changed }, value) {
  const { t } = scope;
  const { shape, cells, keys, length } = value;
  const old = changed ? cellsBefore(value, before) : cells;
  const label = labelsFor(scope, name, 0);
  const cell = (/** @type {string} */ text, /** @type {number} */ at) => html`<li>
    ${shape === "set" ? nothing : html`<span class="key">${keys?.[at] ?? label(at)}</span>`}
    <span class="cell ${old[at] === text ? "" : "changed"}">${text}${old[at] === text ? nothing : changedLabel(t)}</span>
  </li>`;
  const more =
    length > cells.length && html`<li class="small">${t("variables.more", { count: length - cells.length })}</li>`;
  return length ? html`<ul class="cells" aria-label=${name}>${cells.map(cell)}${more || nothing}</ul>` : nothing;
}

/** A table of truth values is a map, which shading and single letters show best. @param {Translate} t @param {string} text @param {boolean} changed */
function gridCell(t, text, changed) {
  const shown =
    text === "True" || text === "False"
      ? html`<span aria-hidden="true">${text[0]}</span><span class="unseen">${text}</span>`
      : text;
  return html`<td class="cell ${text === "True" ? "true" : ""} ${changed ? "changed" : ""}">${shown}${changed ? changedLabel(t) : nothing}</td>`;
}

/** @param {Scope} scope @param {Variable} variable @param {Grid} value */
function grid(scope, { name, before, changed }, value) {
  const { trace, t } = scope;
  const rows = rowsOf(trace, value);
  const oldRows = before?.shape === "grid" ? rowsOf(trace, before) : [];
  const [rowLabel, columnLabel] = [0, 1].map((dimension) => labelsFor(scope, name, dimension));
  const columns = Array.from({ length: Math.max(...rows.map(({ cells }) => cells.length)) }, (_, at) => at);
  /** @param {Row} line @param {number} place */
  function tableRow(line, place) {
    const old = changed ? cellsBefore(line, oldRows[place]) : line.cells;
    const count = line.length - line.cells.length;
    return html`<tr><th scope="row">${rowLabel(place)}</th>
      ${line.cells.map((text, at) => gridCell(t, text, old[at] !== text))}
      ${count ? html`<td class="small">${t("variables.more", { count })}</td>` : nothing}</tr>`;
  }
  const count = value.length - rows.length;
  return html`<div class="wide" role="group" aria-label=${name} tabindex="0"><table class="table">
      <tr><td></td>${columns.map((at) => html`<th scope="col">${columnLabel(at)}</th>`)}</tr>
      ${rows.map(tableRow)}
    </table></div>
    ${count ? html`<p class="small">${t("variables.moreRows", { count })}</p>` : nothing}`;
}

/** @param {Scope} scope @param {Variable} variable @param {Row | Grid} value */
function collection(scope, variable, value) {
  const { trace, t, room } = scope;
  const isGrid = value.shape === "grid";
  const cells = (isGrid ? rowsOf(trace, value) : [value]).reduce((sum, { cells }) => sum + cells.length, 0);
  const fits = cells <= room.cells;
  if (fits) room.cells -= cells;
  const size = value.shape === "object" ? value.type : t(isGrid ? "variables.rows" : "variables.size", value);
  return html`<div class="collection ${variable.changed ? "touched" : ""} ${variable.before ? "" : "new"}">
    <p><code class="name">${variable.name}</code> <span class="small">${size}${fits ? "" : `: ${t("variables.noRoom")}`}</span></p>
    ${fits ? (isGrid ? grid(scope, variable, value) : row(scope, variable, value)) : nothing}
  </div>`;
}

/** @param {Translate} t @param {Variable} variable @param {string} text */
function scalar(t, { name, before, changed }, text) {
  const old =
    changed &&
    before?.shape === "text" &&
    html`<span class="unseen">${t("variables.was")} </span><s>${before.text}</s>`;
  return html`<li><code class="name">${name}</code>
    <span class="cell ${changed ? "changed" : ""}">${text}${changed ? changedLabel(t) : nothing}</span> ${old || nothing}</li>`;
}

/** @param {Scope} scope @param {Variable[]} variables */
function variableList(scope, variables) {
  if (variables.length === 0) return html`<p class="small">${scope.t("variables.none")}</p>`;
  const scalars = variables.flatMap((one) => (one.value.shape === "text" ? scalar(scope.t, one, one.value.text) : []));
  return html`${scalars.length > 0 ? html`<ul class="scalars">${scalars}</ul>` : nothing}
    ${variables.map((one) => (one.value.shape === "text" ? nothing : collection(scope, one, one.value)))}`;
}

/**
 * The call stack, with the running call on top. A list that a recursion passes on is drawn only in the innermost call.
 *
 * @param {Trace} trace @param {number} at @param {Translate} t
 */
export function callStack(trace, at, t) {
  const calls = callsAt(trace, at).reverse();
  const hidden = trace.steps[at].depth - calls.length;
  const room = { cells: MOST_CELLS };
  return calls.map(({ name, line, variables }, place) => {
    const scope = { trace, t, room, variables: name ? variables : [...calls[0].variables, ...variables] };
    const inner = name && calls[place - 1]?.name === name ? calls[place - 1].variables : [];
    const news = variables.filter(
      (one) =>
        one.value.shape === "text" || !inner.some((other) => other.name === one.name && other.value === one.value),
    );
    return html`${!name && hidden > 0 ? html`<p class="small">⋮ ${t("variables.hiddenCalls", { count: hidden })}</p>` : nothing}
      <div class="call ${place === 0 ? "running" : ""}">
        <h3>${name ? html`<code>${name}()</code>` : t("variables.top")}
          ${place > 0 && line ? html`<span class="small">${t("variables.waits", { line })}</span>` : nothing}</h3>
        ${variableList(scope, news)}
      </div>`;
  });
}
