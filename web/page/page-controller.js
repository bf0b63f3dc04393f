// The state of the playground's own page, and the actions that change it.
import tasks from "tasks:";
import { translator } from "../catalogue/translate.js";
import { isPackage } from "../package/names.js";
import { PAGE_SCOPE, pageWork, siteSettings } from "../store/site-store.js";
import { CopyAndSave } from "../ui/copy-and-save.js";
import { chooseLanguage, prefersDark } from "../ui/options.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";
import { addressOf, amendAddress, followAddress } from "./route.js";

/** @import { NioTask } from "../ui/element.js" */
/** @import { Mode } from "../ui/options.js" */
/** @import { OwnTasks } from "./own-tasks/own-tasks.js" */
/** @import { Route } from "./route.js" */
/** @typedef {import("../tasks/types.js").Task["title"]} Title */

/** Each gives a dialog's content, as a function to call on every rendering. */
const DIALOGS = {
  share: async () => (await import("./share-dialog.js")).shareDialog,
  embed: async () => (await import("./embed-dialog.js")).embedDialog,
};

export class PageController {
  #state = createState({
    /** Null until the address has been read. */
    route: /** @type {Route | null} */ (null),
    /** Loaded with the first task that is opened, so that the home page is light. */
    element: /** @type {NioTask | null} */ (null),
    loadFailed: false,
    /** Teachers' own tasks, whose code is loaded with the home page. */
    own: /** @type {{ tasks: OwnTasks, section: typeof import("./own-tasks/section.js").ownTasksSection } | null} */ (
      null
    ),
    /** Of the tasks that have been opened, by their names. */
    titles: /** @type {Record<string, Title>} */ ({}),
    prefersDark: prefersDark.matches,
    dialog: /** @type {{ name: keyof typeof DIALOGS, content: () => unknown } | null} */ (null),
  });
  state = this.#state.current;
  copyAndSave = new CopyAndSave();
  settings = siteSettings();

  constructor() {
    prefersDark.addEventListener("change", () => this.#state.set({ prefersDark: prefersDark.matches }));
    followAddress((route) => this.#arrive(route));
  }

  /** For the dialogs, which open only over a task. */
  get element() {
    return /** @type {NioTask} */ (this.state.element);
  }

  get lang() {
    return chooseLanguage([this.state.route?.lang, this.settings.note("lang"), ...navigator.languages]);
  }

  get t() {
    return translator(catalogue, this.lang);
  }

  /** @returns {"auto" | "light" | "dark"} */
  get theme() {
    return this.settings.note("theme") ?? "auto";
  }

  get dark() {
    return this.theme === "auto" ? this.state.prefersDark : this.theme === "dark";
  }

  /**
   * Where the student last was, on this visit or an earlier one.
   *
   * @returns {{ task: string, mode: Mode } | null}
   */
  get lastPlace() {
    const task = this.settings.note("last-task");
    return task && { task, mode: this.settings.note("last-mode") ?? "explore" };
  }

  /** Those of the teacher come first. */
  get tasks() {
    const own = this.state.own?.tasks.all.map(({ name, title }) => ({ id: name, title })) ?? [];
    return [...own, ...tasks];
  }

  /** @param {string | null} task */
  titleOf(task) {
    return (this.tasks.find(({ id }) => id === task)?.title ?? this.state.titles[task ?? ""])?.[this.lang];
  }

  /**
   * @param {string} task
   * @param {Title} title
   */
  noteTitle(task, title) {
    this.#state.set({ titles: { ...this.state.titles, [task]: title } });
  }

  /** @param {File[]} files Tasks, or the student's work. A single task opens at once. */
  async openZips(files) {
    const own = await this.#loadOwnTasks();
    for (const file of files) {
      const task = await own?.open(file);
      if (!task) return;
      if (files.length === 1 && !this.state.route?.task) location.assign(addressOf({ task }));
    }
  }

  /** @param {Mode} mode */
  setMode(mode) {
    amendAddress({ mode: mode === "solve" || this.state.route?.link?.program ? mode : null });
    this.#amendRoute({ mode });
    this.settings.setNote("last-mode", mode);
  }

  get nextTask() {
    const place = this.tasks.findIndex((task) => task.id === this.state.route?.task);
    const next = place >= 0 && this.tasks[place + 1];
    if (!next) return null;
    return { title: next.title[this.lang], open: () => location.assign(addressOf({ task: next.id, mode: "solve" })) };
  }

  async loadElement() {
    // The task's own chunk is fetched meanwhile. If that fails, the element tries again and says so.
    tasks
      .find(({ id }) => id === this.state.route?.task)
      ?.load()
      .catch(() => {});
    const loaded = await import("../ui/element.js").catch(() => null);
    this.#state.set({ loadFailed: !loaded });
    if (!loaded || this.state.element) return;
    const element = Object.assign(new loaded.NioTask(), { page: this });
    element.setAttribute("draft", PAGE_SCOPE);
    this.#state.set({ element });
  }

  switchLanguage() {
    const lang = this.lang === "en" ? "nb" : "en";
    this.settings.setNote("lang", lang);
    amendAddress({ lang });
    this.#amendRoute({ lang });
  }

  switchTheme() {
    this.settings.setNote("theme", this.dark ? "light" : "dark");
  }

  /** @param {keyof typeof DIALOGS} name */
  async openDialog(name) {
    const open = await DIALOGS[name]().catch(() => null);
    const content = open ? await open(this) : () => this.t("loadFailed");
    this.#state.set({ dialog: { name, content } });
  }

  closeDialog() {
    this.#state.set({ dialog: null });
  }

  async #loadOwnTasks() {
    const loaded = await import("./own-tasks/section.js").catch(() => null);
    if (loaded && !this.state.own) {
      // A new element reads the new edition.
      const tasks = new loaded.OwnTasks(() => this.#state.set({ element: null }));
      this.#state.set({ own: { tasks, section: loaded.ownTasksSection } });
    }
    return this.state.own?.tasks;
  }

  /** @param {Partial<Route>} changes */
  #amendRoute(changes) {
    this.#state.set({ route: this.state.route && { ...this.state.route, ...changes } });
  }

  /** @param {Route} route */
  #arrive(route) {
    this.#state.set({ route, dialog: null });
    if (!route.task || isPackage(route.task)) this.#loadOwnTasks();
    if (!route.task) return;
    if (!this.state.element) this.loadElement();
    if (route.practice) pageWork("").setNote("practice", true);
    this.settings.setNote("last-task", route.task);
    this.settings.setNote("last-mode", route.mode);
  }
}
