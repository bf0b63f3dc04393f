// The "My solution" tab. Nothing here runs a program except at the press of a button.
import css from "bundle:./panel.css";
import { html, nothing, render } from "lit-html";
import { figure } from "../engine/wording.js";
import { prose } from "../ui/prose.js";
import { carryOut, describeRun, summaryOf } from "./actions.js";
import { createCodeEditor } from "./code-editor.js";
import { sizeToDownload } from "./downloads.js";
import { Drafts, languageOf } from "./drafts.js";
import { blobOf, inputOf } from "./inputs.js";
import { RUNTIMES } from "./program.js";
import { details, headline } from "./results.js";
import { JudgeError } from "./sandbox.js";
import { closeSandboxes } from "./sandboxes.js";
import { STRINGS } from "./strings.js";
import { toolbar } from "./toolbar.js";

/** @import { Action, Report } from "./actions.js" */
/** @import { Language, Progress } from "./program.js" */
/** @import { Strings } from "./strings.js" */

const MOST_KILOBYTES = 256;
/** Far more than any answer, and little enough for a text field. */
const MOST_ANSWER_BYTES = 10_000;
const ACTIONS = /** @type {Action[]} */ (["input", "tests", "bug"]);

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

let panelCount = 0;

class Panel {
  /** @type {Report | undefined} */ #report;
  /** @type {{ action: Action, controller: AbortController, progress: Progress } | undefined} */ #work;
  /** Why there is no verdict, and what to try again. @type {{ words: (t: Strings) => string, retry?: Action } | undefined} */ #trouble;
  #downloadBytes = 0;
  #editorBox = Object.assign(document.createElement("div"), { className: "program" });
  #container;
  #host;
  #runtimeUrl;
  #drafts;
  #editor;

  /** @param {HTMLElement} container @param {import("../ui/tab-host.js").TabHost & { task: import("../tasks/types.js").BuiltInTask }} host @param {Record<string, string>} programs */
  constructor(container, host, programs) {
    panelCount++;
    this.#container = container;
    this.#host = host;
    this.#runtimeUrl = host.siteUrl && `${host.siteUrl}runtimes/`;
    this.#drafts = new Drafts(programs, host.work, host.siteUrl ? "cpp" : "javascript");
    host.addStyles(css);
    this.#draw();
    this.#editor = createCodeEditor(this.#editorBox, {
      text: this.#drafts.source,
      language: this.#drafts.language,
      label: STRINGS[host.options.lang].editor,
      onChange: (text) => {
        this.#drafts.source = text;
        this.#draw();
      },
      onRun: () => this.#start("input"),
    });
    this.#measureDownload();
  }

  update() {
    this.#editor.setLabel(STRINGS[this.#host.options.lang].editor);
    this.#draw();
  }

  destroy() {
    this.#work?.controller.abort();
    this.#editor.destroy();
    if (--panelCount === 0) closeSandboxes();
  }

  async #measureDownload() {
    const { language } = this.#drafts;
    const runtime = RUNTIMES[language];
    const bytes = runtime ? await sizeToDownload(this.#runtimeUrl, runtime).catch(() => 0) : 0;
    if (language === this.#drafts.language) this.#downloadBytes = bytes;
    this.#draw();
  }

  /** @param {Language} language @param {string} [text] to take the place of its draft */
  #switchTo(language, text) {
    if (language !== this.#drafts.language) {
      this.#drafts.choose(language);
      this.#editor.show(this.#drafts.source, language);
      this.#measureDownload();
    }
    if (text !== undefined) {
      this.#drafts.replaceWith(text);
      this.#editor.replace(text);
    }
    this.#trouble = undefined;
    this.#draw();
  }

  /** @param {File} file */
  async #open(file) {
    const language = languageOf(file.name);
    if (language && file.size <= MOST_KILOBYTES * 1024) return this.#switchTo(language, await file.text());
    this.#trouble = { words: (t) => (language ? t.tooLarge(MOST_KILOBYTES) : t.unknownFile) };
    this.#draw();
  }

  /** @param {Action} action */
  async #start(action) {
    this.#work?.controller.abort();
    const { task } = this.#host;
    const { language, source } = this.#drafts;
    const work = {
      action,
      controller: new AbortController(),
      progress: /** @type {Progress} */ ({ phase: "waiting" }),
    };
    const { signal } = work.controller;
    const [earlier, report] = [this.#report, { action, submission: { task, language, source } }];
    [this.#work, this.#report, this.#trouble] = [work, report, undefined];
    const onProgress = (/** @type {Progress} */ progress) => {
      work.progress = progress;
      this.#draw();
    };
    try {
      onProgress(work.progress);
      await carryOut(report, { runtimeUrl: this.#runtimeUrl, signal, report: onProgress }, this.#host.input(), earlier);
      signal.throwIfAborted();
      await this.#present(report);
    } catch (error) {
      if (this.#work === work)
        this.#trouble = signal.aborted ? { words: (t) => t.stopped } : this.#explain(error, action);
    }
    if (this.#work === work) this.#work = undefined;
    this.#draw();
    this.#measureDownload();
  }

  /** @param {any} error @param {Action} action */
  #explain(error, action) {
    const { task, options } = this.#host;
    if (error.name === "InputError")
      return {
        words: (/** @type {Strings} */ t) => `${t.failures.input} ${task.describe(error, options.lang)}`,
      };
    const code = error instanceof JudgeError ? error.code : "crashed";
    const more = code === "crashed" && error.message ? ` (${error.message})` : "";
    return {
      words: (/** @type {Strings} */ t) => t.failures[code] + more,
      retry: code === "no-runtimes" ? undefined : action,
    };
  }

  /** @param {Report} report */
  async #present(report) {
    this.#markLines(report);
    this.#host.emit("verdict", summaryOf(report));
    if (report.action === "bug" && report.run) await this.#show(report.run.input, report.run.result);
    else if (report.run?.result.verdict === "wrong-answer") await this.#showOnCurrentInput(report.run);
  }

  /** Unless the input was edited meanwhile. @param {import("./actions.js").Run} run */
  async #showOnCurrentInput({ input, result }) {
    const current = this.#host.input();
    const small = input.size <= MOST_KILOBYTES * 1024 && current.size === input.size;
    if (small && (await current.text()) === (await input.text())) await this.#show(input, result);
  }

  /** @param {Report} report */
  #markLines({ submission, compiled, run }) {
    if (submission.source !== this.#drafts.source) return;
    const { line, errors = "" } = run?.result ?? {};
    const message = errors.split("\n").findLast((text) => /^\S/.test(text)) ?? "";
    this.#editor.markProblems([...(line ? [{ line, message }] : []), ...(compiled?.problems ?? [])]);
  }

  /** Opens an input in the editor and the picture. @param {Blob} input @param {import("./judge.js").Judged} [result] */
  async #show(input, result) {
    if (this.#host.options.readonly) return;
    const answer = result?.fault && new TextDecoder().decode(result.output.subarray(0, MOST_ANSWER_BYTES));
    await this.#host.show(input, { name: `${this.#host.task.id}.in`, answer });
  }

  /** @param {Report} report @param {import("./judge.js").TestCase} testCase */
  async #openCase(report, testCase) {
    Object.assign(report, { chosen: testCase, run: undefined });
    this.#draw();
    const input = await inputOf(this.#host.task, testCase.source);
    const run = testCase.result && (await describeRun(report.submission, input, testCase.result));
    if (report.chosen !== testCase) return;
    report.run = run;
    this.#markLines(report);
    this.#draw();
    await this.#show(run?.input ?? blobOf(input), testCase.result);
  }

  /** @param {Strings} t */
  #progress(t) {
    if (!this.#work) return nothing;
    const { phase, done = 0, total } = this.#work.progress;
    const count = phase === "downloading" ? megabytes : (/** @type {number} */ n) => figure(n, this.#host.options.lang);
    const words = t.phases[phase](count(done), count(total ?? 0));
    return html`<div class="row"><span class="small">${words}</span>
      <progress aria-label=${words} value=${total ? done / total : nothing}></progress></div>`;
  }

  /** The button that started the work stops it, so that the focus stays where it is. @param {Strings} t @param {Action} action */
  #button(t, action) {
    const work = this.#work?.action === action ? this.#work : undefined;
    const press = () => (work ? work.controller.abort() : this.#start(action));
    return html`<button class=${action === "tests" ? "primary" : ""} @click=${press}>${work ? t.stop : t.actions[action]}</button>`;
  }

  /** @param {Strings} t */
  #notes(t) {
    const { replaced, language } = this.#drafts;
    const missing = RUNTIMES[language] && !this.#runtimeUrl && !this.#trouble;
    const bringBack = html`<button class="link" @click=${() => this.#switchTo(language, replaced ?? "")}>${t.bringBack}</button>`;
    return html`${replaced === null ? nothing : html`<p class="small">${t.replaced} ${bringBack}</p>`}
      ${this.#downloadBytes && !this.#work ? html`<p class="small">${t.willDownload(megabytes(this.#downloadBytes))}</p>` : nothing}
      ${missing ? html`<p class="message">${prose(t.failures["no-runtimes"])}</p>` : nothing}`;
  }

  #draw() {
    const { task, options, save } = this.#host;
    const [t, drafts, report, trouble] = [STRINGS[options.lang], this.#drafts, this.#report, this.#trouble];
    const tools = toolbar(t, {
      drafts,
      withExamples: options.solution,
      switchTo: (language, text) => this.#switchTo(language, text),
      open: (file) => this.#open(file),
      save: () => save(`${task.id}.${drafts.extension}`, new Blob([drafts.source], { type: "text/plain" })),
    });
    /** @type {import("./results.js").Context} */
    const context = {
      lang: options.lang,
      task,
      openCase: (testCase) => report && this.#openCase(report, testCase),
      goToLine: (line) => this.#editor.goToLine(line),
    };
    const retry =
      trouble?.retry &&
      html`<button class="link" @click=${() => this.#start(trouble.retry ?? "input")}>${t.retry}</button>`;
    const stale = report?.verdict && report.submission.source !== drafts.source;
    render(
      html`<div class="judge">${tools}${this.#editorBox}
        <div class="row actions">${ACTIONS.map((action) => this.#button(t, action))}</div>
        ${this.#progress(t)}${this.#notes(t)}${stale ? html`<p class="message">${t.stale}</p>` : nothing}
        <div role="status" aria-label=${t.results}>
          ${trouble ? html`<p class="message">${prose(trouble.words(t))} ${retry}</p>` : report && headline(report, context)}
        </div>
        ${report ? details(report, context) : html`<p class="small">${t.keys}</p>`}
      </div>`,
      this.#container,
    );
  }
}

/** @type {(container: HTMLElement, host: any) => Promise<Panel>} */
export const mountJudge = async (container, host) => new Panel(container, host, await host.task.programs());
