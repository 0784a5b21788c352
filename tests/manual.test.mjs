import assert from "node:assert/strict";
import { test } from "node:test";
import { User } from "./support/user.mjs";

test("the manual opens inside the page, links to itself, and follows the language", async (t) => {
  const user = await User.start(t);
  await user.click("Manual");
  await user.sees("Rating districts", "article h1");
  await user.click("Tables");
  await user.sees(/What Seawall reads[^]*400 MB/, "article");
  await user.page.click("article a");
  await user.sees("susceptibility map", "article h1");
  await user.choose("Language", "zh-CN");
  await user.sees("易发性", "article h1");
  assert.deepEqual(
    user.requests.filter((url) => !/^(blob:|data:|file:.*seawall\.html)/.test(url)),
    [],
  );
});
