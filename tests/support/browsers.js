// Starts the browsers that are installed on this machine; the test tools download none of their own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

function findProgram(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Run "sudo apt-get install ${names[0]}", or set ${setting} to the program's path.`);
  return found;
}

/**
 * The address bar's popups are web pages, which cost half a second for each new context. The flag that turns them off
 * replaces Playwright's own, so the features of its list that bear on our tests are here too. Storage
 * partitioning stays on, as it is for users.
 */
const UNWANTED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI"],
  ...["InitialWebUI", "WebUIReloadButton", "AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  ...["HttpsFirstBalancedModeAutoEnable", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
];

/** A Playwright browser. */
export const launchChromium = (args = []) =>
  chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED_FEATURES}`, ...args],
  });

/** A Puppeteer browser, as Playwright drives only its own patched Firefox. */
export const launchFirefox = () =>
  puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]) });
