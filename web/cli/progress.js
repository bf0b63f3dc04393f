// Tells on standard error how far a command has come.

const PAUSE_MS = { terminal: 100, log: 1000 };

/** A terminal gets one line that changes. A log gets a line a second, so a short job adds nothing to it. */
export function progressLine() {
  const { stderr } = process;
  let shownAt = stderr.isTTY ? -Infinity : performance.now();
  let last = "";

  function clear() {
    if (!stderr.isTTY) return;
    stderr.write("\r\x1b[K");
    shownAt = -Infinity;
  }

  /** @param {string} text */
  function show(text) {
    if (performance.now() - shownAt < PAUSE_MS[stderr.isTTY ? "terminal" : "log"]) return;
    clear();
    // A line that wrapped could not be taken back. A terminal of unknown size has 0 columns.
    if (stderr.isTTY) stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    else if (text !== last) console.error(text);
    [last, shownAt] = [text, performance.now()];
  }

  return { show, clear };
}
