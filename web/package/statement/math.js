// Mathematics as MathML, which browsers draw without fonts or styles of ours.
import temml from "temml";

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * A formula that cannot be read is shown as it was written.
 * @param {string} tex
 * @param {boolean} displayMode
 * @param {Record<string, string>} [macros]
 */
export function mathToHtml(tex, displayMode, macros = {}) {
  try {
    const mathml = temml.renderToString(tex, {
      displayMode,
      macros: { ...macros },
      throwOnError: true,
      wrap: displayMode ? "none" : "tex",
    });
    // A strict content security policy would refuse these, and say so in the console.
    return mathml.replace(/ style="[^"]*"/g, "");
  } catch {
    return `<code>${escaped(tex)}</code>`;
  }
}
