import { workScenarios } from "../scenarios/work.js";
import { hostSuite } from "../support/hosts.js";

const test = hostSuite("a student's work", "Chromium");
workScenarios(test);
test.run();
