import assert from "node:assert/strict";
import { test } from "node:test";
import { CAPABILITY, districtsCsv, runScript } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

/** Names of methods, formats and columns of files, which Chinese keeps. */
const KEPT =
  /Seawall|English|Excel|Word|Ctrl|GeoTIFF|GeoJSON|[Ss]hapefile|Tomek|NearMiss|Brier|[Kk]appa|Friedman|Nemenyi|Adam|AdaGrad|AdaBoost|RUSBoost|RMSProp|ReLU|Sigmoid|tanh|EasyEnsemble|Borderline|[Bb]agging|[Ff]ocal|Lasso|seawall|ZIP|G-mean|\.\w+|\w+_\w+|\thazard$|^name$/gm;
const PLACES = [
  "overview",
  ...[
    "districts",
    "why",
    "next",
    "doubts",
    "years",
    "new-year",
    "reliability",
    "technical",
    "columns",
  ].map((tab) => `capability/${tab}`),
  ...["places", "alarms", "factors", "reliability", "compare", "notes", "columns"].map(
    (tab) => `hazard/${tab}`,
  ),
  ...["map", "classes", "districts", "columns"].map((tab) => `maps/${tab}`),
  ...["recommend", "events", "library", "evaluation", "method"].map((tab) => `plans/${tab}`),
  "overview",
  "lessons",
  ...["1A1", "2AAA1", "3AA1", "4AA1", "5AA1", "6A1", "7AA1"].map((code) => `lessons?code=${code}`),
];

test("a Chinese browser gets the page, the example and the reports in Chinese", async (t) => {
  const user = await User.start(t);
  await user.openTab(() =>
    Object.defineProperty(navigator, "languages", { value: ["zh-CN", "en"] }),
  );
  assert.equal(await user.page.evaluate(() => document.documentElement.lang), "zh-CN");
  const english = [];
  const note = (place, text) =>
    english.push(
      ...(text.replace(KEPT, "").match(/[A-Za-z][a-z]{3,}/g) ?? []).map(
        (word) => `${place}: ${word}`,
      ),
    );
  for (const place of PLACES) {
    await user.page.evaluate((place) => (location.hash = `#/example/${place}`), place);
    await user.until(async () => {
      await new Promise((resolve) => setTimeout(resolve, 150));
      return !document.querySelector("main .spinner, main progress, [aria-busy=true]");
    }, place);
    note(place, await user.text());
  }
  await user.page.evaluate(() => (location.hash = "#/example/capability/districts"));
  await user.sees("区县", ".verdict");
  const report = await user.inReport("保存报告", "seawall-capability-报告.html", (page) =>
    page.evaluate(() => document.body.innerText),
  );
  assert.match(report, /\d{4}年\d+月\d+日/);
  note("report", report);
  assert.deepEqual([...new Set(english)], []);
});

test("switching the language loses nothing, is remembered, and leaves scripts alone", async (t) => {
  const user = await User.start(t);
  const expected = await runScript(user.page, CAPABILITY);
  await user.dropFile("towns.csv", districtsCsv());
  await user.click("Rate districts");
  const verdict = await user.text(".verdict");
  await user.choose("Language", "zh-CN");
  await user.sees(/48 个区县/, ".verdict");
  assert.deepEqual(await runScript(user.page, CAPABILITY), expected);
  assert.match((await runScript(user.page, { ...CAPABILITY, unit: "x" })).message, /no column/);
  await user.choose("语言", "en");
  assert.equal(await user.sees("of 48 districts", ".verdict"), verdict);
  await user.choose("Language", "zh-CN");
  await user.openTab();
  await user.control("语言");
});
