import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { User } from "./support/user.mjs";

const now = (user) => user.text(".now[aria-busy=false]");

test("every lesson steps, plays, pauses and resets, and stores nothing", async (t) => {
  const user = await User.start(t);
  await user.click("Lessons");
  await user.sees("Seven short experiments");
  const titles = await user.page.$$eval("main h2 a", (links) =>
    links.map((link) => link.innerText),
  );
  assert.equal(titles.length, 7);
  for (const title of titles) {
    await user.click(title);
    const first = await now(user);
    await user.click("Step");
    await user.sees("Step 1 of");
    assert.notEqual(await now(user), first, title);
    await user.click("Reset");
    await user.sees("Step 0 of");
    assert.equal(await now(user), first);
    await user.click("All lessons");
  }
  await user.click(titles[0]);
  await user.click("Play");
  await user.sees("Step 2 of");
  await user.click("Pause");
  const paused = await user.text(".step-count");
  await sleep(1500);
  assert.equal(await user.text(".step-count"), paused);
  assert.deepEqual(await user.stored(), {});
  assert.equal(await user.page.evaluate(() => localStorage.length), 0);
});

test("a link or a typed code shows the same thing in another browser", async (t) => {
  const teacher = await User.start(t);
  await teacher.click("Lessons");
  await teacher.click("2. Samplers in two dimensions");
  await teacher.choose("Sampler", "3");
  await teacher.type("Seed", "42");
  await teacher.sees("2DAA42", ".class-code");
  const stepped = async (user) => {
    await now(user);
    await user.click("Step");
    await user.sees("Step 1 of");
    return now(user);
  };
  const expected = await stepped(teacher);

  const student = await User.start(t, "firefox");
  await student.click("Lessons");
  await student.type("The code from the board", "9x");
  await student.click("Open the lesson");
  await student.sees("not a lesson’s code");
  await student.type("The code from the board", "2daa 42");
  await student.click("Open the lesson");
  assert.equal(await stepped(student), expected);

  await teacher.click("Reset");
  await teacher.page.click("canvas");
  await teacher.sees("and 11 with one");
  await student.openTab(undefined, await teacher.page.evaluate(() => location.href));
  assert.equal(await now(student), await now(teacher));
});
