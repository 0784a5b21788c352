import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { PAGE_URL } from "./support/launch.mjs";
import { User } from "./support/user.mjs";

for (const browser of ["chromium", "firefox"]) {
  test(`the page works from a sub-path and hands out a clean copy, in ${browser}`, async (t) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(PAGE_URL)));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());

    const user = await User.start(t, browser);
    await user.openTab(undefined, `http://127.0.0.1:${server.address().port}/county/tools/`);
    const verdict = await user.rate("towns.csv", districtsCsv());
    assert.equal(await user.page.evaluate(() => navigator.serviceWorker?.controller ?? null), null);
    await user.click("Projects");
    const copy = String(await user.download("Save a copy of Seawall", "seawall.html"));
    assert.deepEqual(asked, ["/county/tools/"]);
    assert.doesNotMatch(copy, /towns\.csv|<main/);

    await user.openTab(undefined, `file://${user.folder}/saved/seawall.html`);
    assert.equal(await user.rate("towns.csv", districtsCsv()), verdict);
  });
}
