// The dialog around Earlier versions, whose code is loaded when it is first opened.
import { html, render } from "lit-html";
import { closeDialog } from "./dialog.js";
import { watch } from "./state.js";

/** @import { Controller } from "./controller.js" */

/**
 * @param {HTMLElement} frame
 * @param {Controller} controller
 * @param {{ name: string, zip?: Blob }} request
 */
export async function openHistoryDialog(frame, controller, request) {
  const module = await import("../history/history.js").catch(() => null);
  const isWanted = () => controller.state.history === request;
  if (!isWanted() || !frame.isConnected) return;
  const history = module && new module.History(controller, request);
  const dialog = Object.assign(document.createElement("dialog"), { className: "history" });
  dialog.setAttribute("aria-labelledby", "history-title");
  frame.append(dialog);
  const stop = watch(() => {
    const { t } = controller;
    if (!isWanted()) return dialog.close();
    render(
      html`<div class="row"><h2 id="history-title">${t("work.earlierVersions")}</h2>
        <button class="push" @click=${closeDialog}>${t("dialog.close")}</button></div>
      ${history?.render() ?? html`<p class="message error">${t("loading.loadFailed")}</p>`}`,
      dialog,
    );
    if (!dialog.open) dialog.showModal();
  });
  dialog.addEventListener("close", () => {
    stop();
    dialog.remove();
    if (isWanted()) controller.showHistory(null);
  });
}
