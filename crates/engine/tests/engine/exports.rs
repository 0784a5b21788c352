//! What leaves the page: ratings, the template and charts.

use crate::support::{DISTRICTS, assert_mentions, file, rate_as_guessed, read, try_read};
use engine::capability::{ExportRatings, MakeTemplate, charts};
use engine::chart::{Look, Theme, to_svg};
use engine::job::run_here;
use engine::table::Format;
use serde_json::json;

#[test]
fn exports_hold_every_row_and_keep_text_as_text() {
    let content = DISTRICTS
        .csv()
        .replace("Town 0,", "=1+1,")
        .replace("Town 1,", "朝阳区,")
        .replace("Town 2,", "007,");
    let (results, rated) = rate_as_guessed(file(content));
    let export =
        |format| run_here(ExportRatings { results: rated.results.clone(), format }).unwrap();

    let csv = export(Format::Csv);
    assert!(csv.starts_with(
        "\u{feff}District,Period,Official grade,Model’s rating,Confidence".as_bytes()
    ));
    let rows = &read(&csv)["rows"];
    assert_eq!([&rows[0][0], &rows[4][0], &rows[239][0]], ["'=1+1", "朝阳区", "Town 59"]);

    let workbook = export(Format::Excel);
    let sheet = |name: &str| try_read(&workbook, json!({ "sheet": name })).unwrap()["rows"].clone();
    let latest = sheet("Latest ratings");
    assert_eq!(
        [&latest[0][0], &latest[2][0], &latest[0][1]],
        [&json!("=1+1"), &json!("007"), &json!(2023.0)]
    );
    assert_eq!(latest[0][4].as_f64(), Some(results.latest(0).confidence.into()));
    assert_eq!(sheet("All ratings").as_array().unwrap().len(), 240);
    assert_mentions(sheet("Reliability"), &["Same as last time", "Agreement (kappa)"]);
}

#[test]
fn the_empty_template_asks_to_be_filled_in() {
    assert_mentions(
        try_read(run_here(MakeTemplate).unwrap(), json!({})).unwrap_err(),
        &["Fill in the table"],
    );
}

#[test]
fn a_chart_draws_as_svg_with_its_text_escaped() {
    let (mut results, _) = rate_as_guessed(file(DISTRICTS.csv()));
    results.grades[0] = "<script>".to_owned();
    let chart = charts::grades_by_year(&results);
    let svg = to_svg(
        &chart,
        Look { width: 900.0, height: 500.0, density: 1.0, theme: Theme::Light, stands_alone: true },
    );
    assert_mentions(&svg, &[r#"width="900""#, "&lt;script&gt;", "2023"]);
    let counted: f64 = chart.table().1.iter().map(|row| row[2].parse::<f64>().unwrap()).sum();
    assert_eq!(counted, 240.0);
}
