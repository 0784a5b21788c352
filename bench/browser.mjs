// The browser's side of the benchmark. Reads one request a line, with paths in place of files,
// runs it in a fresh page, and prints the seconds that it took and its reply.
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { launch, PAGE_URL } from "../tests/support/launch.mjs";
import { takeStep } from "./steps.mjs";

const FILE_FIELDS = ["file", "score", "events", "uses", "targets"];
const BROWSER = process.env.SEAWALL_BROWSER ?? "chromium";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * @param {Page} page
 * @param {Record<string, any>} request
 */
async function timeScript(page, request) {
  const fields = FILE_FIELDS.filter((key) => request[key]);
  const input = await page.evaluateHandle(() => {
    const properties = { type: "file", multiple: true };
    return document.body.appendChild(Object.assign(document.createElement("input"), properties));
  });
  await input.uploadFile(...fields.map((key) => request[key]));
  const time = async (
    /** @type {HTMLInputElement} */ input,
    /** @type {Record<string, any>} */ request,
    /** @type {string[]} */ fields,
  ) => {
    for (const [at, file] of [...(input.files ?? [])].entries()) {
      request[fields[at]] = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    }
    // Nobody starts a job sooner than this after opening a page.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    const { probabilities, ratings, recommendations } = await window.seawall.run(request);
    const seconds = (performance.now() - start) / 1000;
    return JSON.stringify({ seconds, reply: { probabilities, ratings, recommendations } });
  };
  return JSON.parse(await input.evaluate(time, request, fields));
}

/**
 * Goes through the page as a user would. A stall is the longest that a timer had to wait.
 * @param {Page} page
 * @param {Record<string, any>[]} steps
 */
async function timeControls(page, steps) {
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
      window.stall = Math.max(window.stall, performance.now() - last);
      last = performance.now();
    });
  });
  let [start, slowest] = [performance.now(), 0];
  for (const step of steps) {
    if (step.restart || step.slowest) await page.evaluate(() => (window.stall = 0));
    if (step.restart) start = performance.now();
    else if (step.upload) await (await page.$("input[type=file]"))?.uploadFile(...step.upload);
    else slowest = (await page.evaluate(takeStep, step)) ?? 0;
  }
  const seconds = (slowest || performance.now() - start) / 1000;
  return { seconds, stall: await page.evaluate(() => window.stall) };
}

/**
 * The peak of the process that holds the page and its workers. Only Chromium on Linux tells.
 * @param {import("puppeteer-core").Browser} browser
 */
async function peakMegabytes(browser) {
  if (BROWSER !== "chromium") return undefined;
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/status`)
    .filter(existsSync)
    .map((path) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path, "utf8"))?.[1] ?? 0));
  await session.detach();
  return peaks.length ? (Math.max(...peaks) * 1024) / 1e6 : undefined;
}

const browser = await launch(BROWSER);
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  const ready = await page.evaluate(() => window.seawall.ready.then(() => performance.now()));
  if (request.slowdown) {
    await page.setViewport({ width: 1366, height: 768 });
    await page.emulateCPUThrottling(request.slowdown);
  }
  let timing = { seconds: ready / 1000 };
  if (request.job) timing = await timeScript(page, request);
  if (request.steps) timing = await timeControls(page, request.steps);
  const megabytes = await peakMegabytes(browser);
  await context.close();
  console.log(JSON.stringify({ ...timing, megabytes }));
}
await browser.close();
