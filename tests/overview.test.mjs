import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

const sheetsOfPaper = async (page) =>
  Buffer.from(await page.pdf({ preferCSSPageSize: true }))
    .toString("latin1")
    .match(/\/Type \/Page\b/g).length;

test("the example's results become a map, a shortlist and one-page briefings", async (t) => {
  const user = await User.start(t);
  await user.click("See the whole example");
  await user.sees(
    /Hazard \(weight 1\), People exposed \(weight 1\) and Capability gap[^]*of 3,000 pays/,
    ".verdict",
  );
  const rows = await user.tableRows("Priority list");
  await user.sees(rows[0][0], ".briefing");

  await user.page.click('.priority-map [data-row="2"]');
  const briefing = await user.sees(`${rows[2][0]}\n\nNumber 3 of`, ".briefing");
  assert.match(
    briefing,
    /Trend: [^]*lowers its rating[^]*Next steps[^]*people live there[^]*Landslide.*“/,
  );
  const count = Number(/Save (\d+) briefings/.exec(briefing)[1]);
  assert.equal(
    await user.inReport(`Save ${count} briefings`, "seawall-briefings.html", sheetsOfPaper),
    count,
  );

  await user.type("Weight: Hazard", "0");
  await user.type("Weight: People exposed", "0");
  await user.sees("combines: Capability gap (weight 1).");
  await user.sees(/^Saved/, ".save-status");
  await user.reload();
  await user.sees("combines: Capability gap (weight 1).");
  assert.equal((await user.tableRows("Priority list"))[0][4], "CCC");
});

test("the overview works with one job, joins the next by name, and asks about the rest", async (t) => {
  const user = await User.start(t);
  await user.rate("towns.csv", districtsCsv());
  await user.click("Overview");
  await user.sees(/first of 48 districts[^]*The hazard is not counted yet/, ".verdict");

  const name = (town) => (town === 5 ? "Tonw 5" : `TOWN ${town}`);
  const places = Array.from({ length: 960 }, (_, at) => {
    const [town, slope] = [1 + (at % 48), (at % 48) / 2 + ((at * 37) % 23)];
    return `${name(town)},${slope},${(at * 11) % 17},${Number(slope + ((at * 7) % 9) > 38)}`;
  });
  await user.click("Hazards");
  await user.chooseFile("sites.csv", ["District,slope,rain,landslide", ...places].join("\n"));
  await user.click("Build the model");
  await user.savedVerdict();
  await user.click("Overview");
  await user.sees(/Left unranked.*Town 5[^]*first of 47[^]*did not match \(1\)[^]*Tonw 5/);
  await user.choose("The district for Tonw 5", "Town 5");
  await user.sees(/first of 48[^]*did not match \(0\)/);

  const facts = Array.from(
    { length: 48 },
    (_, at) => `Town ${at + 1},${at === 46 ? 9e9 : 1000},40`,
  );
  await user.chooseFile("facts.csv", ["Name,Population,Cost", ...facts].join("\n"));
  await user.type("Budget", "100");
  await user.sees(/^[^]*Town 47, .* come first[^]*80 of 100 pays for 2/, ".verdict");
});
