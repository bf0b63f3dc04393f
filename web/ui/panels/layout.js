// Puts the chosen panels in three columns: the task, its input and answer, and its picture.
import { html, nothing } from "lit-html";
import { inputPanel, problems } from "./input.js";
import { outputPanel } from "./output.js";
import { picturePanel } from "./picture.js";
import { tabsPanel } from "./statement.js";
import { playerPanel, pseudocodePanel } from "./steps.js";

/** @import { Context } from "../../draw/view.js" */
/** @import { Studio } from "../studio.js" */

/** @param {Studio} studio @param {DragEvent} event */
function dropFile(studio, event) {
  if (studio.options.readonly || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file) studio.open(file, file.name);
}

/** Inside the tabs, the same keys run the student's program. @param {Studio} studio @param {KeyboardEvent} event */
function runByKey(studio, event) {
  if (
    event.key !== "Enter" ||
    !(event.ctrlKey || event.metaKey) ||
    /** @type {Element} */ (event.target).closest(".lesson")
  )
    return;
  event.preventDefault();
  studio.run();
}

/** @param {string} name @param {unknown[]} panels */
const column = (name, panels) =>
  panels.some(Boolean) ? html`<div class="column ${name}">${panels.map((panel) => panel || nothing)}</div>` : nothing;

/** @param {Studio} studio @param {Context | null} context */
export function layout(studio, context) {
  const { options, tabs, practice, solver, presenting } = studio;
  const shows = (/** @type {string} */ panel) => options.panels.has(panel);
  const pseudocode = shows("pseudocode") && options.solution && !practice && pseudocodePanel(studio, context);
  const unseenProblem = !shows("input") && (solver.error || solver.failure) && problems(studio);
  const onDrag = (/** @type {DragEvent} */ event) => dropFile(studio, event);
  return html`<div class="studio ${presenting ? "presenting" : ""} ${tabs.current ?? ""}-tab" @dragover=${onDrag} @drop=${onDrag}
      @keydown=${(/** @type {KeyboardEvent} */ event) => runByKey(studio, event)}>
    ${column("lesson", [tabs.current && tabsPanel(studio)])}
    ${column("work", [shows("input") && inputPanel(studio), unseenProblem, shows("output") && outputPanel(studio), pseudocode])}
    ${column("stage", [shows("picture") && picturePanel(studio, context), shows("player") && !practice && playerPanel(studio, context)])}
  </div>
  ${studio.handover.render(studio.strings)}`;
}
