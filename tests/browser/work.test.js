import { workScenarios } from "../scenarios/work.js";
import { hostSuite } from "../support/hosts.js";

// Playwright turns off storage partitioning, and a frame on another site then gets no storage. This list replaces its own.
const test = hostSuite("a student's work", "Chromium", ["--disable-features=Translate"]);
workScenarios(test);
test.run();
