import assert from "node:assert/strict";
import { test } from "node:test";
import { districtsCsv } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

test("cells are pasted, corrected and added to, and each change can be undone", async (t) => {
  const user = await User.start(t);
  const cells = districtsCsv()
    .replace(/(Town 3,2022,\w+),[^,]*/, "$1,l.5")
    .replaceAll(",", "\t");
  await user.click("Use my file");
  await user.control("Choose a file");
  await user.paste(cells.replaceAll("\n", "\r\n"));
  await user.sees(/Ready to rate 48 districts[^]*192 rows[^]*“l\.5”/);

  await user.click("Correct cells");
  await user.type("Find a row by its number or text", "l.5");
  await user.sees("1 to 1 of 1");
  await user.type("Indicator 1, row 11", "99");
  assert.doesNotMatch(await user.sees("1 correction was made in Seawall, in row 11"), /“l\.5”/);
  assert.match((await user.tableRows("Indicators"))[3][2], /to 99$/);

  await user.click("Add a year");
  assert.equal(await user.value("Year of the new rows"), "2025");
  await user.paste("Indicator 1\tDistrict\tIndicator 2\n2,5\tTown 1\t1,25\n0,5\tTown 2\t2\n");
  await user.sees(
    /194 rows[^]*2 rows from Pasted cells\.txt were added[^]*“Grade” and “Indicator 3”/,
  );
  await user.saved();

  await user.reload();
  await user.sees("194 rows");
  await user.dropFile("other.csv", districtsCsv({ count: 32 }));
  await user.sees("are set aside");
  await user.saved();
  await user.reload();
  await user.click("Go back to them");
  await user.click("Take out the rows of Pasted cells.txt");
  await user.click("Undo the correction in row 11");
  await user.sees(/192 rows[^]*“l\.5”/);
});
