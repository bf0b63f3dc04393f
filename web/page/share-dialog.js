// The Share dialog: a link to the task with its input, and with the student's program if they like.
import { html, nothing } from "lit-html";
import { OPENED } from "../package/names.js";
import { EXTENSIONS } from "../store/names.js";
import { pageWork } from "../store/site-store.js";
import { selectAll } from "../ui/dialog.js";
import { createState } from "../ui/state.js";
import { MOST_LINK_LENGTH, packIfShort } from "./link.js";
import { parametersFor } from "./route.js";
import { isLocalAddress } from "./snippet.js";

/** @import { NioTask } from "../ui/element.js" */
/** @import { PageController } from "./page-controller.js" */

/**
 * A link is null where it would be too long. The program goes before the input, where there is no room for both.
 *
 * @param {string} task
 * @param {NioTask} element
 */
async function linksFor(task, { step, mode, input: text, shownProgram }) {
  const practice = pageWork("").note("practice") ? { practice: "on" } : undefined;
  const [input, program] = await Promise.all([packIfShort(text), shownProgram && packIfShort(shownProgram.source)]);

  /** @param {Record<string, string | null | undefined>} parameters */
  function link(parameters) {
    if (Object.values(parameters).some((value) => !value)) return null;
    const { href } = new URL(
      `#${new URLSearchParams({ ...parametersFor(task), ...practice, ...parameters })}`,
      location.href,
    );
    return href.length <= MOST_LINK_LENGTH ? href : null;
  }

  const solving = { mode: "solve", language: shownProgram?.language, program };
  return {
    input: link(mode === "solve" ? { mode, input } : { ...(!practice && { step: `${step}` }), input }),
    both: link({ ...solving, input }),
    program: link(solving),
  };
}

/** @param {PageController} page */
export async function shareDialog({ element, state, t, copyAndSave }) {
  const { input, shownProgram: program } = element;
  const name = state.route?.task ?? "";
  const task = name.replace(/.*[/:]|\.zip$/g, "");
  const links = await linksFor(name, element);
  const hasProgram = Boolean(program?.source.trim());
  const choice = createState({ withProgram: hasProgram && element.mode === "solve" });

  /** @type {(reason: "tooLongToShare" | "programTooLong", name: string, content: string | Blob) => unknown} */
  const asFile = (reason, name, content) =>
    html`<p>${t(reason)}</p>
      <div><button class="primary" @click=${() => copyAndSave.save(name, new Blob([content]))}>${t("saveFile")}</button></div>`;

  /** @param {string} link */
  const asLink = (link) => html`<label>${t("link")}<input readonly .value=${link} @focus=${selectAll}></label>
    ${isLocalAddress(link) ? html`<p class="message">${t("localLink")}</p>` : nothing}
    ${name.startsWith(OPENED) ? html`<p class="message">${t("openedLink")}</p>` : nothing}
    <div class="row"><button class="primary" @click=${() => copyAndSave.copy(link)}>${t("copy")}</button>
      <span class="small">${t("linkNote")}</span></div>`;

  function content() {
    if (!choice.current.withProgram || !program)
      return links.input ? asLink(links.input) : asFile("tooLongToShare", `${task}.in`, input);
    if (links.both) return asLink(links.both);
    if (links.program) return html`<p class="message">${t("inputNotInLink")}</p>${asLink(links.program)}`;
    return asFile("programTooLong", `${task}.${EXTENSIONS[program.language]}`, program.source);
  }

  const toggle = () => choice.set({ withProgram: !choice.current.withProgram });
  return () =>
    html`${
      hasProgram
        ? html`<fieldset><label><input type="checkbox" .checked=${choice.current.withProgram} @change=${toggle}>${t("withProgram")}</label></fieldset>`
        : nothing
    }${content()}`;
}
