// What the checks need to know about the student's text.

const OPERAND_END = /[\w)\]&]\s*$/;
const CAST_OR_RETURN = /(\*\s*\)|\breturn)\s*$/;
/** An ampersand, and then as much of an expression as can come before the name that is indexed. */
const AMPERSAND = /&[\s(*]*(?:\w|\.|->|\[[^[\]]*\]|\(\))*$/;
const ADDRESS_MACRO = /#\s*define\s+(\w+)\b.*(?:[(,)]\s*&[a-zA-Z(]|\]\s*\+)/g;

/** @param {string} before the line up to an expression */
function followsAddressOf(before) {
  const ampersand = before.search(AMPERSAND);
  if (ampersand < 0) return false;
  const left = before.slice(0, ampersand);
  const isUnary = !OPERAND_END.test(left) || CAST_OR_RETURN.test(left);
  return isUnary && !/scanf\s*\([^;]*$/.test(left); // scanf goes on to write there
}

export class Source {
  /** @type {Map<string, boolean>} */
  #takesAddress = new Map();
  #addressMacros;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.#addressMacros = Array.from(text.matchAll(ADDRESS_MACRO), ([, name]) => name);
    // The compiler counts columns in bytes.
    this.lines = new TextDecoder("latin1").decode(new TextEncoder().encode(text)).split(/\r\n?|\n/);
  }

  /**
   * Programs mark the end of a range with `&v[n]` or `grid[0] + n * m`, which clang's checks take for a bad index.
   * Such an address is still checked when it is used.
   *
   * @param {number} line @param {number} column
   */
  onlyTakesAddress(line, column) {
    const key = `${line}:${column}`;
    if (!this.#takesAddress.has(key)) {
      const text = this.lines[line - 1] ?? "";
      const [before, after] = [text.slice(0, column - 1), text.slice(column - 1)];
      this.#takesAddress.set(
        key,
        /^[+-](?!>)/.test(after) || followsAddressOf(before) || this.#mayHideAddress(before + after.split(/\W/)[0]),
      );
    }
    return this.#takesAddress.get(key);
  }

  /** What a macro expands to has the position of its name, or of one of its arguments. @param {string} upToPosition */
  #mayHideAddress(upToPosition) {
    const words = upToPosition.split(";").at(-1)?.match(/\w+/g) ?? [];
    return words.some((word) => this.#addressMacros.includes(word));
  }

  /**
   * The student's name for one of the compiler's variables, or "" for a temporary. The compiler adds a number to a name
   * that it has used before, and puts the function's name before that of a static variable.
   *
   * @param {string} compiled
   */
  variableName(compiled) {
    const words = new Set(this.text.match(/[\p{L}\w]+/gu));
    let name = compiled.replace(/:\d+$|\.addr\d*/g, "").replace(/^.*::/, "");
    while (/\d$/.test(name) && !words.has(name)) name = name.slice(0, -1);
    return words.has(name) ? name : "";
  }
}
