/** Sheets by their text, shared by all elements. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Constructed sheets need nothing from a host's content security policy, nor the right MIME type from its server.
 * @param {ShadowRoot | Document} root @param {string} css
 */
export function addStyles(root, css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
