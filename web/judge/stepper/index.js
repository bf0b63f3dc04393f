// Steps through a recorded run of the student's Python, beside the editor.
import css from "bundle:./stepper.css";
import { html, nothing, render } from "lit-html";
import { translator } from "../../catalogue/translate.js";
import { catalogue as playerCatalogue } from "../../ui/catalogue/index.js";
import { playerControls } from "../../ui/panels/steps.js";
import { Player } from "../../ui/player.js";
import { prose } from "../../ui/prose.js";
import { watch } from "../../ui/state.js";
import { captionAt } from "./caption.js";
import { catalogue } from "./catalogue/index.js";
import { inputAt, outputAt } from "./trace.js";
import { callStack } from "./variables.js";

/** @import { PanelController } from "../panel/controller.js" */
/** @import { Translate } from "./caption.js" */
/** @import { Trace } from "./trace.js" */

const LINE_PIXELS = 19;

/** Scrolls one box, where `scrollIntoView` would also move the page. @param {Element} box @param {Element} target */
function reveal(box, target) {
  // On the way up it goes to the top if it can, so that the call's name shows.
  if (target.getBoundingClientRect().top < box.getBoundingClientRect().top) box.scrollTop = 0;
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  const margin = 40;
  /** @param {number} before how far the target starts before the box @param {number} after how far it ends after it */
  const distance = (before, after) => (before > 0 ? -before - margin : after > 0 ? after + margin : 0);
  box.scrollBy(
    distance(outer.left - inner.left, inner.right - outer.left - box.clientWidth),
    distance(outer.top - inner.top, inner.bottom - outer.top - box.clientHeight),
  );
}

/** @param {string} title @param {{ earlier: string, fresh: string, rest?: string }} parts @param {Translate} t */
function stream(title, { earlier, fresh, rest = "" }, t) {
  const unread = rest ? html`<span class="unseen">${t("unread")}</span><i>${rest}</i>` : nothing;
  const text = earlier || fresh || rest ? html`${earlier}<mark>${fresh}</mark>${unread}` : t("nothing");
  return html`<div><h3>${title}</h3><pre role="group" aria-label=${title} tabindex="0">${text}</pre></div>`;
}

export class Stepper {
  dom = Object.assign(document.createElement("section"), { className: "stepper-box" });
  #panel;
  #player = new Player();
  /** @type {Trace | undefined} */
  #trace;
  /** Where the focus was, to put it back there on closing. @type {Element | null} */
  #opener = null;
  #stopWatching;
  /** What was last drawn, as the player also reports each frame of an animation that the stepper has no use for. */
  #drawn = "";

  /** @param {PanelController} panel */
  constructor(panel) {
    this.#panel = panel;
    panel.host.addStyles(css);
    this.dom.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    this.#stopWatching = watch(() => this.#draw({ ...this.#player.state }));
  }

  /** Call it when `dom` has been put in place or taken away. */
  update() {
    const trace = this.#panel.stepping?.trace;
    const isNew = trace !== this.#trace;
    if (isNew) this.#open(trace);
    this.#draw(this.#player.state);
    if (!isNew || !trace) return;
    // The arrow keys step from the start, unless the student has gone back to typing meanwhile.
    this.#opener = /** @type {Document | ShadowRoot} */ (this.dom.getRootNode()).activeElement;
    if (this.#opener?.closest(".program, textarea, .cm-editor")) return;
    /** @type {HTMLElement | null} */ (
      this.dom.querySelector("input[type=range]") ?? this.dom.querySelector("button")
    )?.focus();
  }

  destroy() {
    this.#stopWatching();
    this.#player.pause();
  }

  /** @param {Trace} [trace] */
  #open(trace) {
    [this.#trace, this.#drawn] = [trace, ""];
    const last = Math.max(0, (trace?.steps.length ?? 0) - 1);
    const crashed = trace && !["finished", "time-limit", "output-limit"].includes(trace.outcome.status);
    this.#player.load(last);
    this.#player.seek(crashed ? last : 0);
  }

  #close() {
    this.#panel.closeStepper();
    const opener = this.#opener;
    // The button may be among the results, which come back only with the next drawing.
    requestAnimationFrame(() => requestAnimationFrame(() => opener instanceof HTMLElement && opener.focus()));
  }

  /** @param {Player["state"]} state */
  #draw({ step, playing, speed }) {
    const trace = this.#trace;
    const { lang } = this.#panel.t;
    const key = `${step} ${playing} ${speed} ${lang}`;
    if (!trace || key === this.#drawn) return;
    this.#drawn = key;
    const t = translator(catalogue, lang);
    this.dom.ariaLabel = t("title");
    render(
      html`<div class="row"><h2>${t("title")}</h2><button class="push" @click=${() => this.#close()}>${t("close")}</button></div>
        ${trace.steps.length > 0 ? this.#body(trace, step, t) : html`<p class="message">${t("stuck")}</p>`}`,
      this.dom,
    );
    const stack = this.dom.querySelector(".stack");
    const change = stack?.querySelector(".changed") ?? stack?.querySelector(".touched .name");
    for (const box of [change?.closest(".wide"), stack]) if (box && change) reveal(box, change);
    for (const mark of this.dom.querySelectorAll("mark"))
      mark.parentElement?.scrollTo(0, mark.offsetTop + mark.offsetHeight - 2 * LINE_PIXELS);
    const { line, kind } = trace.steps[step] ?? {};
    const failed = kind === "raise" || (kind === "end" && trace.outcome.status !== "finished");
    this.#panel.lightLine(line ? { line, failed } : null);
  }

  /** @param {Trace} trace @param {number} at @param {Translate} t */
  #body(trace, at, t) {
    const controls = { player: this.#player, t: translator(playerCatalogue, t.lang) };
    return html`${trace.cut ? html`<p class="message">${t("cut", { steps: trace.steps.length - 2 })}</p>` : nothing}
      ${playerControls(controls, html`<span>${prose(captionAt(trace, at, t))}</span>`)}
      <div class="stack" role="group" aria-label=${t("variables.label")} tabindex="0">${callStack(trace, at, t)}</div>
      <div class="streams">${stream(t("input"), inputAt(trace, at), t)}${stream(t("output"), outputAt(trace, at), t)}</div>`;
  }
}
