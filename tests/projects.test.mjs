import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

const FIXTURES = new URL("../crates/engine/tests/fixtures/", import.meta.url);
const names = async (user) => (await user.tableRows("All projects")).map(([name]) => name);

test("projects are renamed, duplicated, deleted, brought back and erased", async (t) => {
  const user = await User.start(t);
  const verdict = await user.rate("towns.csv", districtsCsv());
  await user.click("Projects");
  await user.type("Project name", "North <b>");
  await user.click("Duplicate");
  await user.sees("North <b> (copy)", "table");
  await user.dropFile("other.csv", districtsCsv({ count: 32 }));
  await user.sees("Ready to rate 32");
  await user.saved();

  await user.click("Projects");
  const before = await user.stored();
  await user.click("Delete North <b>");
  await user.sees("Deleted “North <b>”");
  assert.deepEqual(await names(user), ["North <b> (copy)"]);
  assert.doesNotMatch(Object.keys(await user.stored()).join(), new RegExp(Object.keys(before)[0]));
  await user.click("Undo");
  await user.sees(/North <b>\s+Saved.*\s+Open now/, "table");
  assert.deepEqual(await user.stored(), before);
  await user.reload();
  await user.click("Capability");
  assert.equal(await user.savedVerdict(), verdict);
  assert.doesNotMatch(await user.text(), /out of date/);

  await user.click("Projects");
  await user.click("Erase everything");
  const reloaded = new Promise((resolve) => user.page.once("load", resolve));
  await user.click("Yes, erase them all");
  await reloaded;
  assert.doesNotMatch(await user.sees("Use my file"), /North|towns/);
  assert.deepEqual(await user.stored(), {});
});

test("a project saved in Chromium gives the same predictions in Firefox", async (t) => {
  const later = districtsCsv({ years: 5 }).replace(/^.*,202[1-4],.*\n/gm, "");
  const predictions = async (user) => {
    await user.click("Capability");
    const stored = String(await user.download("Export to CSV", "towns-ratings.csv"));
    await user.click("New year");
    await user.chooseFile("later.csv", later);
    await user.sees("later.csv");
    return [stored, await user.tableRows("New year")];
  };
  const chromium = await User.start(t);
  await chromium.rate("towns.csv", districtsCsv());
  await chromium.sees("Never saved to a file");
  const file = await chromium.download("Save to a file", "My data.seawall");
  await chromium.sees(/Last saved to a file: \d\d:\d\d\.\n/);
  const expected = await predictions(chromium);
  assert.equal(expected[1].length, 20);
  await chromium.sees("It has changed since");

  const firefox = await User.start(t, "firefox");
  await firefox.click("Projects");
  await firefox.chooseFile("sent.seawall", file);
  await firefox.sees("Your work on towns.csv");
  assert.deepEqual(await predictions(firefox), expected);
});

test("a project file of each format version opens, and a newer one is refused", async (t) => {
  const user = await User.start(t);
  const versions = readdirSync(FIXTURES).filter((name) => name.startsWith("stored-v"));
  const files = versions.map((name) => readFileSync(new URL(`${name}/project.seawall`, FIXTURES)));
  const newer = unzipSync(files[0]);
  newer["capability/model"][4] = 200;
  await user.dropFile("newer.seawall", zipSync(newer));
  await user.sees(/newer\.seawall: A newer version of Seawall/, "[role=alert]");
  await user.dropFile("cut.seawall", files[0].subarray(0, 5000));
  await user.sees(/cut\.seawall: This is not a Seawall project file/, "[role=alert]");
  assert.deepEqual(await user.stored(), {});
  for (const file of files) {
    await user.dropFile("old.seawall", file);
    for (const [job, words] of [
      ["Capability", /of 16 districts/],
      ["Hazards", /60 places/],
      ["Maps", /of the events/],
      ["Plans", /12 recorded events/],
      ["Overview", /80 of 100 pays for 2/],
    ]) {
      await user.sees("Invented fixture");
      await user.click(job);
      await user.sees(words, "main");
    }
  }
});

for (const browser of ["chromium", "firefox"]) {
  test(`a large project outlives a deletion that is undone, in ${browser}`, async (t) => {
    const user = await User.start(t, browser);
    await user.click("Use my file");
    await user.chooseFile("large.csv", districtsCsv({ count: 6000, indicators: 20 }));
    await user.sees("Ready to rate 6,000");
    await user.saved();
    await user.click("Projects");
    await user.click("Delete My data");
    await user.click("Undo");
    await user.sees(/Saved.*\s+Open now/, "table");
    await user.openBrowser();
    await user.sees("Ready to rate 6,000");
  });
}
