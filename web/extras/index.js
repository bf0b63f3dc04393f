// The tabs that the first load leaves out. web/ui/extras.js loads this.
import { mountJudge } from "../judge/panel.js";
import { mountLearn } from "./learn.js";
import { mountTestSet } from "./test-set.js";

/** @type {import("../ui/extras.js").Extras} */
const extras = { learn: mountLearn, judge: mountJudge, tests: mountTestSet };

Object.assign(globalThis, { nioPlaygroundExtras: extras });
