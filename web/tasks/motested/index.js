import { catalogue } from "./catalogue/index.js";
import samples from "./samples.js";
import view from "./view.js";

/** @type {import("../types.js").TaskFolder} */
export default {
  catalogue,
  samples,
  view,
  difficulty: 1.5,
  solverFiles: ["solve.c"],
};
