// The two workbooks as their publishers made them. `cargo xtask eval` names their folder.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { User } from "../support/user.mjs";

const real = (name) => [join(process.env.SEAWALL_DATA, name)];

test("the USGS workbook gives an honest hazard model", async (t) => {
  const user = await User.start(t);
  await user.click("Hazards");
  await user.chooseFiles(real("hazard/usgs-debris-flows-as-published.xlsx"));
  const text = await user.sees("Ready to model 1,550 places");
  assert.equal(await user.value("Sheet"), "Appendix1_ModelData");
  assert.equal(await user.value("Event column"), "Response");
  assert.match(text, /3 UTM zones/);
  const intensity = (await user.tableRows("Factors")).find(([name]) => name === "Peak_I15_mm/h");
  assert.ok(intensity[1] === "Number" && intensity[3] !== "None", intensity.join());
  await user.click("Build the model");
  const aucs = [...(await user.text(".verdict")).matchAll(/AUC[^\d]*(\d\.\d\d)/g)].map(
    (match) => match[1],
  );
  t.diagnostic(`AUC ${aucs}`);
  assert.ok(aucs[0] > 0.65 && aucs[0] < 0.85, aucs.join());
});

test("the WorldRiskIndex workbook becomes a panel with Somalia among the worst", async (t) => {
  const user = await User.start(t);
  await user.click("Use my file");
  await user.chooseFiles(real("capability/worldriskindex-as-published.xlsx"));
  await user.sees(/One more step[^]*4,632 rows/);
  for (let number = 1; number <= 7; number++) {
    await user.type("Find an indicator", `CI_0${number}`);
    await user.click("All: lower is better");
  }
  await user.click("Leave out the rest");
  await user.sees(/Ready to score 193/);
  await user.click("Rate districts");
  assert.match(await user.text(".verdict h2"), /Somalia/);
});
