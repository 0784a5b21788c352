// The browser's side of the benchmark. Reads one request a line, with paths in place of files,
// runs it in a fresh page, and prints the seconds that it took and its reply.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { launch, PAGE_URL } from "../tests/support/launch.mjs";

const FILE_FIELDS = ["file", "score", "events", "uses", "targets", "layers", "inventory"];

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{click: string, place?: number} | {upload: string | string[]} | {go: string} | {see: string} | {restart: true}} Step */

/**
 * @param {Page} page
 * @param {Record<string, any>} request
 */
function timeScript(page, request) {
  const read = (/** @type {string} */ path) => ({
    name: basename(path),
    base64: readFileSync(path, "base64"),
  });
  const files = FILE_FIELDS.filter((key) => request[key]);
  for (const key of files)
    request[key] = key === "layers" ? request[key].map(read) : read(request[key]);
  return page.evaluate(
    async (request, files) => {
      for (const file of files.flatMap((key) => request[key])) {
        const letters = atob(file.base64);
        file.bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
        delete file.base64;
      }
      // Lets the browser finish collecting what the copying above left behind.
      await new Promise((resolve) => setTimeout(resolve, 300));
      const start = performance.now();
      const reply = await window.seawall.run(request);
      const seconds = (performance.now() - start) / 1000;
      return JSON.stringify({ seconds, reply: { ...reply, geotiff: undefined } });
    },
    request,
    files,
  );
}

/**
 * Runs in the page. Gives the seconds from a keystroke to the new layout, for the slowest key.
 * @param {string} keys
 */
async function timeKeys(keys) {
  const report = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
  let slowest = 0;
  for (const key of keys) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.body.dataset.stall = "0";
    const start = performance.now();
    report.value += key;
    report.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest / 1000;
}

/**
 * Clicks through the page as a user would, until a verdict shows.
 * @param {Page} page
 * @param {{steps: Step[], keys?: string}} request With `keys`, times typing them into the report.
 */
async function timeControls(page, { steps, keys }) {
  await page.evaluate(() => {
    new PerformanceObserver((tasks) => {
      const { dataset } = document.body;
      const durations = tasks.getEntries().map((task) => task.duration);
      dataset.stall = String(Math.max(Number(dataset.stall ?? 0), ...durations));
    }).observe({ type: "longtask" });
  });
  let start = performance.now();
  for (const step of steps) {
    if ("restart" in step) {
      start = performance.now();
    } else if ("go" in step) {
      await page.evaluate((hash) => (location.hash = hash), step.go);
      await page.waitForSelector("input[type=file]");
    } else if ("see" in step) {
      await page.waitForFunction((words) => document.body.innerText.includes(words), {}, step.see);
    } else if ("upload" in step) {
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(...[step.upload].flat());
    } else {
      const path = `(//main//*[self::a or self::button][not(@disabled)][.="${step.click}"])[${step.place ?? 1}]`;
      await page.locator(`::-p-xpath(${path})`).setWaitForStableBoundingBox(false).click();
    }
  }
  await page.waitForSelector(".verdict", { timeout: 600_000 });
  let seconds = (performance.now() - start) / 1000;
  await page.waitForFunction(
    () => document.querySelector(".save-status")?.textContent !== "Saving…",
  );
  if (keys) seconds = await page.evaluate(timeKeys, keys);
  const stall = await page.evaluate(() => Number(document.body.dataset.stall ?? 0));
  return JSON.stringify({ seconds, stall });
}

const browser = await launch(process.env.SEAWALL_BROWSER ?? "chromium");
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  const ready = await page.evaluate(() => window.seawall.ready.then(() => performance.now()));
  if (request.job) console.log(await timeScript(page, request));
  else if (request.steps) console.log(await timeControls(page, request));
  else console.log(JSON.stringify({ seconds: ready / 1000 }));
  await context.close();
}
await browser.close();
