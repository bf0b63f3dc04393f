// The statement of a teacher's task. What typesets it is large, and is loaded only here.
import { html } from "lit-html";
import { createState } from "../state.js";

/** @import { Language } from "../../catalogue/translate.js" */
/** @import { PackageTask } from "../../package/types.js" */
/** @import { Controller } from "../controller.js" */

/** @type {WeakMap<Controller, Partial<Record<Language, { article: HTMLElement | null, failed: boolean, load: () => void }>>>} */
const byController = new WeakMap();

/**
 * @param {Controller} controller
 * @param {Language} lang
 */
function startLoading({ task, root }, lang) {
  const { current, set } = createState({ article: /** @type {HTMLElement | null} */ (null), failed: false });
  const load = () =>
    import("../../package/statement/index.js")
      .then(({ renderStatement }) => renderStatement(/** @type {PackageTask} */ (task), lang, root))
      .then(
        (article) => set({ article }),
        () => set({ failed: true }),
      );
  load();
  return Object.assign(current, { load });
}

/** @param {Controller} controller */
export function packageStatement(controller) {
  const { t, options } = controller;
  const statements = byController.get(controller) ?? {};
  byController.set(controller, statements);
  statements[options.lang] ??= startLoading(controller, options.lang);
  const { article, failed, load } = statements[options.lang] ?? {};
  if (article) return article;
  return failed
    ? html`<p class="message error">${t("loading.loadFailed")} <button @click=${load}>${t("loading.retry")}</button></p>`
    : html`<p class="small">${t("loading.now")}</p>`;
}
