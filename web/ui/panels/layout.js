// Arranges the chosen panels. Explore has three columns: the task, its input and answer, and its picture.
// Solve has the task and the student's program, with a splitter between them.
import { html, nothing } from "lit-html";
import { mayBeHomework } from "../../homework/inbox.js";
import { modeSwitch } from "../mode-switch.js";
import { PANELS } from "../options.js";
import { splitter } from "../splitter.js";
import { inputPanel, problems } from "./input.js";
import { outputPanel } from "./output.js";
import { picturePanel } from "./picture.js";
import { statementPanel } from "./statement.js";
import { playerPanel, pseudocodePanel } from "./steps.js";
import { loadedPart, tabsPanel } from "./tabs.js";

/** @import { Controller } from "../controller.js" */
/** @typedef {ReturnType<typeof chosenPanels>} Panels */

/**
 * A file that is dropped on the code editor is that editor's to open.
 *
 * @param {Controller} controller
 * @param {DragEvent} event
 */
function dropFile(controller, event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const files = [...event.dataTransfer.files];
  const [file] = files;
  if (event.type === "drop" && mayBeHomework(files))
    return import("../../homework/drop.js").then(({ takeDrop }) => takeDrop(controller, files));
  const onProgram = /** @type {Element} */ (event.target).closest(".program");
  if (event.type === "drop" && file && !onProgram) controller.openFile(file);
}

/**
 * Ctrl+Enter runs our solver. Before a class, the keys that a clicker sends move between the steps.
 *
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 */
function exploreByKey(controller, event) {
  const { player, state } = controller;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) controller.run();
  else if (state.presenting && event.key === "PageDown") player.forward();
  else if (state.presenting && event.key === "PageUp") player.seek(player.state.step - 1);
  else if (state.presenting && event.key === "Escape" && !event.defaultPrevented) controller.setPresenting(false);
  else return;
  event.preventDefault();
}

/**
 * The projector view covers the page, so it ends when the focus goes on to what lies under it.
 *
 * @param {Controller} controller
 * @param {FocusEvent} event
 */
function leaveProjector(controller, { relatedTarget }) {
  if (relatedTarget instanceof Node && !controller.root.contains(relatedTarget)) controller.setPresenting(false);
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

/**
 * Each is false or null where it is not shown.
 *
 * @param {Controller} controller
 */
function chosenPanels(controller) {
  const { options, solver, picture, methodHidden, practice, task } = controller;
  const shows = (/** @type {string} */ panel) => options.panels.has(panel);
  const context = picture?.context() ?? null;
  const method = !methodHidden && picture;
  return {
    input: shows("input")
      ? inputPanel(controller)
      : (solver.state.error || solver.state.failure) && problems(controller),
    output: shows("output") && (task.solve || practice.takesAnswer) && outputPanel(controller),
    pseudocode: shows("pseudocode") && method && pseudocodePanel(controller, method, context),
    picture: shows("picture") && picture && picturePanel(controller, picture, context),
    player: shows("player") && method && playerPanel(controller, method, context),
  };
}

/**
 * @param {Controller} controller
 * @param {Panels} panels
 */
function lessonColumn(controller, { input, output, picture }) {
  const contentOf = (/** @type {import("../tabs.js").Tab} */ tab) => {
    if (tab === "statement") return statementPanel(controller);
    if (tab === "input") return html`${column("work", [input, output])}${column("stage", [picture])}`;
    return loadedPart(controller, tab);
  };
  return column("lesson", [controller.tabs.current && tabsPanel(controller, contentOf)]);
}

/**
 * @param {Controller} controller
 * @param {Panels} panels
 */
function explore(controller, panels) {
  const { state, tabs } = controller;
  return html`<div class="panels explore ${state.presenting ? "presenting" : ""} ${tabs.current ?? "no"}-tab"
      tabindex=${state.presenting ? -1 : nothing}
      @keydown=${(/** @type {KeyboardEvent} */ event) => exploreByKey(controller, event)}
      @focusout=${(/** @type {FocusEvent} */ event) => leaveProjector(controller, event)}>
    ${lessonColumn(controller, panels)}
    ${column("work", [panels.input, panels.output, panels.pseudocode])}
    ${column("stage", [panels.picture, panels.player])}
  </div>`;
}

/**
 * @param {Controller} controller
 * @param {Panels} panels
 */
function solve(controller, panels) {
  const { tabs, t } = controller;
  const bar = splitter({
    label: t("modes.splitter"),
    orientation: "vertical",
    share: tabs.share,
    onChange: (share) => tabs.resize(share),
  });
  return html`<div class="panels solve">
    ${tabs.current ? html`${lessonColumn(controller, panels)}${bar}` : nothing}
    <div class="column solution">${loadedPart(controller, "judge")}</div>
  </div>`;
}

/** @param {Controller} controller */
export function layout(controller) {
  const { options, state, task, page, input, t } = controller;
  const onDrag = (/** @type {DragEvent} */ event) => dropFile(controller, event);
  const switchRow = html`<div class="row mode-row"><strong>${task.title[options.lang]}</strong>
    ${modeSwitch(t, state.mode, (mode) => controller.setMode(mode))}</div>`;
  return html`<div class="task ${input.startingText ? "exercise" : ""}" @dragover=${onDrag} @drop=${onDrag}>
    ${mistypedPanels(controller)}${!page && options.modes.length > 1 ? switchRow : nothing}
    ${(state.mode === "solve" ? solve : explore)(controller, chosenPanels(controller))}
  </div>
  ${controller.copyAndSave.render(t)}`;
}
