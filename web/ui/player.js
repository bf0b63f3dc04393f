// Which step is shown, and the clock that moves it.
import { clamp } from "../draw/view.js";
import { createState } from "./state.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** At normal speed a run takes about this long, with each step within these bounds. */
const RUN_MS = 30_000;
const STEP_MS = { least: 90, most: 1100 };
const ANIMATION_MS = 450;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  #state = createState({
    step: 0,
    last: 0,
    speed: 1,
    playing: false,
    /** How far the step has been animated in, from 0 to 1. */
    progress: 1,
  });
  state = this.#state.current;
  #frame = 0;
  #stepStarted = 0;

  /** @param {number} last The number of steps in a new run. */
  load(last) {
    this.#state.set({ last });
    this.pause();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#state.set({ speed });
  }

  /** @param {number} step */
  seek(step) {
    cancelAnimationFrame(this.#frame);
    this.#state.set({ step: clamp(step, 0, this.state.last), playing: false, progress: 1 });
  }

  pause() {
    this.seek(this.state.step);
  }

  forward() {
    this.pause();
    if (this.state.step < this.state.last) this.#advance(1);
  }

  toggle() {
    const { playing, step, last } = this.state;
    if (playing) return this.pause();
    this.seek(step === last ? 0 : step);
    this.#state.set({ playing: true });
    this.#advance(step === last ? 0 : 1);
  }

  /** @param {number} steps */
  #advance(steps, now = performance.now()) {
    this.#state.set({ step: Math.min(this.state.step + steps, this.state.last) });
    this.#stepStarted = now;
    this.#tick(now);
  }

  /** @param {number} now */
  #tick(now) {
    const { step, last, speed, playing } = this.state;
    const stepMs = clamp(RUN_MS / last, STEP_MS.least, STEP_MS.most) / speed;
    const elapsed = Math.max(0, now - this.#stepStarted);
    if (playing && elapsed >= stepMs) {
      if (step === last) this.pause();
      else this.#advance(Math.floor(elapsed / Math.max(stepMs, elapsed / 4)), now); // catch up, but not after a long sleep
      return;
    }
    const share = reducedMotion.matches
      ? 1
      : Math.min(1, elapsed / Math.min(playing ? stepMs : Infinity, ANIMATION_MS));
    this.#state.set({ progress: 1 - (1 - share) ** 2 });
    if (playing || share < 1) this.#frame = requestAnimationFrame((time) => this.#tick(time));
  }
}
