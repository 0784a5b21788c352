import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { User } from "./support/user.mjs";

/** A control to click, and words that show the screen behind it has come. */
const SCREENS = [
  ["Overview", "Use my file"],
  ["Try the example", "Find a district"],
  ["Why", /From a typical[^]*moves the ratings most/],
  ["What next", "rating:"],
  ["Doubts", "a second look"],
  ["New year", "without training again"],
  ["Compare", "Run the comparisons"],
  ["By year", "The share below"],
  ["How reliable", "Agreement"],
  ["Technical", "mean AUC"],
  ["Data", "Drop your spreadsheet"],
  ["No table? Score one district", "Scores 10 at"],
  ["Columns", "Ready to rate"],
  ["Correct cells", "1 to 10 of 960"],
  ["Method and settings", "Code size"],
  ["Add up a weighted index", "Ready to score"],
  ["Rate districts", "Weakest"],
  ["Weights", "How the score is made"],
  ["Hazards", "Drop your spreadsheet"],
  ["Try the example", "Its factors take it"],
  ["Alarms", "events caught"],
  ["What matters", "matters most"],
  ["How reliable", "Brier"],
  ["New places", "It needs the columns"],
  ["Resampling", "are new"],
  ["Compare", "Choose what to compare"],
  ["None of the Samplers", "Compare 0"],
  ["Tomek links", "Compare 5"],
  ["Compare 5 combinations", /Choose what to compare[^]*1 to 5 of 5/],
  ["Columns", "Ready to model"],
  ["Maps", "What a map needs"],
  ["Try the example", "Click a cell"],
  ["Classes", "Success rate"],
  ["Districts", "Expected events"],
  ["Compare", "second model"],
  ["Make the second map", "the same class"],
  ["Layers", "Ready to map"],
  ["Plans", "Start with"],
  ["Similar events", "Side by side"],
  ["Weights", "The weights in use"],
  ["Sections", "Always needed"],
  ["Draft with all of these", "Save as Word"],
  ["Past events", "300 past events"],
  ["Edit", "how they served"],
  ["Plan library", "Countdown to gales"],
  ["Adapt as our own", "Starts at warning level"],
  ["How reliable", "first five plans"],
  ["Method and settings", "consistency ratio"],
  ["Overview", "Plans for its main hazards"],
  ["Lessons", "Seven short experiments"],
  ["2. Samplers in two dimensions", "rows with no event"],
  ["All lessons", "Seven short experiments"],
  ["4. Three losses and a few wrong labels", "After 8 epochs"],
  ["Manual", "Rating districts"],
  ["Scripting", "window.seawall"],
  ["Projects", "Leave nothing behind"],
  ["Erase everything", "cannot be undone"],
  ["Plans", "The event"],
  ["Plan library", "Countdown to gales"],
  ["Delete", "Keep this work in the browser?"],
];

for (const [theme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`every screen passes axe and fits ${width} px, in the ${theme} theme`, async (t) => {
    const user = await User.start(t);
    await user.page.setViewport({ width, height: 800 });
    await user.choose("Colours", theme);
    await user.page.evaluate(axe.source);
    for (const [control, words] of SCREENS) {
      await user.click(control);
      await user.sees(words);
      const { violations } = await user.page.evaluate(() => window.axe.run());
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(faults, [], control);
      const overflow = await user.page.evaluate(
        () => document.documentElement.scrollWidth - innerWidth,
      );
      assert.ok(overflow <= 0, `${control} is ${overflow} px too wide`);
    }
  });
}
