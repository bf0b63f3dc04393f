import { catalogue } from "./catalogue/index.js";
import samples from "./samples.js";
import view from "./view.js";

/** @type {import("../types.js").TaskFolder} */
export default {
  catalogue,
  samples,
  view,
  difficulty: 2.1,
  solverFiles: ["waves.c", "solve.c", "tile.h"],
  // Just reading the 100 MB map takes a plain program a second or two.
  seconds: 5,
};
