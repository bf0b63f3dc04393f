import { html, nothing } from "lit-html";
import { pageWork } from "../store/site-store.js";
import { selectAll } from "../ui/dialog.js";
import { packIfShort } from "./link.js";
import { isLocalAddress } from "./snippet.js";

/** @import { PageController } from "./page-controller.js" */

/** @param {PageController} page */
export async function shareDialog({ element, t, copyAndSave }) {
  const { task, step, input, mode } = element;
  const packed = await packIfShort(input);
  if (!packed) {
    const save = () => copyAndSave.save(`${task}.in`, new Blob([input]));
    return () =>
      html`<p>${t("tooLongToShare")}</p><div><button class="primary" @click=${save}>${t("saveFile")}</button></div>`;
  }
  const practice = pageWork("").note("practice");
  const parameters = new URLSearchParams({
    task,
    ...(mode === "solve" && { mode }),
    ...(practice ? { practice: "on" } : { step: `${step}` }),
    input: packed,
  });
  const link = new URL(`#${parameters}`, location.href).href;
  return () => html`<label>${t("link")}<input readonly .value=${link} @focus=${selectAll}></label>
    ${isLocalAddress(link) ? html`<p class="message">${t("localLink")}</p>` : nothing}
    <div class="row"><button class="primary" @click=${() => copyAndSave.copy(link)}>${t("copy")}</button><span class="small">${t("linkNote")}</span></div>`;
}
