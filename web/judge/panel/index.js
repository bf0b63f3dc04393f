// The student's program panel: the editor, its buttons and the results. Nothing runs except at the press of a button.
import css from "bundle:./panel.css";
import { html, nothing, render } from "lit-html";
import { inboxOf, mayBeHomework } from "../../homework/inbox.js";
import { splitter } from "../../ui/splitter.js";
import { reasonsFor } from "../core/explain.js";
import { CodeEditor } from "../editor/code-editor.js";
import { Stepper } from "../stepper/index.js";
import { closeWhenIdle } from "../turns.js";
import { PanelController } from "./controller.js";
import { results } from "./results.js";
import { actionRow, toolbar } from "./toolbar.js";

/** @import { Mark } from "../editor/marks.js" */

let panelCount = 0;

/**
 * The stepper's line, or else the lines that the report names, as long as the code is the one that was judged.
 *
 * @param {PanelController} panel
 * @returns {Mark[]}
 */
function marksFor({ host, state: { report, opened, stepLine }, stepping, isStale }) {
  if (stepping) return stepLine ? [{ line: stepLine.line, kind: stepLine.failed ? "problem" : "step" }] : [];
  if (!report?.verdict || isStale) return [];
  const { failure, problems = [] } = report.compiled ?? {};
  const result = failure ? { ...failure, verdict: report.verdict } : (opened?.run ?? report.run)?.result;
  const reasons = result ? reasonsFor(result, host.options.lang, host.wordFault) : [];
  const fromCompiler = problems.map(
    ({ line, message }) =>
      /** @type {Mark} */ ({ line, kind: message.startsWith("warning") ? "warning" : "problem", note: message }),
  );
  return [
    ...reasons.flatMap(({ line, text }) =>
      line ? /** @type {Mark} */ ({ line, kind: "problem", note: text.replaceAll("`", "") }) : [],
    ),
    ...fromCompiler.filter(({ kind }) => kind === "problem"),
    ...fromCompiler.filter(({ kind }) => kind === "warning"),
  ];
}

/**
 * A file that is dropped on the editor opens as the program.
 *
 * @param {PanelController} panel
 */
function editorBoxFor(panel) {
  const box = Object.assign(document.createElement("div"), { className: "program" });
  /** @param {DragEvent} event */
  function takeFile(event) {
    if (!event.dataTransfer?.types.includes("Files") || mayBeHomework([...event.dataTransfer.files])) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) panel.openFile(file);
  }
  box.addEventListener("dragover", takeFile);
  box.addEventListener("drop", takeFile);
  return box;
}

/** @type {import("../../ui/tab-host.js").Mount} */
export async function mountJudge(container, host) {
  const panel = new PanelController(host, (await host.task.programs?.()) ?? {});
  const editorBox = editorBoxFor(panel);
  const stepper = new Stepper(panel);
  const keyFor = (/** @type {string} */ key, /** @type {import("../actions.js").Action} */ action) => ({
    key,
    run: () => Boolean(panel.start(action)),
  });
  /** @type {CodeEditor | undefined} */
  let editor;
  const goToLine = (/** @type {number} */ line) => editor?.goToLine(line);

  /** @type {ReturnType<typeof import("../../homework/dialog.js").homeworkDialog> | undefined} */
  let homework;
  /** @param {File[]} files */
  async function showHomework(files) {
    const module = await import("../../homework/dialog.js").catch(() => panel.refuse("homeworkDownload"));
    if (!module || !container.isConnected) return;
    homework ??= module.homeworkDialog(panel, container);
    homework.show(files);
  }

  function update() {
    const { t, program, stepping } = panel;
    const bar = splitter({
      label: t("editor.splitter"),
      orientation: "horizontal",
      share: panel.share,
      onChange: (share) => panel.resize(share),
    });
    render(
      html`<div class="judge ${stepping ? "stepping" : ""}">
        ${toolbar(panel, () => showHomework([]))}
        <div class="judge-panes">
          <div class="writing">${editorBox}${stepping ? stepper.dom : nothing}</div>
          ${bar}
          <div class="outcome">${actionRow(panel)}${results(panel, goToLine)}</div>
        </div>
      </div>`,
      container,
    );
    editor ??= new CodeEditor(editorBox, {
      onChange: (text, replacesAll) => panel.edit(text, replacesAll),
      keys: [keyFor("Mod-Enter", "input"), keyFor("Mod-Shift-Enter", "tests")],
    });
    editor.show({
      ...{
        text: program.source,
        language: program.language,
        name: panel.state.handIn?.name ?? (host.linkedProgram ? "linked" : "draft"),
      },
      ...{ label: t("editor.label"), lang: t.lang, describedBy: "leave-editor", marks: marksFor(panel) },
    });
    stepper.update();
    const inbox = inboxOf(container.getRootNode());
    if (inbox.current.files) showHomework(inbox.current.files);
    inbox.set({ files: null });
  }

  panelCount++;
  host.addStyles(css);
  return {
    update,
    destroy() {
      panel.stop();
      stepper.destroy();
      homework?.destroy();
      editor?.destroy();
      if (--panelCount === 0) closeWhenIdle();
    },
  };
}
