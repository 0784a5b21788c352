import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

for (const browser of ["chromium", "firefox"]) {
  test(`an officer rates districts offline and finds them again, in ${browser}`, async (t) => {
    const user = await User.start(t, browser);
    await user.click("Use my file");
    await user.chooseFile("towns.csv", districtsCsv());
    await user.sees("Ready to rate 48 districts");
    for (const [label, column] of Object.entries({
      District: "District",
      "Official grade": "Grade",
    })) {
      assert.equal(await user.value(label), column);
    }
    assert.match(await user.text(".grade-order"), /good.*fair.*poor/s);

    await user.click("Rate districts");
    const verdict = await user.savedVerdict();
    assert.match(verdict, /\d+ of 48 districts are below grade fair in 2024/);
    assert.match(verdict, /Most common grade.*Same as last time/s);
    const ratings = await user.tableRows("Districts");
    assert.equal(ratings[0][1], "poor");

    const csv = String(await user.download("Export to CSV", "towns-ratings.csv"));
    assert.equal(csv.trim().split("\n").length, 1 + 48 * 4);
    assert.ok(csv.includes(`${ratings[0][0]},2024,,poor,`));
    const workbook = unzipSync(await user.download("Export to Excel", "towns-ratings.xlsx"));
    assert.match(strFromU8(workbook["xl/sharedStrings.xml"]), /Town 48/);

    const titles = {
      "By year": /The share below fair/,
      "How reliable": /within one grade/,
      Technical: /mean AUC/,
    };
    for (const [tab, title] of Object.entries(titles)) {
      await user.click(tab);
      await user.sees(title);
      await user.until(() =>
        [...document.querySelectorAll("canvas")].every((canvas) => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return new Set(new Uint32Array(data.buffer)).size > 20;
        }),
      );
    }

    await user.openBrowser();
    assert.equal(await user.savedVerdict(), verdict);
    assert.deepEqual(await user.tableRows("Districts"), ratings);
    await user.click("Columns");
    await user.sees("Ready to rate 48 districts");

    assert.ok(user.requests.length > 0);
    const outside = user.requests.filter((url) => !/^(blob:|data:|file:.*seawall\.html)/.test(url));
    assert.deepEqual(outside, []);
  });
}
