import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

test("every job can be finished with the keyboard alone", async (t) => {
  const user = await User.start(t);
  const choose = async (name, content) => {
    writeFileSync(join(user.folder, name), content);
    const [chooser] = await Promise.all([
      user.page.waitForFileChooser(),
      user.press("Choose a file", "Space"),
    ]);
    await chooser.accept([join(user.folder, name)]);
  };
  await user.press("Use my file");
  await choose("towns.csv", districtsCsv());
  await user.press("With a passphrase", "ArrowDown");
  await user.press("Confirm");
  await user.press("Rate districts");
  await user.sees(/^Saved/, ".save-status");
  await user.sees("of 48 districts", ".verdict");

  const cells = Array.from({ length: 900 }, (_, at) => ({
    x: at % 30,
    y: Math.floor(at / 30),
    rain: (at * 37) % 101,
  }));
  const isEvent = ({ x, y, rain }) => rain > 80 && (x + y) % 3 > 0;
  await user.press("Hazards");
  await choose(
    "sites.csv",
    ["rain,landslide", ...cells.map((cell) => `${cell.rain},${Number(isEvent(cell))}`)].join("\n"),
  );
  await user.press("Build the model");
  await user.sees("riskiest tenth", ".verdict");

  await user.press("Maps");
  await choose(
    "rain.asc",
    `ncols 30\nnrows 30\nxllcorner 500000\nyllcorner 3000000\ncellsize 100\n${cells.map(({ rain }) => rain).join(" ")}`,
  );
  await user.sees("What rain is");
  await choose(
    "slides.csv",
    [
      "x,y",
      ...cells.filter(isEvent).map(({ x, y }) => `${500050 + 100 * x},${3002950 - 100 * y}`),
    ].join("\n"),
  );
  await user.press("Make the map");
  await user.sees("of the events", ".verdict");

  await user.press("Plans");
  await user.press("Hazard", "T");
  await user.press("In the draft", "Space");
  await user.press("Draft");
  await user.press("Save as Word");
  const hasDraft = () =>
    readdirSync(join(user.folder, "saved")).some((name) => name.endsWith(".docx"));
  for (let tries = 0; !hasDraft(); tries++) {
    assert.ok(tries < 600, "the draft was never saved");
    await sleep(50);
  }
});
