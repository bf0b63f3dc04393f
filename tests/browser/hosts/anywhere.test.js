import { hostScenarios } from "../../scenarios/hosts.js";
import { hostSuite } from "../../support/hosts.js";

const test = hostSuite("hosts");
hostScenarios(test, "javascript");
test.run();
