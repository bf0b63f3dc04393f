// CSV as a Norwegian Excel opens it: a byte order mark for æ, ø and å, semicolons, and a decimal comma.

/** Excel would take these for a formula, or for a number or a date such as 007 and 3-4, even in quotes. */
const NOT_KEPT_AS_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%e-]*\d[\d\s.,:/%-]*$/i;

/** @param {string | number} value */
function field(value) {
  if (typeof value === "number") return String(value).replace(".", ",");
  const text = value.replace(/\p{Cc}+/gu, " ");
  return `"${NOT_KEPT_AS_TEXT.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** @param {(string | number)[][]} rows */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(field).join(";")}\r\n`).join("")}`;
