import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

test("the example takes one click, and leaves the user's own work alone", async (t) => {
  const user = await User.start(t);
  const own = await user.rate("towns.csv", districtsCsv());
  await user.click("Overview");
  await user.click("Try the example");
  await user.sees(/Invented data[^]*of 120 districts/);
  await user.choose("Project", "own");
  await user.sees("of 48 districts");
  assert.equal(await user.savedVerdict(), own);
});

test("the table sorts and filters, and the address keeps the place", async (t) => {
  const user = await User.start(t);
  const low = Number((await user.rate("towns.csv", districtsCsv())).match(/(\d+) of 48/)[1]);
  await user.click("Model’s rating");
  assert.equal((await user.tableRows("Districts"))[0][1], "good");
  await user.choose("Show", "low");
  await user.sees(new RegExp(`1 to \\d+ of ${low}\\b`));

  const name = (await user.tableRows("Districts"))[3][0];
  await user.click(name);
  await user.reload();
  assert.equal(await user.text("aside h2"), name);
  await user.click("How reliable");
  await user.sees("Agreement (kappa)");
  await user.page.goBack();
  assert.equal(await user.text("aside h2"), name);
});

test("a chart shows values on hover and as a table, and saves as a picture", async (t) => {
  const user = await User.start(t);
  await user.rate("towns.csv", districtsCsv());
  await user.click("By year");
  await user.sees("The share below");
  assert.match(String(await user.download("Save SVG", "seawall-chart.svg")), /^<svg.*2024/s);
  assert.equal(
    String((await user.download("Save PNG", "seawall-chart.png")).subarray(1, 4)),
    "PNG",
  );
  const { x, y, width, height } = await (await user.page.$("canvas")).boundingBox();
  await user.page.mouse.move(x + width * 0.88, y + height / 2);
  await user.sees("Period: 2024", ".tooltip");
  await user.click("Show as a table");
  await user.sees(/poor\s+2024/, "figure table");
});
