import { html } from "lit-html";

/** Our own text, where `backticks` mark code and **stars** mark emphasis. @param {string} text */
export const prose = (text) =>
  text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part) => {
    if (part.startsWith("`")) return html`<code>${part.slice(1, -1)}</code>`;
    return part.startsWith("**") ? html`<strong>${part.slice(2, -2)}</strong>` : part;
  });

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => html`<p>${prose(text)}</p>`);
