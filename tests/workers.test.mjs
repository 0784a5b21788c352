import assert from "node:assert/strict";
import { test } from "node:test";
import { CAPABILITY, districtsCsv, runScript } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

/** Starts a rating that would run for minutes. */
async function startLongRating(user) {
  await user.click("Columns");
  await user.click("Method and settings");
  await user.type("Hidden layers", "256, 256");
  await user.type("Classifier epochs", "5000");
  await user.click("Rate with these settings");
  await user.sees("The classifier’s error went from");
}

test("a rating draws its curves, outlives a change of page, and can be cancelled", async (t) => {
  const user = await User.start(t);
  const verdict = await user.rate("towns.csv", districtsCsv());
  await startLongRating(user);
  await user.click("Overview");
  await user.click("Capability");
  await user.click("Cancel");
  await user.sees("Nothing has been lost");
  assert.equal(await user.savedVerdict(), verdict);
  assert.equal((await runScript(user.page, CAPABILITY)).ratings.length, 192);
});

test("a worker that crashes is reported and replaced", async (t) => {
  const user = await User.start(t);
  const expected = await runScript(user.page, CAPABILITY);
  const ruin = () => {
    MessagePort.prototype.postMessage = () => {
      throw new Error("out of memory");
    };
  };
  await Promise.all(user.page.workers().map((worker) => worker.evaluate(ruin)));
  assert.match((await runScript(user.page, CAPABILITY)).message, /stopped unexpectedly/);
  assert.deepEqual(await runScript(user.page, CAPABILITY), expected);
  user.errors = user.errors.filter((error) => !error.includes("out of memory"));
});

test("the result is the same for any number of workers, and in Firefox", async (t) => {
  const user = await User.start(t);
  const replies = [];
  for (const cores of [1, 3]) {
    await user.openTab(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
    );
    replies.push(await runScript(user.page, CAPABILITY));
  }
  assert.equal(replies[0].ratings.length, 192);
  assert.deepEqual(replies[1], replies[0]);
  assert.deepEqual(await runScript((await User.start(t, "firefox")).page, CAPABILITY), replies[0]);
});
