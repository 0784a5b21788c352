// The browser's side of the benchmark. Reads one request a line, with paths in place of files,
// runs it in a fresh page, and prints the seconds that it took and its reply.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { launch, PAGE_URL } from "../tests/support/launch.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * @param {Page} page
 * @param {Record<string, any>} request
 */
function timeScript(page, request) {
  const files = ["file", "score"].filter((key) => request[key]);
  for (const key of files) {
    request[key] = { name: basename(request[key]), text: readFileSync(request[key], "utf8") };
  }
  return page.evaluate(
    async (request, files) => {
      for (const key of files) {
        const { name, text } = request[key];
        request[key] = { name, bytes: new TextEncoder().encode(text) };
      }
      // Lets the browser finish collecting what the copying above left behind.
      await new Promise((resolve) => setTimeout(resolve, 300));
      const start = performance.now();
      const reply = await window.seawall.run(request);
      const seconds = (performance.now() - start) / 1000;
      return JSON.stringify({ seconds, reply });
    },
    request,
    files,
  );
}

/**
 * Clicks through the page as a user would, until a verdict shows.
 * @param {Page} page
 * @param {{steps: ({click: string} | {upload: string} | {go: string})[]}} request
 */
async function timeControls(page, { steps }) {
  await page.evaluate(() => {
    new PerformanceObserver((tasks) => {
      const { dataset } = document.body;
      const durations = tasks.getEntries().map((task) => task.duration);
      dataset.stall = String(Math.max(Number(dataset.stall ?? 0), ...durations));
    }).observe({ type: "longtask" });
  });
  const start = performance.now();
  for (const step of steps) {
    if ("go" in step) {
      await page.evaluate((hash) => (location.hash = hash), step.go);
      await page.waitForSelector("input[type=file]");
    } else if ("upload" in step) {
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(step.upload);
    } else {
      const path = `(//main//*[self::a or self::button][not(@disabled)][.="${step.click}"])[1]`;
      await page.locator(`::-p-xpath(${path})`).setWaitForStableBoundingBox(false).click();
    }
  }
  await page.waitForSelector(".verdict", { timeout: 600_000 });
  const seconds = (performance.now() - start) / 1000;
  await page.waitForFunction(
    () => document.querySelector(".save-status")?.textContent !== "Saving…",
  );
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
