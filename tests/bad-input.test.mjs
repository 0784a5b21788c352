import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

test("a wrong file says what to do and loses nothing", async (t) => {
  const user = await User.start(t);
  const verdict = await user.rate("towns.csv", districtsCsv());

  await user.dropFile("photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await user.sees(/photo\.png: This is not a table.*save it as/, "[role=alert]");

  await user.dropFile("shopping.csv", "item,price\nbread,2\nmilk,1\n");
  await user.sees(/One more step[^]*whether higher or lower is better/);
  await user.click("Learn from the official grades");
  await user.sees(/Choose the column that holds the official grades/, "[role=alert]");

  await user.dropFile("few.csv", districtsCsv({ count: 2 }));
  await user.sees("few.csv: ");
  await user.click("Learn from the official grades");
  await user.sees(/too few grades.*Add grades until/, "[role=alert]");

  await user.openBrowser();
  assert.equal(await user.savedVerdict(), verdict);
  await user.sees("These results are out of date");
  await user.click("Undo the changes");
  await user.click("Columns");
  await user.sees(/Ready to rate 48 districts[^]*towns\.csv: 192 rows/);
});

test("wrong guesses and open questions are settled in the page", async (t) => {
  const user = await User.start(t);
  const rows = districtsCsv().trim().split("\n");
  const people = rows.map((row, at) => `${row},${at ? `"${1 + (at % 9)},${100 + at}"` : "People"}`);
  await user.dropFile("towns.csv", people.join("\n"));
  await user.click("The decimal mark is a point (1,234.5)");
  await user.sees("4 indicators");
  assert.match((await user.tableRows("Indicators")).at(-1)[2], /^1,109 to 9,288$/);

  await user.choose("Year", "");
  await user.sees(/“Town 1” is in rows 2, 3, 4 and 5/, "[role=alert]");
  await user.choose("Year", "Year");
  await user.click("Indicator 2");
  await user.sees(/3 indicators[^]*Left out: “Indicator 2”/);
  await user.click("Reverse");
  await user.sees(/poor[^]*fair[^]*good/, ".grade-order");

  await user.click("Method and settings");
  await user.type("Code size", "0");
  await user.sees("It must be a whole number from 1 to 64");
  await user.click("As published");
  await user.type("Code size", "4");
  await user.click("Rate with these settings");
  await user.savedVerdict();
  await user.reload();
  await user.click("Technical");
  await user.sees("Recipe: As published");
  await user.click("Columns");
  await user.click("Method and settings");
  assert.equal(await user.value("Code size"), "4");
});

test("text from a file stays text", async (t) => {
  const user = await User.start(t);
  const name = "<img src=x onerror=alert(1)>";
  await user.rate("towns.csv", districtsCsv().replaceAll("Town 7,", `${name},`));
  await user.type("Find a district", "<img");
  await user.sees("1 to 1 of 1");
  await user.click(name);
  await user.sees(name, "aside h2");
  assert.equal(await user.page.$("img"), null);
});
