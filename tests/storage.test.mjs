import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

/** Gives every stored blob by its key, after setting one blob's format version if asked to. */
function storedBlobs(page, change) {
  return page.evaluate(async (change) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("seawall"));
    const store = database.transaction("blobs", "readwrite").objectStore("blobs");
    const blobs = {};
    for (const key of await done(store.getAllKeys())) {
      const blob = await done(store.get(key));
      if (key === change?.key) await done(store.put(blob.fill(change.version, 4, 5), key));
      blobs[key] = blob.join();
    }
    database.close();
    return blobs;
  }, change);
}

test("a second tab never overwrites the first", async (t) => {
  const user = await User.start(t);
  const first = user.page;
  await user.openTab();
  const verdict = await user.rate("towns.csv", districtsCsv());
  user.page = first;
  await first.bringToFront();
  await user.dropFile("other.csv", districtsCsv({ count: 20 }));
  await user.sees(/Another tab has changed this project[^]*Not saved/);
  await user.openTab();
  assert.equal(await user.savedVerdict(), verdict);
  assert.doesNotMatch(await user.text(), /out of date/);
});

test("a project from a newer version is left untouched", async (t) => {
  const user = await User.start(t);
  await user.rate("towns.csv", districtsCsv());
  const before = await storedBlobs(user.page, { key: "own/capability/results", version: 200 });
  assert.ok(before["own/capability/model"]);
  await user.reload();
  await user.sees("A newer version of Seawall saved this project");
  await user.dropFile("other.csv", districtsCsv({ count: 32 }));
  await user.sees("Ready to rate 32 districts");
  assert.deepEqual(await storedBlobs(user.page), before);
});

test("with storage blocked, work goes on and the page says that it is not saved", async (t) => {
  const user = await User.start(t);
  await user.openTab(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await user.dropFile("towns.csv", districtsCsv());
  await user.click("Rate districts");
  await user.sees(/storage is full or blocked[^]*Not saved[^]*of 48 districts/);
});
