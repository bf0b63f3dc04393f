// The one owner of the program panel's state. The templates read it and call its actions.

import { computed } from "@preact/signals-core";
import { EXTENSIONS, programName } from "../../store/names.js";
import { isGiven, programIn } from "../../tasks/programs.js";
import { createState } from "../../ui/state.js";
import { describeCase, inContestForm, isSameProgram } from "../actions.js";
import { judgeTranslator } from "../core/explain.js";
import { measureGrowth } from "../core/growth.js";
import { blobOf, isInputError, SMALL_BYTES, sizeOf } from "../core/inputs.js";
import { inputOf } from "../core/test-set.js";
import { sizeToDownload } from "../downloads.js";
import { chooseLanguage, currentLanguage, isLanguage, languageOf } from "../drafts.js";
import { RUNTIMES } from "../program.js";
import { plainStarter } from "../starters.js";
import { draftOf, submit, troubleWith } from "../submit.js";
import { siteOf, warmUp, withTrial } from "../turns.js";

/** @import { Programs } from "../../tasks/programs.js" */
/** @import { TabHost } from "../../ui/tab-host.js" */
/** @import { Action, Report, Run } from "../actions.js" */
/** @import { Growth } from "../core/growth.js" */
/** @import { Case } from "../core/test-set.js" */
/** @import { Input, Judged, Progress } from "../core/types.js" */
/** @import { Job, Language } from "../program.js" */
/** @import { Submission } from "../turns.js" */

/**
 * @typedef {object} State
 * @property {{ name: string, submission: Submission, stopper: AbortController } | null} busy what is being done
 * @property {Progress} progress
 * @property {{ describe: () => string, retry?: () => void } | null} trouble why there is no result
 * @property {Report | null} report
 * @property {{ testCase: Case, run?: Run } | null} opened the test that is shown in full
 * @property {Growth | null} growth
 * @property {{ submission: Submission, trace?: import("../stepper/trace.js").Trace } | null} stepping
 * @property {(Submission & { name: string }) | null} handIn a student's program from the class's table, in the draft's place
 * @property {{ line: number, failed: boolean } | null} stepLine
 * @property {{ language: Language, source: string } | null} replaced the student's own code, until the next edit
 * @property {Partial<Record<Language, number>>} downloadBytes
 * @property {number | null} share the editor's part of the height in per cent, once the student has chosen it
 */

const SHARE = { usual: 66, besidePlot: 42 };
const MOST_KILOBYTES = { program: 256, stepped: 10 };
/** Far more than any answer, and little enough for a text field. */
const MOST_ANSWER_BYTES = 10_000;

export class PanelController {
  #set;
  /**
   * What is in the editor: a hand-in, a program from a link, or else the draft.
   *
   * @type {import("@preact/signals-core").ReadonlySignal<Submission>}
   */
  #program = computed(() => {
    const linked = this.state.handIn ?? this.host.linkedProgram;
    if (linked && isLanguage(linked.language)) return { language: linked.language, source: linked.source };
    const language = currentLanguage(this.host);
    return { language, source: draftOf(this.host, this.programs, language) };
  });

  /**
   * @param {TabHost} host
   * @param {Programs} programs
   */
  constructor(host, programs) {
    this.host = host;
    this.programs = programs;
    const { current, set } = createState(
      /** @type {State} */ ({
        ...{ busy: null, progress: { phase: "waiting" }, trouble: null, report: null, opened: null, growth: null },
        ...{ handIn: null, stepping: null, stepLine: null, replaced: null, downloadBytes: {}, share: null },
      }),
    );
    this.state = current;
    this.#set = set;
    this.#measureDownloads();
  }

  get t() {
    return judgeTranslator(this.host.options.lang);
  }

  get program() {
    return this.#program.value;
  }

  /** The editor's part of the height. The plot of a slow program borrows some of it. */
  get share() {
    const { share, growth } = this.state;
    return share ?? (growth ? SHARE.besidePlot : SHARE.usual);
  }

  /** Whether the report is about other code than that in the editor. */
  get isStale() {
    const { report } = this.state;
    return report !== null && !isSameProgram(report.submission, this.program);
  }

  /** The stepper shows only as long as the code is the one that it ran. */
  get stepping() {
    const { stepping } = this.state;
    return stepping && isSameProgram(stepping.submission, this.program) ? stepping : null;
  }

  /**
   * @param {string} source
   * @param {boolean} replacesAll
   */
  edit(source, replacesAll) {
    const { host } = this;
    const { language } = this.program;
    this.#set({ replaced: null, stepping: null });
    if (this.state.handIn) this.#set({ handIn: { ...this.state.handIn, source } });
    else if (host.linkedProgram) host.editLinkedProgram(source);
    else {
      if (replacesAll) host.work.replace(programName(language), source);
      else host.work.type(programName(language), source);
      chooseLanguage(host, language);
    }
    warmUp(language, siteOf(host));
  }

  /** @param {Language} language */
  chooseLanguage(language) {
    if (this.host.linkedProgram) this.host.closeLinkedProgram();
    chooseLanguage(this.host, language);
    this.#set({ trouble: null, replaced: null, handIn: null });
  }

  /**
   * Puts another program in the draft's place. The store keeps the old one.
   *
   * @param {Submission} program
   */
  replace({ language, source }) {
    const { host, programs, state } = this;
    const old = host.work.text(programName(language));
    const wasOwn = old?.trim() && old !== source && !isGiven(programs, old);
    const earlier = state.replaced?.language === language && state.replaced.source !== source ? state.replaced : null;
    this.chooseLanguage(language);
    host.work.replace(programName(language), source, { own: !isGiven(programs, source) });
    this.#set({ replaced: old && wasOwn ? { language, source: old } : earlier });
  }

  /** @param {string} path */
  openExample(path) {
    const language = languageOf(path);
    const { lang } = this.host.options;
    if (language)
      this.replace({ language, source: programIn(this.programs, path, lang) ?? plainStarter(language, lang) });
  }

  /** @param {File} file */
  async openFile(file) {
    const [language, kilobytes] = [languageOf(file.name), MOST_KILOBYTES.program];
    if (!language) return this.refuse("unknownFile");
    if (file.size > kilobytes * 1024) return this.refuse("largeFile", { kilobytes });
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      this.replace({ language, source: text.replace(/\r\n?/g, "\n") });
    } catch (error) {
      this.refuse(error instanceof TypeError ? "notUtf8" : "unreadableFile", { name: file.name });
    }
  }

  saveFile() {
    const { language, source } = this.program;
    this.host.save(`${this.host.task.id}.${EXTENSIONS[language]}`, new Blob([source], { type: "text/plain" }));
  }

  /** @param {number} share */
  resize(share) {
    this.#set({ share });
  }

  /** @param {Action} action */
  start(action) {
    const { host, program: submission } = this;
    return this.#perform(
      action,
      () => this.start(action),
      async (job) => {
        this.#set({ report: null, opened: null, growth: null, stepping: null });
        host.clearAnswer();
        const given = host.input();
        const onReport = (/** @type {Report} */ report) => job.signal.aborted || this.#set({ report });
        const { run } = (await submit(host, { action, submission }, job, onReport)).report;
        if (run && action === "bug") await this.#show(run.input, run.result);
        else if (action === "input" && run?.result.fault && (await this.#canShowOnInput(given, run.result)))
          await this.#show(given, run.result);
      },
    );
  }

  stop() {
    this.state.busy?.stopper.abort();
  }

  /**
   * Shows a test in full, and opens its input in the editor and the picture.
   *
   * @param {Case} testCase
   */
  async openCase(testCase) {
    const { opened } = this.state;
    if (opened?.testCase !== testCase) this.#set({ opened: { testCase } });
    const run = testCase.result && (await describeCase(this.host.task, testCase, testCase.result));
    const input = run?.input ?? (await inputOf(testCase));
    if (this.state.opened?.testCase !== testCase) return;
    this.#set({ opened: { testCase, run } });
    await this.#show(input, testCase.result);
  }

  /** @param {Run} run one that ran out of time */
  explainSlowness(run) {
    const { task } = this.host;
    const shape = (run.recipe ?? task.groups.at(-1)?.cases[0].recipe)?.shape ?? "";
    return this.#perform(
      "growth",
      () => this.explainSlowness(run),
      async (job) => {
        const submission = this.state.report?.submission ?? this.program;
        this.#set({ growth: await withTrial(task, submission, job, (trial) => measureGrowth(trial, shape)) });
      },
    );
  }

  /** @param {Input} input */
  canStep(input) {
    return this.program.language === "python" && sizeOf(input) <= MOST_KILOBYTES.stepped * 1024;
  }

  /** @param {Run} [run] whose input to use in place of the current one */
  stepThrough(run) {
    const { host, program: submission } = this;
    const given = run?.input ?? host.input();
    if (!this.canStep(given)) return this.refuse("largeInput", { kilobytes: MOST_KILOBYTES.stepped });
    return this.#perform(
      "step",
      () => this.stepThrough(run),
      async (job) => {
        const input = /** @type {Uint8Array} */ (await inContestForm(host.task, given, job.signal));
        await withTrial(host.task, submission, job, async ({ program }) => {
          const { failure, log, problems } = program;
          const verdict = /** @type {Judged["verdict"]} */ (failure?.status);
          if (failure)
            this.#set({ report: { action: "input", submission, verdict, compiled: { failure, log, problems } } });
          else this.#set({ stepping: { submission, trace: await program.trace?.(input) }, stepLine: null });
        });
        if (run && this.state.report?.action !== "input") await this.#show(run.input, run.result);
      },
    );
  }

  /**
   * Shows a row of the class's table, or with null the draft again.
   *
   * @param {State["handIn"]} handIn
   * @param {Report | null} [report]
   */
  showHandIn(handIn, report = null) {
    const testCase = report?.score?.decisive;
    const opened = testCase ? { testCase, run: report.run } : null;
    this.stop();
    this.#set({ handIn, report, opened, busy: null, trouble: null, growth: null, stepping: null });
  }

  /** @param {State["stepLine"]} stepLine */
  lightLine(stepLine) {
    this.#set({ stepLine });
  }

  closeStepper() {
    this.#set({ stepping: null });
  }

  /**
   * Does one thing at a time. Asking again for what is being done, as a double click does, changes nothing.
   *
   * @param {string} name
   * @param {() => void} retry
   * @param {(job: Job) => Promise<void>} work
   */
  async #perform(name, retry, work) {
    const { host, state, program: submission } = this;
    const earlier = state.busy;
    if (earlier?.name === name && !earlier.stopper.signal.aborted && isSameProgram(earlier.submission, submission))
      return;
    earlier?.stopper.abort();
    const busy = { name, submission, stopper: new AbortController() };
    const { signal } = busy.stopper;
    this.#set({ busy, progress: { phase: "waiting" }, trouble: null });
    /** @type {State["trouble"]} */
    let trouble = null;
    try {
      await work({ ...siteOf(host), signal, report: (progress) => state.busy === busy && this.#set({ progress }) });
    } catch (error) {
      const isFinal = isInputError(error) || /** @type {any} */ (error)?.code === "no-runtimes";
      trouble = signal.aborted
        ? { describe: () => this.t("troubles.stopped") }
        : { describe: () => troubleWith(host, error), retry: isFinal ? undefined : retry };
    }
    if (state.busy === busy) this.#set({ busy: null, trouble });
    this.#measureDownloads();
  }

  /**
   * @param {string} code
   * @param {Record<string, unknown>} [params]
   */
  refuse(code, params) {
    this.#set({ trouble: { describe: () => this.t(`troubles.${code}`, params) } });
  }

  /**
   * Whether the input is still the one that was run, and has the same fault as in the form that the program got.
   *
   * @param {Blob} given
   * @param {Judged} result
   */
  async #canShowOnInput(given, { output, fault }) {
    const current = this.host.input();
    if (given.size > SMALL_BYTES || current.size !== given.size) return false;
    const text = await given.text();
    return (
      (await this.host.task.check(text, output))?.code === fault?.code && (await this.host.input().text()) === text
    );
  }

  /**
   * Opens an input in the editor and the picture, with the program's answer if the checker found fault with it.
   *
   * @param {Input} input
   * @param {Judged} [result]
   */
  async #show(input, result) {
    if (this.host.options.readonly) return;
    const answer = result?.fault && new TextDecoder().decode(result.output.subarray(0, MOST_ANSWER_BYTES));
    this.host.clearAnswer();
    await this.host.show(blobOf(input), { name: `${this.host.task.id}.in`, answer });
  }

  async #measureDownloads() {
    const { runtimeUrl } = siteOf(this.host);
    /** @type {State["downloadBytes"]} */
    const downloadBytes = {};
    for (const [language, runtime] of Object.entries(RUNTIMES))
      if (runtime) Reflect.set(downloadBytes, language, await sizeToDownload(runtimeUrl, runtime).catch(() => 0));
    this.#set({ downloadBytes });
  }
}
