import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { User } from "./support/user.mjs";

const fixture = (name) => join(import.meta.dirname, "../crates/engine/tests/fixtures/gdal", name);
const gdal = (program, ...words) => String(execFileSync(program, words));
const describe = (path) => JSON.parse(gdal("gdalinfo", "-json", "-proj4", "-mm", path));

/** Landslides on the hill's steepest cells, as GDAL finds them. */
function inventory(user) {
  const cells = gdal("gdal_translate", "-q", "-of", "XYZ", fixture("slope.tif"), "/vsistdout/");
  const steep = cells
    .split("\n")
    .map((line) => line.split(" ").map(Number))
    .filter(([, , slope], at) => slope > 21 && at % 2 === 0);
  const path = join(user.folder, "slides.csv");
  writeFileSync(path, ["x,y", ...steep.map(([x, y]) => `${x},${y}`)].join("\n"));
  return path;
}

async function makeMap(t, names, browser) {
  const user = await User.start(t, browser);
  await user.click("Maps");
  await user.chooseFiles([...names.map(fixture), inventory(user)]);
  await user.click("Make the map");
  await user.savedVerdict();
  return user;
}

for (const browser of ["chromium", "firefox"]) {
  test(`three steps give a map that GDAL puts in the right place, in ${browser}`, async (t) => {
    const user = await makeMap(t, ["hill.tif", "lines.zip"], browser);
    await user.download("Probabilities (GeoTIFF)", "seawall-probabilities.tif");
    await user.download("Classes (GeoTIFF)", "seawall-classes.tif");
    const [probabilities, classes] = ["probabilities", "classes"].map((name) =>
      describe(join(user.folder, "saved", `seawall-${name}.tif`)),
    );
    for (const saved of [probabilities, classes]) {
      assert.deepEqual(saved.geoTransform, [712000, 30, 0, 9557630, 0, -30]);
      assert.match(saved.coordinateSystem.wkt, /ID\["EPSG",32717\]\]$/);
    }
    const [[chance], [grade]] = [probabilities.bands, classes.bands];
    assert.deepEqual(
      [chance.type, chance.noDataValue, chance.computedMin >= 0],
      ["Float32", -9999, true],
    );
    assert.deepEqual(
      [grade.noDataValue, grade.computedMin, grade.computedMax, grade.colorInterpretation],
      [0, 1, 5, "Palette"],
    );
    const hole = gdal("gdallocationinfo", "-valonly", probabilities.description, "30", "4");
    assert.equal(Number(hole), -9999);
    assert.equal(
      String((await user.download("This view (PNG)", "seawall-map.png")).subarray(1, 4)),
      "PNG",
    );
  });
}

test("a projection from a .prj file reaches the exported map", async (t) => {
  const user = await User.start(t);
  await user.click("Maps");
  const events = join(user.folder, "slides.geojson");
  const columns = ["-oo", "X_POSSIBLE_NAMES=x", "-oo", "Y_POSSIBLE_NAMES=y"];
  gdal("ogr2ogr", ...columns, "-a_srs", "EPSG:32717", events, inventory(user));
  await user.chooseFiles([fixture("lambert.asc"), fixture("lambert.prj"), events]);
  await user.click("Make the map");
  await user.download("Probabilities (GeoTIFF)", "seawall-probabilities.tif");
  const [saved, given] = [
    join(user.folder, "saved/seawall-probabilities.tif"),
    fixture("lambert.asc"),
  ].map(describe);
  assert.equal(saved.coordinateSystem.proj4, given.coordinateSystem.proj4);
  saved.geoTransform.forEach((value, at) =>
    assert.ok(Math.abs(value - given.geoTransform[at]) < 1e-6),
  );
});

test("a cell is explained by keyboard, breaks change the map, and all of it is kept", async (t) => {
  const user = await makeMap(t, ["hill.tif"]);
  await user.page.focus(".map canvas");
  for (const key of ["+", "ArrowLeft", "Enter"]) await user.page.keyboard.press(key);
  await user.sees(/times the average[^]*Its factors take it/);
  await user.click("Classes");
  await user.choose("Set the breaks", "own");
  await user.type("Very high from (%)", "0.0000001");
  await user.sees("must begin above the one before");
  await user.choose("Set the breaks", "events");
  await user.sees(/hold 7\d% of the events/, ".verdict");
  await user.click("Compare");
  await user.chooseFiles([fixture("slope.tif")]);
  await user.sees("the same class", "main");
  // The text holds the save status too, so it is read once that has settled.
  await user.saved();
  const agreement = await user.text("main");
  await user.reload();
  assert.equal(await user.sees("the same class", "main"), agreement);
});

test("a bad grid is refused, and a change of layers leaves the map standing", async (t) => {
  const user = await makeMap(t, ["hill.tif"]);
  const verdict = await user.text(".verdict");
  await user.click("Layers");
  await user.chooseFiles([fixture("zstd.tif")]);
  await user.sees("zstd.tif: This TIFF is in a form");
  await user.click("Remove hill.tif");
  await user.sees(/add an elevation grid[^]*Copernicus/);
  await user.click("Map");
  await user.sees("out of date");
  assert.equal(await user.text(".verdict"), verdict);
  await user.click("Undo the changes");
  await user.click("Layers");
  await user.sees("Ready to map 776 cells");
});
