// The Test data tab: the test set's cases, and the problem package.
import { html, nothing, render } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { prose } from "../ui/prose.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";

/** @import { BuiltInTask, TestCase } from "../tasks/types.js" */

/** The package for CMS needs a large library for its PDFs, so only `nio export` writes that one. */
const FORMATS = {
  Kattis: async () => (await import("../export/kattis.js")).kattis,
  DOMjudge: async () => (await import("../export/domjudge.js")).domjudge,
};

/** @type {import("../ui/tab-host.js").Mount} */
export function mountTestData(container, host) {
  const { task } = host;
  const { current: state, set } = createState({
    judge: /** @type {keyof typeof FORMATS} */ ("Kattis"),
    work: /** @type {AbortController | null} */ (null),
    progress: 0,
    failure: "",
  });

  async function download() {
    const work = new AbortController();
    set({ work, progress: 0, failure: "" });
    try {
      const [{ exportZip }, format] = await Promise.all([import("../export/zip.js"), FORMATS[state.judge]()]);
      const options = { signal: work.signal, onProgress: (/** @type {number} */ progress) => set({ progress }) };
      host.save(`${task.id}.zip`, await exportZip(/** @type {BuiltInTask} */ (task), format, options));
    } catch (error) {
      if (!work.signal.aborted) set({ failure: `${error}` });
    }
    set({ work: null });
  }

  /** @param {TestCase} testCase */
  function caseButton(testCase) {
    const { lang, readonly } = host.options;
    const name = `${[task.id, ...Object.values(testCase.recipe ?? {})].join("-")}.in`;
    const open = async () => host.show(new Blob([/** @type {BlobPart} */ (await testCase.input())]), { name });
    return html`<button ?disabled=${readonly} @click=${open}>${testCase.name(lang)}</button>`;
  }

  function packageControls() {
    const t = translator(catalogue, host.options.lang);
    const { work, judge, progress, failure } = state;
    if (host.answerHidden && !work) return html`<p class="small">${t("hidden")}</p>`;
    const choose = (/** @type {{ target: { value: typeof judge } }} */ { target }) => set({ judge: target.value });
    const options = Object.keys(FORMATS).map((name) => html`<option ?selected=${name === judge}>${name}</option>`);
    return html`<div class="row">
        <select aria-label=${t("judge")} ?disabled=${Boolean(work)} @change=${choose}>${options}</select>
        <button class="primary" @click=${() => (work ? work.abort() : download())}>${t(work ? "cancel" : "download")}</button>
        ${work && html`<progress aria-label=${t("package")} value=${progress}></progress>`}
      </div>
      ${failure ? html`<p class="message error" role="alert">${t("failed", { reason: failure })}</p>` : nothing}`;
  }

  function update() {
    const t = translator(catalogue, host.options.lang);
    const groups = task.groups.map(
      ({ points, cases }, index) =>
        html`<h3>${t("group", { number: index + 1, points })}</h3><div class="row">${cases.map(caseButton)}</div>`,
    );
    const problemPackage = html`<h3>${t("package")}</h3><p>${prose(t("about", { id: task.id }))}</p>${packageControls()}`;
    render(
      html`<div class="prose"><h2>${t("title")}</h2><p>${t("intro")}</p>${groups}${task.validatorParts ? problemPackage : nothing}</div>`,
      container,
    );
  }

  return { update, destroy: () => state.work?.abort() };
}
