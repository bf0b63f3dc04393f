// What stands beside a student's text: the way to its earlier versions, and a warning when it could not be saved.
import { html, nothing } from "lit-html";
import { iconButton } from "../icons.js";

/** @import { Controller } from "../controller.js" */

/**
 * @param {Controller} controller
 * @param {string} name
 */
export const historyButton = (controller, name) =>
  iconButton("history", controller.t("work.earlierVersions"), () => controller.showHistory(name));

/**
 * @param {Controller} controller
 * @param {boolean} saved
 * @param {() => void} save Offers the work as a file.
 */
export const notSaved = ({ t }, saved, save) =>
  saved
    ? nothing
    : html`<p class="message error not-saved" role="alert"><strong>${t("work.notSaved")}</strong> ${t("work.notSavedWhy")}
      <button @click=${save}>${t("work.saveAsFile")}</button></p>`;

/**
 * @param {Controller} controller
 * @param {string} name
 */
export function savingWarning(controller, name) {
  const { work, task, copyAndSave } = controller;
  const save = () => copyAndSave.save(`${task.id}-${name}`, new Blob([work.text(name) ?? ""], { type: "text/plain" }));
  return notSaved(controller, work.isSaved(name), save);
}

/**
 * @param {Controller} controller
 * @param {string} name
 */
export const workStatus = (controller, name) =>
  html`${historyButton(controller, name)}${savingWarning(controller, name)}`;
