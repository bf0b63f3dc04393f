// The Test data tab: the test set's cases, and the problem package.
import css from "bundle:./extras.css";
import { html, nothing, render } from "lit-html";

const WORDS = {
  en: {
    title: "Test data",
    intro: "NIO's own tests are not public. These are ours, made from seeds. Choose a case to open it.",
    group: (/** @type {number} */ number, /** @type {number} */ points) => `Group ${number}: ${points} points`,
    package: "Problem package",
    about: "The statement, test data, validators and example programs, in the Kattis format, for a judge of your own.",
    download: "Download as zip",
    cancel: "Cancel",
    failed: "It could not be made:",
  },
  nb: {
    title: "Testdata",
    intro: "NIOs egne tester er ikke offentlige. Disse er våre, laget fra frø. Velg en test for å åpne den.",
    group: (/** @type {number} */ number, /** @type {number} */ points) => `Gruppe ${number}: ${points} poeng`,
    package: "Oppgavepakke",
    about: "Oppgavetekst, testdata, validatorer og eksempelprogrammer i Kattis-format, til ditt eget dommersystem.",
    download: "Last ned som zip",
    cancel: "Avbryt",
    failed: "Den kunne ikke lages:",
  },
};

/** @type {import("../ui/tab-host.js").Mount} */
export function mountTestSet(container, host) {
  const { task } = host;
  /** @type {{ work: AbortController | null, progress: number, failure: string }} */
  const state = { work: null, progress: 0, failure: "" };

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    Object.assign(state, changes);
    update();
  }

  async function download() {
    const work = new AbortController();
    change({ work, progress: 0, failure: "" });
    try {
      const [{ exportZip }, { kattis }] = await Promise.all([
        import("../export/zip.js"),
        import("../export/kattis.js"),
      ]);
      host.save(
        `${task.id}.zip`,
        await exportZip(/** @type {import("../tasks/types.js").BuiltInTask} */ (task), kattis, {
          signal: work.signal,
          onProgress: (progress) => change({ progress }),
        }),
      );
    } catch (error) {
      if (!work.signal.aborted) change({ failure: `${error}` });
    }
    change({ work: null });
  }

  /** @param {import("../tasks/types.js").TestCase} testCase */
  function caseButton(testCase) {
    const { lang, readonly } = host.options;
    const name = `${[task.id, ...Object.values(testCase.recipe ?? {})].join("-")}.in`;
    const open = async () => host.show(new Blob([/** @type {BlobPart} */ (await testCase.input())]), { name });
    return html`<button ?disabled=${readonly} @click=${open}>${testCase.name(lang)}</button>`;
  }

  function update() {
    const t = WORDS[host.options.lang];
    const { work, progress, failure } = state;
    const groups = task.groups.map(
      ({ points, cases }, index) =>
        html`<h3>${t.group(index + 1, points)}</h3><div class="row">${cases.map(caseButton)}</div>`,
    );
    const content = html`<div class="prose">
      <h2>${t.title}</h2><p>${t.intro}</p>${groups}
      <h3>${t.package}</h3><p>${t.about}</p>
      <div class="row"><button class="primary" @click=${() => (work ? work.abort() : download())}>${work ? t.cancel : t.download}</button>
        ${work && html`<progress aria-label=${t.package} value=${progress}></progress>`}</div>
      ${failure ? html`<p class="message error" role="alert">${t.failed} ${failure}</p>` : nothing}
    </div>`;
    render(content, container);
  }

  host.addStyles(css);
  update();
  return { update, destroy: () => state.work?.abort() };
}
