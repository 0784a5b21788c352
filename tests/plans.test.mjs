import assert from "node:assert/strict";
import { test } from "node:test";
import { User } from "./support/user.mjs";

const EVENTS = `event_id,hazard,houses_flooded,pumps,plans_used
a,Flood,400,3,Our flood plan = 9
b,Flood,900,5,Our flood plan = 8; Shelter and relief
c,Drought,,1,drought = 7
`;

const ranking = (user) =>
  user.page.$$eval(".ranking h3", (names) => names.map((name) => name.innerText));

async function openPlans(t, browser) {
  const user = await User.start(t, browser);
  await user.click("Describe my event");
  await user.sees("Choose a hazard to begin");
  return user;
}

for (const browser of ["chromium", "firefox"]) {
  test(`a new office gets plans from a forecast, and learns from its record, in ${browser}`, async (t) => {
    const user = await openPlans(t, browser);
    await user.choose("Hazard", "typhoon");
    await user.choose("Warning level", "blue");
    await user.sees(/Start with “Typhoon readiness”[^]*tags alone/, ".verdict");
    await user.choose("Warning level", "red");
    await user.type("Highest sustained wind (m/s)", "45");
    await user.type("Damage report", "Many people trapped, no deaths");
    await user.sees(/heavy[^]*Deaths: none/, ".keywords");
    await user.sees("Start with “Typhoon landfall”", ".verdict");

    await user.click("Record what was used");
    await user.choose("Add a plan", "search-and-rescue");
    await user.choose("Score of Search and rescue", "10");
    await user.click("Save the event");
    await user.sees("1 past event");
    await user.click("Find similar");
    await user.sees("Used in 1 of 1 similar events, with a mean score of 10.0");
    const before = await ranking(user);
    await user.saved();
    await user.reload();
    await user.sees("Used in 1 of 1");
    assert.deepEqual(await ranking(user), before);
  });
}

test("events are imported, deleted and restored, and a broken file changes nothing", async (t) => {
  const user = await openPlans(t);
  await user.dropFile("events.csv", EVENTS);
  await user.sees("does not know “pumps”");
  assert.equal(await user.value("What houses_flooded becomes"), "property:houses_flooded");
  await user.choose("What pumps becomes", "ignored");
  await user.until(() => !document.body.innerText.includes("does not know"));
  await user.click("Import");
  await user.sees("3 past events");
  await user.click("Delete");
  await user.sees("2 past events");
  await user.click("Undo");
  await user.sees("3 past events");

  await user.dropFile("bad.csv", "event_id,plans_used\nz,fog = 40");
  await user.sees("bad.csv: Row 2, column “plans_used”");
  await user.click("Cancel");
  await user.sees("3 past events");
  const saved = String(await user.download("Export to CSV", "seawall-events.csv"));
  assert.match(saved, /b,,,,,Our flood plan = 8; shelter-and-relief,,Flood,900\r\n/);

  await user.click("Recommend");
  await user.choose("Hazard", "flood");
  await user.sees("Start with “Our flood plan”");
  await user.click("a");
  await user.sees("Side by side with “a”");
});

test("a draft is edited and saved as Word, and comes back as an own plan that ranks first", async (t) => {
  const user = await openPlans(t);
  await user.choose("Hazard", "fog");
  await user.click("In the draft");
  await user.click("Draft");
  await user.type("Name", "Fog <b>plan");
  await user.type("Heading", "Our warnings");
  const saved = await user.download("Save as Word", "Fog _b_plan.docx");
  await user.page.emulateMediaType("print");
  await user.sees(/^Fog <b>plan[^]*model-written[^]*Our warnings/, "main");
  await user.page.emulateMediaType("screen");

  await user.dropFile("fog.docx", saved);
  await user.sees("Check the suggested tags");
  assert.equal(await user.value("Topic"), "warning");
  await user.click("Confirm and add");
  await user.sees("Your own");
  await user.click("Recommend");
  await user.sees("Start with “Fog <b>plan”");
});

test("judgements and thesauri are edited, and a broken ontology leaves them in use", async (t) => {
  const user = await openPlans(t);
  await user.click("Method and settings");
  await user.choose("Background against Weather", "9");
  await user.choose("Weather against People", "9");
  await user.choose("Background against People", String(1 / 9));
  await user.sees(/contradict each other[^]*fits worst/);

  await user.type("Try a sentence", "a quagmire");
  await user.sees("No keyword recognised");
  await user.type("Low-lying area: English", "quagmire");
  await user.sees("Low-lying area", ".keywords");
  const saved = await user.download("Export the ontology", "seawall-ontology.xlsx");

  await user.chooseFile("broken.xlsx", saved.subarray(0, 3000));
  await user.sees("broken.xlsx: This is not a workbook");
  await user.sees("Low-lying area", ".keywords");
  await user.click("Return to the bundled one");
  await user.sees("No keyword recognised");
  await user.chooseFile("ours.xlsx", saved);
  await user.sees(/contradict each other[^]*its own edited ontology/);
});

test("the example's events never enter the user's own project", async (t) => {
  const user = await openPlans(t);
  await user.choose("Project", "example");
  await user.sees("300 recorded events");
  await user.dropFile("events.csv", EVENTS);
  await user.click("Import");
  await user.sees(/^3 past events/, ".card-head");
  const shown = await user.control("Project");
  assert.equal(await shown.evaluate((select) => select.selectedOptions[0].text), "My data");
});
