import assert from "node:assert/strict";
import { test } from "node:test";
import { CAPABILITY, runScript } from "./support/districts.mjs";
import { User } from "./support/user.mjs";

test("window.seawall answers with plain data, refuses with errors, and stores nothing", async (t) => {
  const user = await User.start(t);
  const run = (request) => runScript(user.page, request);
  const file = "town,boats,seen\nAsh,3,2024-03-04\nElm,NA,\n";
  const [table, rating] = await Promise.all([run({ job: "read-table", file }), run(CAPABILITY)]);

  assert.deepEqual(
    table.columns.map((column) => column.kind),
    ["text", "number", "date"],
  );
  assert.deepEqual(table.rows, [
    ["Ash", 3, "2024-03-04"],
    ["Elm", null, null],
  ]);
  assert.match(table.notes[0], /read as a gap/);

  assert.deepEqual(Object.keys(rating.ratings[0]), ["unit", "period", "grade", "probabilities"]);
  assert.ok(rating.validation.auc > 0.8 && rating.validation.most_common.kappa < 0.1);

  const refusals = [
    [{ ...CAPABILITY, unit: "County" }, /file\.csv: There is no column “County”/],
    [{ job: "capability", file }, /not valid.*unit/],
    [{ job: "forecast" }, /not valid.*forecast.*read-table/],
  ];
  for (const [request, message] of refusals) {
    const refusal = await run(request);
    assert.ok(refusal.isError);
    assert.match(refusal.message, message);
  }

  await user.reload();
  assert.doesNotMatch(await user.sees("Try the example"), /Your work/);
});
