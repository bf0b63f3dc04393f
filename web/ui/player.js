// Which step is shown, and the clock that moves it.
import { clamp } from "../draw/view.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** At normal speed a run takes about this long, with each step within these bounds. */
const RUN_MS = 30_000;
const STEP_MS = { least: 90, most: 1100 };
const ANIMATION_MS = 450;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  step = 0;
  last = 0;
  speed = 1;
  playing = false;
  /** How far the step has been animated in, from 0 to 1. */
  progress = 1;

  #onChange;
  #frame = 0;
  #stepStarted = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {number} step */
  seek(step) {
    cancelAnimationFrame(this.#frame);
    Object.assign(this, { step: clamp(step, 0, this.last), playing: false, progress: 1 });
    this.#onChange();
  }

  pause() {
    this.seek(this.step);
  }

  forward() {
    this.pause();
    if (this.step < this.last) this.#advance(1);
  }

  toggle() {
    if (this.playing) return this.pause();
    const fromStart = this.step === this.last;
    this.seek(fromStart ? 0 : this.step);
    this.playing = true;
    this.#advance(fromStart ? 0 : 1);
  }

  /** @param {number} steps */
  #advance(steps, now = performance.now()) {
    this.step = Math.min(this.step + steps, this.last);
    this.#stepStarted = now;
    this.#tick(now);
  }

  /** @param {number} now */
  #tick(now) {
    const stepMs = clamp(RUN_MS / this.last, STEP_MS.least, STEP_MS.most) / this.speed;
    const elapsed = Math.max(0, now - this.#stepStarted);
    if (this.playing && elapsed >= stepMs) {
      if (this.step === this.last) this.pause();
      else this.#advance(Math.floor(elapsed / Math.max(stepMs, elapsed / 4)), now); // catch up, but not after a long sleep
      return;
    }
    const share = reducedMotion.matches
      ? 1
      : Math.min(1, elapsed / Math.min(this.playing ? stepMs : Infinity, ANIMATION_MS));
    const progress = 1 - (1 - share) ** 2;
    if (progress !== this.progress || elapsed === 0) {
      this.progress = progress;
      this.#onChange();
    }
    if (this.playing || share < 1) this.#frame = requestAnimationFrame((time) => this.#tick(time));
  }
}
