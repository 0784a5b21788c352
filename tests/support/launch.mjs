// Starts a browser with the protections that a user's has.
import puppeteer from "puppeteer-core";
import { findBrowser } from "./find-browser.mjs";

export const PAGE_URL = new URL("../../dist/seawall.html", import.meta.url).href;

/**
 * @param {string} name `chromium` or `firefox`
 * @param {{profile?: string, downloads?: string}} folders
 */
export function launch(name, { profile, downloads } = {}) {
  const shared = {
    executablePath: findBrowser(name),
    userDataDir: profile,
    defaultViewport: { width: 1280, height: 900 },
    protocolTimeout: 900_000,
  };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      // Automation turns this off, which would hide what a local file may not do.
      "security.fileuri.strict_origin_policy": true,
      ...(downloads && { "browser.download.folderList": 2, "browser.download.dir": downloads }),
    };
    return puppeteer.launch({ ...shared, browser: "firefox", extraPrefsFirefox });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  return puppeteer.launch({
    ...shared,
    args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args,
    downloadBehavior: downloads ? { policy: "allow", downloadPath: downloads } : undefined,
  });
}
