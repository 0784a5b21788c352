import assert from "node:assert/strict";
import { test } from "node:test";
import { runScript } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

/** Invented places, of which the steep ones sometimes slid. */
function sitesCsv(count, columns = 2) {
  let state = count;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const others = Array.from({ length: columns - 1 }, (_, number) => `Factor ${number + 1}`);
  const rows = Array.from({ length: count }, (_, site) => {
    const values = Array.from({ length: columns + 2 }, () => (random() * 40).toFixed(2));
    return [`S${site}`, ...values, random() < (values[2] / 40) ** 8 ? "Yes" : "No"];
  });
  return [["Site", "X", "Y", "Slope", ...others, "Landslide"], ...rows].join("\n");
}

async function buildModel(user) {
  await user.click("Hazards");
  await user.chooseFile("sites.csv", sitesCsv(600));
  await user.sees("Ready to model 600 places");
  await user.click("Build the model");
  return user.savedVerdict();
}

for (const browser of ["chromium", "firefox"]) {
  test(`an analyst builds a hazard model and scores new places, in ${browser}`, async (t) => {
    const user = await User.start(t, browser);
    const verdict = await buildModel(user);
    assert.match(verdict, /The riskiest tenth of places held [5-9] in 10 events[^]*unseen areas/);
    await user.sees(/Its factors take it from a typical/, "aside");

    await user.click("Alarms");
    const caught = async () =>
      Number((await user.sees("This threshold")).match(/catches (\d+)/)[1]);
    const before = await caught();
    await (await user.control("Raise an alarm above")).focus();
    await user.page.keyboard.press("End");
    await user.sees("with 0 false alarms");
    assert.ok((await caught()) < before);
    await user.click("Use Seawall’s threshold");

    await user.click("What matters");
    await user.sees("Slope matters most");
    await user.click("New places");
    await user.sees("It needs the columns");
    await user.chooseFile("new.csv", "Factor 1,Site,Slope\n5,Flat,2\n5,Cliff,39.5\n");
    await user.sees("1 of 2 places in new.csv raises an alarm");
    const scores = String(await user.download("Scores to CSV", "new-risks.csv"));
    assert.match(scores, /Flat,2,[\d.]+,Very low,No\s+5,Cliff,39.5,[\d.]+,(Very high|High),Yes/);

    await user.savedVerdict();
    await user.openBrowser();
    assert.equal(await user.savedVerdict(), verdict);
    await user.click("New places");
    await user.sees("1 of 2 places in new.csv");
  });
}

test("a comparison fills a leaderboard, and any row can become the model", async (t) => {
  const user = await User.start(t);
  await buildModel(user);
  await user.click("Compare");
  await user.click("Compare 25 combinations");
  await user.sees(/Choose what to compare[^]*1 to 10 of 25[^]*does best[^]*The Friedman test/);
  const [best] = await user.tableRows("Leaderboard");
  const [classifier, sampler] = best[0].split(/\n| · /);
  await user.click(`Use ${classifier} ${sampler}`);
  await user.sees("Find a place");
  await user.savedVerdict();
  await user.reload();
  await user.click("How reliable");
  await user.sees(`It is made of: ${classifier} (100%)`);
  await user.click("Compare");
  await user.sees("In use");

  await user.click("Resampling");
  await user.choose("Sampler", "random-under");
  await user.sees("of which 0 are new");
  const [quiet, events] = await user.tableRows("What a sampler removes and makes");
  assert.equal(quiet.at(-1), events.at(-1));
  const table = String(await user.download("Resampled table to CSV", "sites-random-under.csv"));
  assert.equal(table.trim().split("\n").length, 1 + 2 * events.at(-1));
});

test("searches and forests that are spread over workers give one result", async (t) => {
  const user = await User.start(t);
  const roles = { file: sitesCsv(5000, 24), label: "Landslide", positive: "Yes", ignore: ["Site"] };
  const model = { classifier: "extra-trees", sampler: "tomek", calibrate: false, validate: false };
  const replies = [];
  for (const cores of [1, 3]) {
    await user.openTab(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
    );
    replies.push([
      await runScript(user.page, { job: "resample", sampler: "smote-enn", ...roles }),
      await runScript(user.page, { job: "hazard", score: sitesCsv(50, 24), ...roles, ...model }),
    ]);
  }
  assert.deepEqual(replies[0], replies[1]);
  const [resampled, scored] = replies[0];
  assert.equal(
    resampled.kept.length + resampled.synthetic,
    resampled.counts.Yes + resampled.counts.No,
  );
  assert.equal(scored.probabilities.length, 50);
});
