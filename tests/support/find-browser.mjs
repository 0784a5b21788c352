// Finds an installed browser. As a program, it exits with 1 if the named one is missing.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import which from "which";

/** @type {Record<string, string[]>} */
const PLACES = {
  chromium: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  firefox: [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
};

/**
 * The variables SEAWALL_CHROMIUM and SEAWALL_FIREFOX come before the usual places.
 * @param {string} browser
 * @returns {string | undefined}
 */
export function findBrowser(browser) {
  const chosen = process.env[`SEAWALL_${browser.toUpperCase()}`];
  const places = chosen ? [chosen] : PLACES[browser];
  return places.map((place) => which.sync(place, { nothrow: true }) ?? place).find(existsSync);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.exitCode = findBrowser(process.argv[2]) ? 0 : 1;
}
