// New examples from the task's generator, and the recipe that they follow.
import { createState } from "./state.js";

/** @import { Recipe } from "../engine/types.js" */
/** @import { Controller } from "./controller.js" */

export const MOST_SEED = 2 ** 32 - 1;

export class Examples {
  #state = createState({
    recipe: /** @type {Recipe} */ ({ shape: "", size: 0, seed: 1 }),
    choosing: false,
  });
  state = this.#state.current;
  #controller;
  #lastMade = "";

  /** @param {Controller} controller */
  constructor(controller) {
    const { shapes = [], size } = controller.task;
    this.#controller = controller;
    this.choose({ shape: shapes[0], size: size?.usual });
  }

  toggleChoosing() {
    this.#state.set({ choosing: !this.state.choosing });
  }

  /** @param {Partial<Recipe>} changes */
  choose(changes) {
    this.#state.set({ recipe: { ...this.state.recipe, ...changes } });
  }

  /** Asked twice for the same, it moves on to the next seed. */
  async generate() {
    const { task, solver } = this.#controller;
    if (JSON.stringify(this.state.recipe) === this.#lastMade)
      this.choose({ seed: (this.state.recipe.seed + 1) % (MOST_SEED + 1) });
    const { recipe } = this.state;
    this.#lastMade = JSON.stringify(recipe);
    const file = await solver.attempt(async (options) => task.generateFile?.(recipe, options));
    const name = `${task.id}-${recipe.shape}-${recipe.size}-${recipe.seed}.in`;
    if (file) await this.#controller.open(new Blob([file]), { name, own: false });
  }
}
