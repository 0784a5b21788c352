import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

const PASSPHRASE = "tide gate 海堤";
const everything = async (user) => Object.values(await user.stored()).join();

for (const browser of ["chromium", "firefox"]) {
  test(`nothing is stored before the question, and a passphrase locks it, in ${browser}`, async (t) => {
    const user = await User.start(t, browser);
    await user.dropFile("towns.csv", districtsCsv());
    await user.click("Rate districts");
    const verdict = await user.text(".verdict");
    assert.deepEqual(await user.stored(), {});
    const choice = await user.control("With a passphrase");
    assert.ok(await choice.evaluate((radio) => radio.checked));
    await user.click("Confirm");
    await user.sees("Use at least 8 characters");
    await user.keep("With a passphrase", PASSPHRASE);
    await user.saved();
    assert.ok((await everything(user)).length > 10_000);
    assert.doesNotMatch(await everything(user), /Town 1|towns\.csv|Indicator/);

    await user.openBrowser();
    await user.type("Passphrase", "not the one");
    await user.click("Unlock");
    assert.doesNotMatch(await user.sees("not this project’s passphrase"), /towns\.csv/);
    await user.type("Passphrase", PASSPHRASE);
    await user.click("Unlock");
    await user.click("Continue");
    assert.equal(await user.savedVerdict(), verdict);
  });
}

test("the choice holds for new projects, and can be changed", async (t) => {
  const user = await User.start(t);
  await user.dropFile("towns.csv", districtsCsv());
  await user.keep("Do not keep it");
  await user.click("Projects");
  await user.click("Duplicate");
  assert.doesNotMatch(await user.sees(/\(copy\)[^]*Not kept in this browser/), /Keep this work/);
  assert.deepEqual(await user.stored(), {});
  for (const [choice, passphrase, isReadable] of [
    ["Without a passphrase", undefined, true],
    ["With a passphrase", PASSPHRASE, false],
  ]) {
    await user.click("Change how it is kept");
    await user.keep(choice, passphrase);
    await user.sees(/\(copy\)\s+Saved/, "table");
    assert.equal((await everything(user)).includes("Town 1"), isReadable);
  }
  await user.click("Change how it is kept");
  await user.keep("Do not keep it");
  await user.sees(/\(copy\)\s+Not saved/, "table");
  assert.deepEqual(await user.stored(), {});
});

test("the example never asks, and stores nothing of a user's file", async (t) => {
  const user = await User.start(t);
  await user.click("Hazards");
  await user.click("Try the example");
  await user.sees(/^Saved/, ".save-status");
  const csv = String(await user.download("Export to CSV", "invented-sites-risks.csv"));
  await user.click("New places");
  await user.chooseFile("private.csv", csv);
  assert.doesNotMatch(await user.sees(/private\.csv/), /Keep this work/);
  await user.sees(/^Saved/, ".save-status");
  assert.doesNotMatch(await everything(user), /private\.csv/);
});
