// The one owner of the class's table: its rows, and the judging that fills them in.
import { carryOut } from "../judge/actions.js";
import { siteOf } from "../judge/turns.js";
import { createState } from "../ui/state.js";
import { MOST_FILES, readHandIns } from "./hand-ins.js";

/** @import { Report } from "../judge/actions.js" */
/** @import { Progress } from "../judge/core/types.js" */
/** @import { TabHost } from "../ui/tab-host.js" */
/** @typedef {import("./hand-ins.js").HandIn & { report?: Report, error?: unknown }} Row `error` is the judge's own */

/** More than the panel shows of an answer. A class's outputs in full could fill the memory. */
const KEPT_BYTES = 10_000;

/** @param {Report} report */
function trimOutputs({ groups = [] }) {
  for (const { result } of groups.flatMap(({ cases }) => cases))
    if (result) result.output = result.output.slice(0, KEPT_BYTES);
}

/** @param {Row} row */
export const isWaiting = ({ submission, report }) => Boolean(submission && !report);

export class Homework {
  #state = createState({
    rows: /** @type {Row[]} */ ([]),
    reading: false,
    /** Why the last files added nothing. */
    notice: /** @type {"tooMany" | "nothing" | null} */ (null),
    running: /** @type {Row | null} */ (null),
    progress: /** @type {Progress} */ ({ phase: "waiting" }),
  });
  state = this.#state.current;
  /** @type {AbortController | undefined} */
  #stopper;

  /** @param {TabHost} host */
  constructor(host) {
    this.host = host;
  }

  /** A program that is in the table already is not added again. @param {File[]} files */
  async add(files) {
    this.#state.set({ reading: true, notice: null });
    const found = await readHandIns(files, MOST_FILES - this.state.rows.length);
    const keyOf = (/** @type {Row} */ row) => JSON.stringify([row.student, row.file, row.submission?.source]);
    const known = new Set(this.state.rows.map(keyOf));
    const { compare } = new Intl.Collator("nb", { numeric: true });
    const rows = [...this.state.rows, ...(found ?? []).filter((row) => !known.has(keyOf(row)))];
    rows.sort((a, b) => compare(a.student, b.student) || compare(a.file, b.file));
    this.#state.set({ rows, reading: false, notice: found ? (found.length > 0 ? null : "nothing") : "tooMany" });
    await this.judgeTheRest();
  }

  /** Rows where the judge itself failed, as on a lost connection, are tried again. */
  async judgeTheRest() {
    if (this.#stopper) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const report = (/** @type {Progress} */ progress) => signal.aborted || this.#state.set({ progress });
    const tried = new Set();
    const next = () => this.state.rows.find((row) => isWaiting(row) && !tried.has(row));
    this.#stopper = stopper;
    for (let row = next(); row?.submission; row = next()) {
      this.#state.set({ running: row, progress: { phase: "waiting" } });
      const result = await carryOut(
        this.host,
        { action: "tests", submission: row.submission },
        { ...siteOf(this.host), signal, report },
      ).then(
        (report) => ({ report, error: undefined }),
        (error) => ({ report: undefined, error }),
      );
      if (signal.aborted) return;
      if (result.report) trimOutputs(result.report);
      const judged = { ...row, ...result };
      tried.add(judged);
      this.#state.set({ rows: this.state.rows.map((other) => (other === row ? judged : other)) });
    }
    this.stop();
  }

  stop() {
    this.#stopper?.abort();
    this.#stopper = undefined;
    this.#state.set({ running: null });
  }

  clear() {
    this.stop();
    this.#state.set({ rows: [], notice: null });
  }
}
