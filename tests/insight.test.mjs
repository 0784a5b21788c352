import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

const TOWNS = "Town,Drills,Delay\nAsh,1,40\nBirch,4,30\nCedar,6,25\nElm,9,10\nFir,3,35\n";

test("a table with no grades gets an index once its directions are given", async (t) => {
  const user = await User.start(t);
  await user.dropFile("towns.csv", TOWNS);
  await user.sees("One more step");
  await user.click("All: higher is better");
  await user.sees("Ready to score 5");
  await user.choose("Delay: Direction", "lower-is-better");
  await user.sees("Best: Elm and Cedar. Worst: Ash and Fir.");
  await user.click("All changeable");
  await user.sees("Ready to score 5", '.ready[aria-busy="false"]');
  await user.click("Rate districts");
  assert.match(await user.savedVerdict(), /Ash and Fir score lowest of 5/);
  const [worst] = await user.tableRows("Districts");
  assert.deepEqual(worst.slice(0, 3), ["Ash", "0.0", "5"]);
  await user.click("What next?");
  await user.click("Try way 1");
  await user.sees(/rank [1-4]/, ".outcome");
  assert.match(String(await user.download("Export to CSV", "towns-ratings.csv")), /Elm,10,1/);
});

test("a district is explained and lifted, and a new year is rated", async (t) => {
  const user = await User.start(t);
  await user.click("Try the example");
  await user.sees("Find a district");
  const name = await user.text("aside h2");
  await user.click("Why?");
  await user.sees(/From a typical[^]*moves the ratings most/);
  await user.download("Export the reasons", "invented-districts-reasons.xlsx");
  await user.click("Districts");
  await user.click("What next?");
  const before = await user.sees("rating:", ".outcome");
  const chosen = await user.control("District");
  assert.equal(await chosen.evaluate((select) => select.selectedOptions[0].text), name);
  await user.click("Try way 1");
  await user.until((before) => document.querySelector(".outcome").innerText !== before, {}, before);

  await user.click("Data");
  const lines = String(await user.download("Download", "invented-districts.csv")).split("\n");
  const next = lines.filter((line, at) => at === 0 || line.includes(",2026,"));
  await user.click("Results");
  await user.click("New year");
  await user.chooseFile("next.csv", next.join("\n").replaceAll(",2026,", ",2027,"));
  await user.sees(/\d+ down, \d+ up, \d+ the same/);
});

test("a new year is kept with the user's own project", async (t) => {
  const user = await User.start(t);
  await user.rate("towns.csv", districtsCsv());
  await user.click("New year");
  await user.chooseFile("next.csv", districtsCsv({ years: 5 }).replace(/^.*,202[1-4],.*\n/gm, ""));
  await user.sees("From next.csv");
  await user.savedVerdict();
  await user.reload();
  await user.sees("From next.csv");
});

test("one district is scored in a form, and graded only against checked goalposts", async (t) => {
  const user = await User.start(t);
  await user.click("Capability");
  await user.click("No table? Score one district");
  await user.type("Weather radar coverage (%): Value", "86");
  assert.doesNotMatch(await user.sees("Score: 8.0 of 10", ".sticky h3"), /AAA/);
  await user.click("I have checked the goalposts: give grades from CCC to AAA");
  await user.sees("AAA", ".sticky h3");
});
