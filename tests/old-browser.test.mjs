import { test } from "node:test";
import { PAGE_URL } from "./support/launch.mjs";
import { User } from "./support/user.mjs";

test("a browser that is too old gets a sentence and not a blank page", async (t) => {
  const user = await User.start(t);
  user.page = await user.browser.newPage();
  await user.page.evaluateOnNewDocument(() => delete window.DecompressionStream);
  await user.page.goto(PAGE_URL);
  await user.sees("Seawall cannot start in this browser");
});
