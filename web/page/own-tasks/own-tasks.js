// The teachers' own tasks that the page knows: those published with the site, and the zips that were opened on it.
import { OPENED, packageName } from "../../package/names.js";
import { publishedTasks } from "../../package/published.js";
import { keepPackage, keptPackages, removePackage } from "../../store/packages.js";
import { siteStore } from "../../store/site-store.js";
import { createState } from "../../ui/state.js";

/** @import { Language } from "../../catalogue/translate.js" */

/** @typedef {{ name: string, title: Record<Language, string>, saved?: boolean }} OwnTask `saved` is set for an opened zip. */

/**
 * @typedef {object} Outcome How it went to open a file.
 * @property {string} file
 * @property {"opening" | "work" | "workUnsaved" | "failed"} kind
 * @property {(lang: Language) => string} [cause]
 */

export class OwnTasks {
  #state = createState({
    published: /** @type {OwnTask[]} */ ([]),
    outcome: /** @type {Outcome | null} */ (null),
  });
  state = this.#state.current;
  #onReplaced;

  /** @param {() => void} onReplaced Called when a zip takes the place of an earlier edition, which may be open. */
  constructor(onReplaced) {
    this.#onReplaced = onReplaced;
    publishedTasks().then((tasks) =>
      this.#state.set({ published: tasks.map(({ url, title }) => ({ name: packageName(url), title })) }),
    );
  }

  /** @returns {OwnTask[]} */
  get all() {
    return [...this.state.published, ...keptPackages().sort((a, b) => a.name.localeCompare(b.name))];
  }

  /**
   * @param {File} file A task's zip, or one of all the student's work.
   * @returns {Promise<string | null>} The name of the task that it has added.
   */
  async open(file) {
    this.#state.set({ outcome: { file: file.name, kind: "opening" } });
    try {
      const [{ holdsWork, unzipWork }, { readZip }] = await Promise.all([
        import("../../store/archive.js"),
        import("../../package/open.js"),
      ]);
      if (await holdsWork(file)) {
        const { saved } = unzipWork(siteStore(), new Uint8Array(await file.arrayBuffer()));
        this.#state.set({ outcome: { file: file.name, kind: saved ? "work" : "workUnsaved" } });
        return null;
      }
      const name = await this.#keep(file, (await readZip(file, file.name)).title);
      this.#state.set({ outcome: null });
      return name;
    } catch (/** @type {any} */ error) {
      const cause = (/** @type {Language} */ lang) => error.sentence?.(lang) ?? error.message;
      this.#state.set({ outcome: { file: file.name, kind: "failed", cause } });
      return null;
    }
  }

  /** @param {string} name */
  remove(name) {
    removePackage(name);
    this.#onReplaced();
  }

  /**
   * A task goes by its title, as a new edition is often "task (1).zip", and two different tasks both "task.zip".
   *
   * @param {File} file
   * @param {OwnTask["title"]} title
   */
  async #keep(file, title) {
    const name = OPENED + encodeURIComponent(title.en.toLowerCase().replace(/\s+/g, "-"));
    const replaces = keptPackages().some((kept) => kept.name === name);
    await keepPackage(name, title, { name: file.name, blob: file });
    if (replaces) this.#onReplaced();
    return name;
  }
}
