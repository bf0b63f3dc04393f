// Puts the chosen panels in three columns: the task, its input and answer, and its picture.
import { html, nothing } from "lit-html";
import { PANELS } from "../options.js";
import { inputPanel, problems } from "./input.js";
import { outputPanel } from "./output.js";
import { picturePanel } from "./picture.js";
import { tabsPanel } from "./statement.js";
import { playerPanel, pseudocodePanel } from "./steps.js";

/** @import { Controller } from "../controller.js" */

/**
 * A file that is dropped on the code editor is that editor's to open.
 *
 * @param {Controller} controller
 * @param {DragEvent} event
 */
function dropFile(controller, event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const onProgram = /** @type {Element} */ (event.target).closest(".program");
  if (event.type === "drop" && file && !onProgram && !controller.options.readonly)
    controller.open(file, { name: file.name });
}

/**
 * Inside the tabs, the same keys run the student's program.
 *
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 */
function runByKey(controller, event) {
  const inTabs = /** @type {Element} */ (event.target).closest(".lesson");
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || inTabs) return;
  event.preventDefault();
  controller.run();
}

/** @type {(name: string, panels: unknown[]) => unknown} */
const column = (name, panels) =>
  panels.some(Boolean) ? html`<div class="column ${name}">${panels.map((panel) => panel || nothing)}</div>` : nothing;

/** @param {Controller} controller */
function mistypedPanels({ options, t }) {
  const known = PANELS.join(", ");
  return [...options.panels]
    .filter((panel) => !PANELS.includes(panel))
    .map((panel) => html`<p class="message error" role="alert">${t("element.unknownPanel", { panel, known })}</p>`);
}

/** @param {Controller} controller */
export function layout(controller) {
  const { options, tabs, solver, picture, methodHidden, state, task } = controller;
  const shows = (/** @type {string} */ panel) => options.panels.has(panel);
  const context = picture?.context() ?? null;
  const method = !methodHidden && picture;
  const unseenProblem = !shows("input") && (solver.state.error || solver.state.failure) && problems(controller);
  const onDrag = (/** @type {DragEvent} */ event) => dropFile(controller, event);
  return html`${mistypedPanels(controller)}
  <div class="panels ${state.presenting ? "presenting" : ""} ${tabs.current ?? ""}-tab" @dragover=${onDrag} @drop=${onDrag}
      @keydown=${(/** @type {KeyboardEvent} */ event) => runByKey(controller, event)}>
    ${column("lesson", [tabs.current && tabsPanel(controller)])}
    ${column("work", [
      shows("input") && inputPanel(controller),
      unseenProblem,
      shows("output") && (task.solve || controller.practice.takesAnswer) && outputPanel(controller),
      shows("pseudocode") && method && pseudocodePanel(controller, method, context),
    ])}
    ${column("stage", [
      shows("picture") && picture && picturePanel(controller, picture, context),
      shows("player") && method && playerPanel(controller, method, context),
    ])}
  </div>
  ${controller.copyAndSave.render(controller.t)}`;
}
