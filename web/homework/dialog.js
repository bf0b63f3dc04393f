// The dialog where a teacher has a class's programs judged.
import css from "bundle:./homework.css";
import { html, nothing, render } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { caseName, explain, judgeTranslator } from "../judge/core/explain.js";
import { LANGUAGES } from "../judge/drafts.js";
import { signOf, toneOf } from "../judge/panel/run.js";
import { groundsOf, troubleWith } from "../judge/submit.js";
import { watch } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";
import { toCsv } from "./csv.js";
import { MOST_FILES, MOST_KILOBYTES } from "./hand-ins.js";
import { Homework, isWaiting } from "./homework.js";

/** @import { PanelController } from "../judge/panel/controller.js" */
/** @import { Row } from "./homework.js" */
/** @typedef {import("../catalogue/translate.js").Translate<typeof catalogue.en>} Translate */

const COLUMNS = /** @type {const} */ ([
  "student",
  "file",
  "language",
  "verdict",
  "points",
  "maxPoints",
  "test",
  "reason",
]);

/** A row as text and numbers, for the table and the file alike. @param {Homework} homework @param {Row} row @param {Translate} t */
function cellsOf({ host }, { student, file, submission, refusal, report, error }, t) {
  const { score, verdict } = report ?? {};
  const trouble = refusal
    ? t(`refusals.${refusal}`, { kilobytes: MOST_KILOBYTES })
    : error
      ? troubleWith(host, error)
      : "";
  const [reason = ""] = report ? explain(groundsOf(report), t.lang, host.wordFault) : [trouble];
  return {
    ...{ student, file, language: submission ? LANGUAGES[submission.language].name : "" },
    verdict: verdict ? judgeTranslator(t.lang)(`verdicts.${verdict}`) : t("notJudged"),
    // What the browser cannot judge has no score, which is not the same as none earned.
    points: report && verdict !== "unsupported" ? (score?.points ?? 0) : "",
    maxPoints: score?.maxPoints ?? host.task.groups.reduce((sum, { points }) => sum + points, 0),
    test: score?.decisive ? caseName(score.decisive, t.lang) : "",
    reason: reason.replaceAll("`", ""),
  };
}

/** @param {Homework} homework @param {Translate} t */
function saveCsv(homework, t) {
  const { host, state } = homework;
  const rows = state.rows.map((row) => cellsOf(homework, row, t)).map((cells) => COLUMNS.map((name) => cells[name]));
  const text = toCsv([COLUMNS.map((name) => t(`columns.${name}`)), ...rows]);
  host.save(t("fileName", { task: host.task.id }), new Blob([text], { type: "text/csv" }));
}

/** @param {Homework} homework @param {Translate} t @param {(row: Row) => void} open */
function table(homework, t, open) {
  const { rows, running } = homework.state;
  /** @param {Row} row */
  function tableRow(row) {
    const { student, file, verdict, points, maxPoints, test, reason } = cellsOf(homework, row, t);
    const state = row.report?.verdict ?? (isWaiting(row) && !row.error ? "waiting" : "unsupported");
    const pending = row === running ? t("running") : running && state === "waiting" ? t("waiting") : null;
    return html`<tr class=${toneOf(state)}>
      <th scope="row">${student}</th>
      <td>${row.submission ? html`<button class="link" aria-label="${student}: ${file}" @click=${() => open(row)}>${file}</button>` : file}</td>
      <td><span class="verdict">${signOf(state)} ${pending ?? verdict}</span>
        ${reason ? html`<p class="small">${test ? `${test}. ` : ""}${reason}</p>` : nothing}</td>
      <td class="points">${points === "" ? "" : `${points.toLocaleString(t.lang)}/${maxPoints.toLocaleString(t.lang)}`}</td>
    </tr>`;
  }
  const headings = ["student", "file", "verdict", "points"].map(
    (name) => html`<th scope="col">${t(`columns.${name}`)}</th>`,
  );
  return html`<div class="rows" role="group" aria-labelledby="homework-title" tabindex="0">
    <table><thead><tr>${headings}</tr></thead><tbody>${rows.map(tableRow)}</tbody></table></div>`;
}

/** One button both stops and goes on, so that the focus stays. @param {Homework} homework @param {Translate} t */
function progressRow(homework, t) {
  const { rows, running, progress, reading } = homework.state;
  const total = rows.filter(({ submission }) => submission).length;
  const done = total - rows.filter(isWaiting).length;
  const accepted = rows.filter(({ report }) => report?.verdict === "accepted").length;
  const counts = { name: running?.student, done, total, accepted };
  const text = reading ? t("reading") : rows.length > 0 ? t(running ? "progress" : "summary", counts) : "";
  const share = progress.phase === "running" && progress.total ? (progress.done ?? 0) / progress.total : 0;
  const press = () => (running ? homework.stop() : homework.judgeTheRest());
  return html`<div class="row"><span role="status">${text}</span>
    ${running ? html`<progress aria-label=${text} max=${total} value=${done + share}></progress>` : nothing}
    ${done < total ? html`<button @click=${press}>${t(running ? "stop" : "resume")}</button>` : nothing}</div>`;
}

/** @param {Homework} homework */
function chooseFiles(homework) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => homework.add([...(chooser.files ?? [])]);
  chooser.click();
}

/** @param {Homework} homework @param {HTMLDialogElement} dialog @param {(row: Row) => void} open */
function content(homework, dialog, open) {
  const { host, state } = homework;
  const t = translator(catalogue, host.options.lang);
  const hasRows = state.rows.length > 0;
  return html`<div class="row"><h2 id="homework-title">${t("title")}</h2>
      <button class="push" @click=${() => dialog.close()}>${t("close")}</button></div>
    <p class=${hasRows ? "small" : "drop"}>${hasRows ? t("hint") : t("intro", { task: host.task.title[t.lang] })}</p>
    ${state.notice ? html`<p class="message" role="alert">${t(state.notice, { most: MOST_FILES })}</p>` : nothing}
    ${progressRow(homework, t)}${hasRows ? table(homework, t, open) : nothing}
    <div class="row">
      <button class=${hasRows ? "" : "primary"} @click=${() => chooseFiles(homework)}>${t("choose")}</button>
      <button aria-disabled=${!hasRows} @click=${() => homework.clear()}>${t("clear")}</button>
      <button class="push ${hasRows ? "primary" : ""}" aria-disabled=${!hasRows} @click=${() => hasRows && saveCsv(homework, t)}>${t("save")}</button>
    </div>`;
}

/**
 * The table lasts, and judging goes on, while the dialog is closed to look at a program.
 *
 * @param {PanelController} panel
 * @param {HTMLElement} container
 */
export function homeworkDialog(panel, container) {
  const { host } = panel;
  const homework = new Homework(host);
  const dialog = Object.assign(document.createElement("dialog"), { className: "homework" });
  dialog.setAttribute("aria-labelledby", "homework-title");
  /** @param {Row} row */
  function open({ student, file, submission, report }) {
    dialog.close();
    if (submission) panel.showHandIn({ ...submission, name: `${student}: ${file}` }, report);
  }
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    dialog.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") homework.add([...(event.dataTransfer?.files ?? [])]);
    });
  host.addStyles(css);
  container.append(dialog);
  const stopWatching = watch(() => render(content(homework, dialog, open), dialog));
  return {
    /** @param {File[]} files to add to the table */
    show(files) {
      render(content(homework, dialog, open), dialog);
      if (!dialog.open) dialog.showModal();
      if (files.length > 0) homework.add(files);
    },
    destroy() {
      stopWatching();
      homework.stop();
      dialog.remove();
    },
  };
}
