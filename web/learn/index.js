// The Learn tab. Each click shows a little more: a hint, the explanation, a plain solution, and last the engine's C.
import css from "bundle:./learn.css";
import { html, nothing, render } from "lit-html";
import { translator } from "../catalogue/translate.js";
import { paragraphs, prose } from "../ui/prose.js";
import { createState } from "../ui/state.js";
import { catalogue } from "./catalogue/index.js";

/** @import { TabHost } from "../ui/tab-host.js" */
/** @import { Listing } from "./listings.js" */

/** What follows the hints, in order. */
const PARTS = /** @type {const} */ (["explanation", "solution", "solver"]);

class Lesson {
  #state = createState({
    hintsShown: 0,
    partsShown: 0,
    listings: /** @type {Record<"solution" | "solver", Listing> | null} */ (null),
    failed: false,
  });
  state = this.#state.current;
  #container;
  #host;
  #focusWanted = false;

  /**
   * @param {HTMLElement} container
   * @param {TabHost} host
   */
  constructor(container, host) {
    this.#container = container;
    this.#host = host;
  }

  get #t() {
    return translator(catalogue, this.#host.options.lang);
  }

  get #lesson() {
    return this.#host.task.translator(this.#host.options.lang);
  }

  /** The hints and the explanation don't wait for the code and its editor, which load at the click that shows them. */
  async #showNextPart() {
    const partsShown = this.state.partsShown + 1;
    try {
      const needsCode = partsShown > 1 && !this.state.listings;
      if (needsCode) this.#state.set({ listings: await (await import("./listings.js")).loadListings(this.#host) });
      this.#focusWanted = true;
      this.#state.set({ partsShown, failed: false });
    } catch {
      this.#state.set({ failed: true });
    }
  }

  /** The one button that leads on. */
  #nextButton() {
    const [t, { hints, solution }, { hintsShown, partsShown }] = [this.#t, this.#host.options, this.state];
    const count = this.#lesson.list("lesson.hints").length;
    /** @type {(label: string, press: () => void) => unknown} */
    const button = (label, press) =>
      html`<div><button class=${partsShown === 0 ? "primary" : ""} @click=${press}>${label}</button></div>`;
    if (hints && hintsShown < count)
      return button(t("showHint", { number: hintsShown + 1, count }), () =>
        this.#state.set({ hintsShown: hintsShown + 1 }),
      );
    return solution && partsShown < PARTS.length
      ? button(t(`show.${PARTS[partsShown]}`), () => this.#showNextPart())
      : nothing;
  }

  #hints() {
    const t = this.#t;
    const shown = this.#lesson.list("lesson.hints").slice(0, this.state.hintsShown);
    return html`<h2>${t("hints")}</h2><p class="small">${t("intro")}</p>
      <ol class="hints" aria-live="polite">${shown.map((hint) => html`<li>${prose(hint)}</li>`)}</ol>`;
  }

  /** @param {typeof PARTS[number]} part */
  #part(part) {
    const [t, lesson] = [this.#t, this.#lesson];
    if (part === "explanation")
      return html`<h2 tabindex="-1">${t("idea")}</h2>${paragraphs(lesson.list("lesson.explanation"))}
        <h3>${t("complexity")}</h3>${paragraphs([lesson("lesson.complexity")])}
        <h3>${t("mistake")}</h3>${paragraphs([lesson("lesson.mistake")])}`;
    return html`<h2 tabindex="-1">${t(part)}</h2><p>${t(part === "solution" ? "aboutSolution" : "aboutSolver")}</p>
      ${this.state.listings?.[part].template()}`;
  }

  update() {
    const { hints, solution } = this.#host.options;
    const parts = solution ? PARTS.slice(0, this.state.partsShown) : [];
    const failure = this.state.failed ? html`<p class="message error" role="alert">${this.#t("failed")}</p>` : nothing;
    render(
      html`<div class="prose">${hints ? this.#hints() : nothing}${parts.map((part) => this.#part(part))}${this.#nextButton()}${failure}</div>`,
      this.#container,
    );
    for (const listing of Object.values(this.state.listings ?? {})) listing.update();
    if (this.#focusWanted) this.#goToNewPart();
  }

  /** Brings as much of it into view as there is room for, with its heading. */
  #goToNewPart() {
    const heading = [...this.#container.querySelectorAll("h2")].at(-1);
    for (const end of [heading?.parentElement?.lastElementChild, heading]) end?.scrollIntoView({ block: "nearest" });
    heading?.focus();
    this.#focusWanted = false;
  }

  destroy() {
    for (const listing of Object.values(this.state.listings ?? {})) listing.destroy();
  }
}

/** @type {import("../ui/tab-host.js").Mount} */
export function mountLearn(container, host) {
  host.addStyles(css);
  return new Lesson(container, host);
}
