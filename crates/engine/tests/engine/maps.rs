//! From layers to a map, its classes and its files.

use crate::layers::{fixture, grids, named};
use engine::example::MakeTerrain;
use engine::geo::{Crs, Source, Transform};
use engine::job::run_here;
use engine::map::{
    BreakRule, CheckMap, ExplainCell, ImportMap, MakeMap, MapFile, MapInput, MapResults, Preview,
    ReadSource, Role, Survey, View,
};
use engine::subject::Fitted;
use engine::table::File;
use engine::{Problem, stored};
use serde_json::{Value, json};
use std::sync::{Arc, LazyLock};

fn input(files: Vec<File>) -> MapInput {
    let sources: Vec<Arc<Source>> =
        Source::group(files).unwrap().into_iter().map(Arc::new).collect();
    let read = |source: &Arc<Source>| {
        run_here(ReadSource {
            source: Arc::clone(source),
            coordinates: None,
            options: Default::default(),
        })
        .unwrap()
    };
    let mut input =
        MapInput { sources: (0..).zip(sources.clone()).collect(), ..MapInput::default() };
    input.setup.add((0..).zip(sources.iter().map(read)).collect());
    input
}

/// The middles of the hill's steepest cells, as `x,y` lines.
fn steep_places(convert: impl Fn((f64, f64)) -> (f64, f64)) -> String {
    let slopes = grids(vec![fixture("slope.tif")]).remove(0);
    let steep =
        (0..slopes.values.len()).filter(|&cell| slopes.values[cell] > 21.0 && cell % 2 == 0);
    steep
        .map(|cell| convert(slopes.frame.center_of(cell)))
        .map(|(x, y)| format!("{x},{y}\n"))
        .collect()
}

pub fn small_input() -> MapInput {
    input(vec![
        fixture("hill.tif"),
        named("slides.csv", format!("x,y\n{}", steep_places(|place| place))),
    ])
}

fn preview(files: Vec<File>) -> Preview {
    run_here(CheckMap(input(files))).unwrap()
}

static EXAMPLE: LazyLock<(MapInput, Fitted, MapResults)> = LazyLock::new(|| {
    let input = input(run_here(MakeTerrain { seed: 0 }).unwrap());
    let made = run_here(MakeMap(input.clone())).unwrap();
    let results = stored::decode(&made.results).unwrap();
    (input, made, results)
});

#[test]
fn the_example_is_understood_and_its_true_causes_are_found() {
    use Role::*;
    let (input, _, results) = &*EXAMPLE;
    let roles: Vec<Role> = input.setup.layers.iter().map(|layer| layer.role).collect();
    assert_eq!(
        (roles, input.setup.survey),
        (
            vec![Elevation, Number, Category, Category, Distance, Districts, Surveyed, Inventory],
            Survey::Boundary
        )
    );
    let names: Vec<&str> =
        results.model.factors.iter().map(|factor| factor.feature.name.as_str()).collect();
    assert!(
        ["Slope (°)", "Rock"].iter().all(|name| names[..3].contains(name))
            && !names[..4].iter().any(|name| name.starts_with("Aspect")),
        "{names:?}"
    );
    assert!(results.verdict(results.breaks(BreakRule::Area)).cautions.is_empty());
}

#[test]
fn probabilities_add_up_to_the_events_and_unsurveyed_ground_teaches_nothing() {
    let (_, _, results) = &*EXAMPLE;
    let surface = &results.surface;
    let expected: f64 = (0..surface.frame.cells())
        .filter(|&cell| surface.is_surveyed(cell))
        .map(|cell| surface.level(cell).probability())
        .sum();
    assert!(
        (expected / results.model.events() as f64 - 1.0).abs() < 0.15,
        "{expected} {}",
        results.model.events()
    );
    assert!(
        results.model.rows.iter().all(|cell| cell % 420 < 340) && surface.has_unsurveyed_cells()
    );
    let districts = results.districts(results.breaks(BreakRule::Area));
    assert_eq!(
        districts.iter().map(|district| district.events).sum::<usize>(),
        results.model.events()
    );
    assert!(
        districts
            .iter()
            .any(|district| district.surveyed_share == 0.0 && district.expected_events > 0.0)
    );
}

#[test]
fn the_four_ways_to_set_breaks() {
    let (_, _, results) = &*EXAMPLE;
    let zones = |rule| results.zones(results.breaks(rule));
    for (zone, share) in zones(BreakRule::Area).iter().zip([0.70, 0.16, 0.08, 0.04, 0.02]) {
        assert!((zone.area_share - share).abs() < 0.002);
    }
    assert!(zones(BreakRule::Area).map(|zone| zone.event_share / zone.area_share).is_sorted());
    for (zone, share) in zones(BreakRule::Events).iter().zip([0.03, 0.07, 0.15, 0.25, 0.5]) {
        assert!((zone.event_share - share).abs() < 0.01);
    }
    // A balanced score of a half is the average cell's probability.
    let (paper, average) =
        (results.breaks(BreakRule::Paper), results.model.events() as f64 / (340.0 * 300.0));
    assert!(paper.start_of(2) < average && average < paper.start_of(3));
    assert!(
        (results.breaks(BreakRule::own([0.001, 0.002, 0.01, 0.5]).unwrap()).start_of(3) - 0.01)
            .abs()
            < 1e-5
    );
    assert_eq!(BreakRule::own([0.1, 0.1, 0.2, 0.3]), Err(Problem::BadBreaks));
}

#[test]
fn a_cell_is_explained_by_factors_that_add_up_to_its_probability() {
    let (input, made, results) = &*EXAMPLE;
    let cell = results.model.rows[700];
    let explanation =
        run_here(ExplainCell { input: input.clone(), model: made.model.clone(), cell })
            .unwrap()
            .explanation;
    let total = explanation.base + explanation.contributions.iter().sum::<f64>();
    assert!((total / results.surface.level(cell).probability() - 1.0).abs() < 1e-3);
}

#[test]
fn an_exported_map_agrees_with_itself_and_not_with_its_reverse() {
    let (_, _, results) = &*EXAMPLE;
    let breaks = results.breaks(BreakRule::Area);
    let agreement = |what, is_reversed| {
        let source = Source {
            file: named("official.tif", results.export(what, BreakRule::Area).unwrap()),
            companions: Vec::new(),
        };
        run_here(ImportMap::new(source, is_reversed, &results.surface))
            .unwrap()
            .agreement(results, breaks)
    };
    assert!((agreement(MapFile::Classes, false).within(0) - 1.0).abs() < 1e-9);
    assert!(agreement(MapFile::Probabilities, false).within(0) > 0.99);
    assert!(agreement(MapFile::Probabilities, true).kappa.unwrap() < 0.0);
}

#[test]
fn no_data_is_left_clear_and_zooming_holds_the_ground_still() {
    let (_, _, results) = &*EXAMPLE;
    let (scene, size) = (results.scene(results.breaks(BreakRule::Area)), (420.0, 300.0));
    let pixels = scene.paint(View::default(), size, 1.0);
    assert!(results.surface.levels().any(|level| level.probability().is_nan()));
    assert!(
        results
            .surface
            .levels()
            .zip(pixels.chunks(4))
            .all(|(level, pixel)| level.probability().is_nan() == (pixel[3] == 0))
    );
    let (frame, pixel) = (&results.surface.frame, (100.0, 80.0));
    let zoomed = View::default().zoomed(frame, size, pixel, 4.0);
    let place = zoomed.place_at(frame, size, pixel);
    assert!(
        (place.0 - 100.0).hypot(place.1 - 80.0) < 1e-9
            && zoomed.scale_bar(frame, size, 110.0) == (2000.0, 80.0)
    );
}

fn script(inventory: &str, options: Value) -> engine::Result<Value> {
    let layers =
        [fixture("hill.tif")].map(|file| json!({ "name": file.name, "bytes": file.bytes }));
    crate::support::script(
        "",
        json!({ "job": "map", "layers": layers, "inventory": { "name": "slides.csv", "bytes": inventory.as_bytes() } }),
        options,
    )
}

#[test]
fn longitude_and_latitude_give_the_same_map_as_the_grids_own_system() {
    let to_degrees =
        Transform::new(Some(&Crs::from_code(32717)), Some(&Crs::longitude_latitude())).unwrap();
    let strays = "712915,9557495\n1,1\n";
    let own = script(
        &format!("a,b\n{}{strays}", steep_places(|place| place)),
        json!({ "x": "a", "y": "b" }),
    )
    .unwrap();
    let degrees =
        script(&format!("lon,lat\n{}", steep_places(|place| to_degrees.apply(place))), json!({}))
            .unwrap();
    assert!(
        own["geotiff"] == degrees["geotiff"]
            && own["validation"]["auc"].as_f64().unwrap() > 0.8
            && own["validation"]["scheme"] == "spatial"
    );
    assert!(
        ["outside the grid: 1", "no data: 1"]
            .iter()
            .all(|part| own["notes"].to_string().contains(part)),
        "{}",
        own["notes"]
    );
    assert_eq!(
        (&own["kinds"]["hill"], &own["zones"][4]["name"]),
        (&json!("elevation"), &json!("Very high"))
    );
    let map = grids(vec![named(
        "map.tif",
        serde_json::from_value::<Vec<u8>>(own["geotiff"].clone()).unwrap(),
    )])
    .remove(0);
    assert_eq!(
        (map.frame, map.values.iter().filter(|value| value.is_nan()).count()),
        (grids(vec![fixture("hill.tif")]).remove(0).frame, 1)
    );
}

#[test]
fn events_that_miss_the_grid_are_diagnosed() {
    assert_eq!(
        script(&format!("y,x\n{}", steep_places(|place| place)), json!({})),
        Err(Problem::EventsSwapped)
    );
    assert_eq!(script("lat,lon\n-79.085,-4.003", json!({})), Err(Problem::EventsSwapped));
    let message = script("x,y\n300000,5000000", json!({})).unwrap_err().to_string();
    assert!(
        message.contains("another projection") && message.contains("UTM zone 17S"),
        "{message}"
    );
}

#[test]
fn an_inventory_alone_is_counted_by_district() {
    let by_boundaries = preview(vec![
        fixture("points.geojson"),
        named("districts.geojson", fixture("polygons.geojson").bytes),
    ]);
    assert_eq!(
        (by_boundaries.events_by_district, by_boundaries.outlook),
        (vec![("东山乡".to_owned(), 1)], Err(Problem::NoGrid))
    );
    let by_column =
        preview(vec![named("a.csv", "lon,lat,District\n1.5,2.5,East\n1.6,2.5,West\n1.7,2.4,west")]);
    assert_eq!(
        (by_column.events_by_district, by_column.overlay.events.len()),
        (vec![("West".to_owned(), 2), ("East".to_owned(), 1)], 3)
    );
}
