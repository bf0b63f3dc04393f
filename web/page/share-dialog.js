import { html } from "lit-html";
import { MOST_LINK_LENGTH, packInput } from "./link.js";

/** @import { NioTask } from "../ui/element.js" */
/** @import { DialogHost } from "./page.js" */

/** @param {{ target: HTMLInputElement | HTMLTextAreaElement }} event */
export const selectAll = ({ target }) => target.select();

/** The element's input, packed, or null if that is too long for a link. @param {NioTask} element */
export async function packedIfShort({ input }) {
  const packed = typeof input === "string" ? await packInput(input) : null;
  return packed && packed.length <= MOST_LINK_LENGTH - 200 ? packed : null;
}

/** @param {DialogHost} host */
export async function shareDialog({ element, strings: t, handover }) {
  const { task, step, input } = element;
  const packed = await packedIfShort(element);
  if (!packed) {
    const save = () => handover.save(`${task}.in`, new Blob([input]));
    return () =>
      html`<p>${t.tooLongToShare}</p><div><button class="primary" @click=${save}>${t.saveFile}</button></div>`;
  }
  const link = new URL(`#${new URLSearchParams({ task, step: `${step}`, input: packed })}`, location.href).href;
  return () => html`<label>${t.link}<input readonly .value=${link} @focus=${selectAll}></label>
    <div class="row"><button class="primary" @click=${() => handover.copy(link)}>${t.copy}</button><span class="small">${t.linkNote}</span></div>`;
}
