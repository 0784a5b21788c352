// Drives the page as a person does: by the words on its controls.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, PAGE_URL } from "./launch.mjs";

const PATIENCE = { timeout: 40_000, polling: 30 };

export class User {
  requests = [];
  errors = [];

  /** Opens the page in a new profile. When the test ends, the page must have logged no error. */
  static async start(test, browserName = "chromium") {
    const user = new User();
    user.browserName = browserName;
    user.folder = mkdtempSync(join(tmpdir(), "seawall-"));
    mkdirSync(join(user.folder, "profile"));
    test.after(async () => {
      await user.browser?.close();
      rmSync(user.folder, { recursive: true, force: true });
      assert.deepEqual(user.errors, []);
    });
    await user.openBrowser();
    return user;
  }

  /** Closes the browser if it is open, and starts it with the same profile. */
  async openBrowser() {
    await this.browser?.close();
    const folders = {
      profile: join(this.folder, "profile"),
      downloads: join(this.folder, "saved"),
    };
    mkdirSync(folders.downloads, { recursive: true });
    this.browser = await launch(this.browserName, folders);
    await this.openTab();
  }

  /** `prepare` runs in the page before Seawall does. */
  async openTab(prepare) {
    const page = (this.page = await this.browser.newPage());
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(PAGE_URL);
    await page.evaluate(() => window.seawall.ready);
    return page;
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.seawall.ready);
  }

  async text(selector = "body") {
    const element = await this.page.waitForSelector(selector, PATIENCE);
    const text = await element.evaluate((element) => element.innerText);
    assert.doesNotMatch(text, /\[\[|\{\$/, "a message or its argument is missing");
    return text;
  }

  /** Waits until the page shows text that matches. */
  async sees(pattern, selector = "body") {
    const source = pattern.source ?? pattern.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    const matches = (source, selector) =>
      new RegExp(source).test(document.querySelector(selector)?.innerText ?? "");
    await this.page.waitForFunction(matches, PATIENCE, source, selector).catch(async () => {
      assert.fail(`The page never showed ${pattern}. It shows:\n${await this.text()}`);
    });
    return this.text(selector);
  }

  /** The enabled control whose words or label are `name`. */
  control(name) {
    const find = (name) =>
      [...document.querySelectorAll("a[href], button, summary, input, select, textarea")].find(
        (control) => {
          const words = (control.labels?.[0] ?? control).innerText.trim().split("\n");
          return !control.disabled && (control.ariaLabel === name || words.includes(name));
        },
      );
    return this.page.waitForFunction(find, PATIENCE, name);
  }

  async click(name) {
    await (await this.control(name)).click();
  }

  async value(label) {
    return (await this.control(label)).evaluate((control) => control.value);
  }

  async choose(label, value) {
    await (await this.control(label)).select(value);
  }

  async type(label, text) {
    const control = await this.control(label);
    await control.evaluate((control) => (control.focus(), control.select()));
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Tab");
  }

  async chooseFile(name, content) {
    writeFileSync(join(this.folder, name), content);
    await (await this.control("Choose a file")).uploadFile(join(this.folder, name));
  }

  /** Chooses files that are already on disk. */
  async chooseFiles(paths) {
    await (await this.control("Choose a file")).uploadFile(...paths);
  }

  async dropFile(name, content) {
    const drop = (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      const options = { dataTransfer, bubbles: true, cancelable: true };
      document.querySelector("main").dispatchEvent(new DragEvent("drop", options));
    };
    await this.page.evaluate(drop, name, [...Buffer.from(content)]);
  }

  /** Takes a file through to its saved results, and gives the verdict. */
  async rate(name, content) {
    await this.dropFile(name, content);
    await this.sees(`${name}: `);
    await this.click("Rate districts");
    return this.savedVerdict();
  }

  async savedVerdict() {
    const verdict = await this.text(".verdict");
    await this.sees(/^Saved/, ".save-status");
    return verdict;
  }

  /** Clicks a control, and gives the file that the browser then saves. */
  async download(control, name) {
    const path = join(this.folder, "saved", name);
    rmSync(path, { force: true });
    await this.click(control);
    for (let tries = 0; tries < 600; tries++) {
      if (existsSync(path) && readFileSync(path).length > 0) return readFileSync(path);
      await sleep(50);
    }
    assert.fail(`${name} was never saved`);
  }

  /** The cells of the table with this label, as text. */
  tableRows(label) {
    const read = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim()));
    return this.page.$$eval(`table[aria-label="${label}"] tbody tr`, read);
  }
}
