import { launchChromium } from "../support/browsers.js";
import { sandboxSuite } from "../support/sandbox-suite.js";

sandboxSuite("Chromium", launchChromium);
