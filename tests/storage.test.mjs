import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

const other = (user) => user.dropFile("other.csv", districtsCsv({ count: 32 }));

/** From now on, a transaction that writes stays open until `window.release` is set. */
function holdWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const wait = () => window.release || (this.count().onsuccess = wait);
    wait();
    window.isWriting = true;
    return put.apply(this, values);
  };
}

test("“Saved” waits for the transaction to complete", async (t) => {
  const user = await User.start(t);
  await user.rate("towns.csv", districtsCsv());
  await user.page.evaluate(holdWrites);
  await other(user);
  await user.until(() => window.isWriting);
  await user.sees("Ready to rate 32");
  assert.equal(await user.text(".save-status"), "Saving…");
  await user.page.evaluate(() => (window.release = true));
  await user.saved();
});

test("a tab that is killed while it saves leaves the last good state", async (t) => {
  const user = await User.start(t);
  const verdict = await user.rate("towns.csv", districtsCsv());
  const before = await user.stored();
  await user.page.evaluate(holdWrites);
  await other(user);
  await user.until(() => window.isWriting);
  const crashed = new Promise((resolve) => user.page.once("error", resolve));
  (await user.page.createCDPSession()).send("Page.crash").catch(() => {});
  await crashed;
  await user.openTab();
  assert.equal(await user.savedVerdict(), verdict);
  assert.deepEqual(await user.stored(), before);
});

test("two tabs never overwrite each other, and the later can keep its work", async (t) => {
  const user = await User.start(t);
  await user.dropFile("towns.csv", districtsCsv());
  await user.saved();
  const first = user.page;
  await user.openTab();
  await user.click("Rate districts");
  const verdict = await user.savedVerdict();
  const before = await user.stored();

  user.page = first;
  await first.bringToFront();
  await other(user);
  await user.sees(/Another tab has changed[^]*Not saved/);
  assert.deepEqual(await user.stored(), before);
  await user.click("Keep as a new project");
  await user.sees(/My data \(copy\)[^]*Saved[^]*Ready to rate 32/);

  await user.openTab();
  await user.click("Projects");
  await user.click("Open My data");
  await user.sees(/My data\s+Saved.*\s+Open now/, "table");
  await user.click("Capability");
  assert.equal(await user.savedVerdict(), verdict);
});

for (const [fault, change, words] of [
  ["is from a newer version", [200, 4, 5], "A newer version of Seawall saved this project"],
  ["cannot be read", [0xc1, 6, 40], "The saved project could not be read"],
]) {
  test(`stored work that ${fault} is left untouched`, async (t) => {
    const user = await User.start(t);
    await user.rate("towns.csv", districtsCsv());
    const before = await user.stored("capability/results", change);
    assert.equal(Object.keys(before).filter((key) => key.endsWith("capability/model")).length, 1);
    await user.reload();
    await user.sees(words);
    await other(user);
    await user.sees("Ready to rate 32 districts");
    assert.deepEqual(await user.stored(), before);
  });
}

const FAULTS = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  },
  // A browser reports a full disk by aborting the transaction, after every request has been taken.
  full: () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (!key.includes("/")) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, work goes on and the page offers the file`, async (t) => {
    const user = await User.start(t);
    await user.openTab(fault);
    await user.dropFile("towns.csv", districtsCsv());
    await user.keep("Without a passphrase");
    await user.click("Rate districts");
    await user.sees(/storage is full or blocked[^]*Save to a file[^]*Not saved[^]*of 48 districts/);
    const verdict = await user.text(".verdict");
    const file = await user.download("Save to a file", "My data.seawall");

    await user.openTab();
    assert.deepEqual(await user.stored(), {});
    await user.dropFile("My data.seawall", file);
    await user.sees("Your work on towns.csv");
    await user.click("Capability");
    assert.equal(await user.savedVerdict(), verdict);
  });
}
