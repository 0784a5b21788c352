// Drives the page as a person does: by the words on its controls.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, PAGE_URL } from "./launch.mjs";

const PATIENCE_MS = 40_000;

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
  async openTab(prepare, url = PAGE_URL) {
    const page = (this.page = await this.browser.newPage());
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
    page.on("dialog", (dialog) => dialog.accept());
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(url);
    await page.evaluate(() => window.seawall.ready);
    return page;
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.seawall.ready);
  }

  /** Asks the page until `probe` gives something. Firefox's policy forbids the driver's own way. */
  async until(probe, ...values) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(30)) {
      const found = await this.page.evaluateHandle(probe, ...values);
      if (await found.evaluate((value) => Boolean(value))) return found;
    }
    throw new Error(`Waited in vain for ${values.join(" ") || probe}`);
  }

  async text(selector = "body") {
    const element = await this.until((selector) => document.querySelector(selector), selector);
    const text = await element.evaluate((element) => element.innerText);
    assert.doesNotMatch(text, /\[\[|\{\$/, "a message or its argument is missing");
    return text;
  }

  /** Waits until the page shows text that matches. */
  async sees(pattern, selector = "body") {
    const source = pattern.source ?? pattern.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    const matches = (source, selector) =>
      new RegExp(source).test(document.querySelector(selector)?.innerText ?? "");
    await this.until(matches, source, selector).catch(async () => {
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
    return this.until(find, name);
  }

  async click(name) {
    const control = await this.control(name);
    const isLink = await control.evaluate((control) => Boolean(control.hash));
    await control.click();
    // A link changes the page a moment after the click, and pages share the words of controls.
    if (isLink)
      await this.page.evaluate(() =>
        new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
      );
  }

  /** Presses Tab until the control has the focus, and then presses `key`. */
  async press(name, key = "Enter") {
    const control = await this.control(name);
    for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
      assert.ok(tabs < 200, `Tab never reaches ${name}`);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press(key);
  }

  /** Opens a saved report in a tab of its own, gives it to `read`, and closes it. */
  async inReport(control, name, read) {
    await this.download(control, name);
    const page = await this.browser.newPage();
    await page.goto(`file://${this.folder}/saved/${name}`);
    return read(page).finally(() => page.close());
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
    await this.saved();
    return verdict;
  }

  /** Waits until the work is stored, and keeps it without a passphrase if the page asks. */
  async saved() {
    await this.sees(/^(Saved|Not saved)/, ".save-status");
    if (await this.page.$("[name=keeping]")) await this.keep("Without a passphrase");
    await this.sees(/^Saved/, ".save-status");
  }

  async keep(choice, passphrase) {
    await this.click(choice);
    if (passphrase) {
      await this.type("Passphrase", passphrase);
      await this.type("Passphrase again", passphrase);
    }
    await this.click("Confirm");
    await this.until(() => !document.querySelector("[name=keeping]"));
  }

  /** Every stored record as text by its key, after `change` has altered the one that `name` ends. */
  stored(name, change) {
    const read = async (name, change) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("seawall");
      opening.onupgradeneeded = () => opening.result.createObjectStore("blobs");
      const database = await done(opening);
      const store = database.transaction("blobs", "readwrite").objectStore("blobs");
      const records = {};
      for (const key of await done(store.getAllKeys())) {
        const blob = await done(store.get(key));
        if (blob instanceof Blob) {
          records[key] = blob;
          continue;
        }
        if (name && key.endsWith(name)) await done(store.put(blob.fill(...change), key));
        records[key] = new TextDecoder("latin1").decode(blob);
      }
      database.close();
      for (const [key, record] of Object.entries(records))
        records[key] = (await record.text?.()) ?? record;
      return records;
    };
    return this.page.evaluate(read, name, change);
  }

  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const options = { clipboardData, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new ClipboardEvent("paste", options));
    }, text);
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
