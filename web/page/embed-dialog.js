import tasks from "tasks:";
import { html, nothing } from "lit-html";
import { site } from "../ui/extras.js";
import { PANELS } from "../ui/options.js";
import { packedIfShort, selectAll } from "./share-dialog.js";
import { iframeSnippet, scriptSnippet } from "./snippet.js";

/** @import { DialogHost } from "./page.js" */
/** @typedef {Record<string, string | boolean>} Choices */

const LOCAL_ADDRESS = /^(?!https?:)|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** Only what differs from the element's defaults. @param {string} task @param {Choices} choices */
function attributesFor(task, choices) {
  const panels = PANELS.filter((panel) => choices[panel]);
  return {
    task,
    lang: `${choices.lang}`,
    ...(choices.theme !== "auto" && { theme: `${choices.theme}` }),
    ...(panels.length < PANELS.length && { panels: panels.join(" ") || "picture" }),
    ...(choices.readonly && { readonly: "" }),
    ...(!choices.hints && { hints: "off" }),
    ...(!choices.solution && { solution: "off" }),
    ...(choices.practice && { practice: "" }),
  };
}

/** @param {Record<string, string>} attributes @param {string} input */
function previewOf(attributes, input) {
  const preview = Object.assign(document.createElement("nio-task"), { textContent: input });
  for (const [name, value] of Object.entries({ ...attributes, draft: "off" })) preview.setAttribute(name, value);
  return preview;
}

/** @param {DialogHost} host */
export async function embedDialog({ element, lang, strings: t, handover, update }) {
  const input = (await packedIfShort(element)) ? `${element.input}` : null;
  /** @type {Choices} */
  const choices = { kind: "script", site: site.url ?? "", lang, theme: "auto", hints: true, solution: true };
  for (const panel of PANELS) choices[panel] = true;
  /** @type {{ snippet: string, preview?: Element, attributes?: string }} */
  const made = { snippet: "" };

  async function remake() {
    const attributes = attributesFor(element.task, choices);
    const siteUrl = `${choices.site}`.trim().replace(/\/?$/, "/");
    if (made.attributes !== JSON.stringify(attributes)) made.preview = previewOf(attributes, input ?? "");
    made.attributes = JSON.stringify(attributes);
    const snippet = choices.kind === "script" ? scriptSnippet : iframeSnippet;
    const wanted = JSON.stringify(choices);
    const text = await snippet(
      siteUrl,
      attributes,
      input ?? "",
      tasks.find(({ id }) => id === element.task)?.title[lang] ?? "",
    );
    if (wanted === JSON.stringify(choices)) made.snippet = text;
    update();
  }

  /** @param {{ target: HTMLInputElement }} event */
  function choose({ target }) {
    choices[target.name] = target.type === "checkbox" ? target.checked : target.value;
    remake();
  }

  /** @param {string} name @param {string} label @param {Record<string, string>} options */
  const select = (name, label, options) =>
    html`<label>${label}<select name=${name}>${Object.entries(options).map(
      ([value, text]) => html`<option value=${value} ?selected=${value === choices[name]}>${text}</option>`,
    )}</select></label>`;

  /** @param {string} legend @param {Record<string, string>} names */
  const checkboxes = (legend, names) =>
    html`<fieldset><legend>${legend}</legend>${Object.entries(names).map(
      ([name, label]) =>
        html`<label><input type="checkbox" name=${name} ?checked=${Boolean(choices[name])}>${label}</label>`,
    )}</fieldset>`;

  await remake();
  return () => html`<div class="embed">
    <div class="choices">
      <div class="choices" @input=${choose}>
        ${select("kind", t.kind, t.kinds)}
        <div class="row">${select("lang", t.language, { nb: "Norsk", en: "English" })}${select("theme", t.theme, t.themes)}</div>
        ${checkboxes(t.panels, t.panelNames)}${checkboxes(t.choices, t.choiceNames)}
        <label>${t.siteUrl}<input name="site" type="url" value=${site.url ?? ""}></label>
      </div>
      ${LOCAL_ADDRESS.test(`${choices.site}`) ? html`<p class="message">${t.localSite}</p>` : nothing}
      ${input === null ? html`<p class="message">${t.inputLeftOut}</p>` : nothing}
      <label>${t.snippet}<textarea readonly rows="5" .value=${made.snippet} @focus=${selectAll}></textarea></label>
      <div><button class="primary" @click=${() => handover.copy(made.snippet)}>${t.copy}</button></div>
    </div>
    <section aria-label=${t.preview}>${made.preview}</section>
  </div>`;
}
