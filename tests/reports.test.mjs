import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

/** Saves a job's report and opens it. It must need no other file, and fit the width of A4. */
async function readReport(user, job) {
  const report = await user.inReport(
    "Save a report",
    `seawall-${job}-report.html`,
    async (page) => {
      await page.setViewport({ width: 680, height: 1000 });
      await page.emulateMediaType("print");
      return page.evaluate(() => ({
        text: document.body.innerText,
        width: document.documentElement.scrollWidth,
        tags: [...new Set([...document.body.querySelectorAll("*")].map((node) => node.localName))],
        sources: [...document.querySelectorAll("[src], [href]")].map(
          (node) => node.src ?? node.href,
        ),
      }));
    },
  );
  assert.ok(report.sources.every((source) => source.startsWith("data:")));
  assert.ok(report.width <= 680, `${job} is ${report.width} px wide`);
  assert.ok(report.tags.includes("svg") && report.tags.includes("table"));
  assert.match(report.text, /Data notes[^]*Method[^]*Settings[^]*Seed: 0[^]*Limits/);
  assert.doesNotMatch(report.text, /\[\[|\{\$/);
  return report;
}

test("every job of the example has a report, and one workbook holds them all", async (t) => {
  const user = await User.start(t);
  await user.click("Try the example");
  const jobs = { capability: "Capability", hazard: "Hazards", maps: "Maps", plans: "Plans" };
  for (const [job, link] of Object.entries(jobs)) {
    if (job !== "capability") {
      await user.click(link);
      await user.click(job === "plans" ? link : "Try the example");
    }
    const headline = await user.text(".verdict h2");
    const { text } = await readReport(user, job);
    assert.ok(text.includes(headline) && text.includes("Invented data"), text);
  }
  await user.click("Overview");
  const workbook = unzipSync(
    await user.download("All results in Excel", "Example region-results.xlsx"),
  );
  const sheets = strFromU8(workbook["xl/workbook.xml"]);
  for (const link of Object.values(jobs)) assert.match(sheets, new RegExp(`name="${link} - `));
});

test("a user's text stays text in a report, from the model and from the index", async (t) => {
  const user = await User.start(t);
  const name = "</text><script>alert(1)</script>";
  for (const count of [48, 12]) {
    await user.dropFile(
      `<i>${count}.csv`,
      districtsCsv({ count }).replaceAll("Town 7,", `${name},`),
    );
    await user.sees(`<i>${count}.csv: `);
    if (count === 12) await user.click("All: higher is better");
    await user.click("Rate districts");
    await user.sees(new RegExp(`of ${count}`), ".verdict");
    const { text, tags } = await readReport(user, "capability");
    assert.ok(text.includes(name) && text.includes(`<i>${count}.csv`));
    assert.ok(!tags.includes("script") && !tags.includes("i"));
  }
});
