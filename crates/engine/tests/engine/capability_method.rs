//! The method as a whole: that it learns, that it does not leak, and that it says when it fails.

use crate::support::{
    DISTRICTS, Districts, assert_mentions, file, inspect, model_results, rate_as_guessed, try_rate,
};
use engine::capability::{Rate, Setup};
use engine::example::MakeDistricts;
use engine::job::run_here;
use engine::settings::Settings;
use serde_json::{Value, json};

fn rate(content: String) -> Value {
    try_rate(content, json!({})).unwrap()
}

fn ratings(reply: &Value) -> &[Value] {
    reply["ratings"].as_array().unwrap()
}

fn figure(reply: &Value, pointer: &str) -> f64 {
    reply.pointer(pointer).unwrap().as_f64().unwrap()
}

/// Blanks the last year's grades, and gives the shares that the model and repetition get right.
fn next_year(districts: Districts) -> (f64, f64) {
    let rows = districts.rows();
    let last_rows = || (districts.years..rows.len()).step_by(districts.years);
    let reply = rate(districts.edited(|rows| last_rows().for_each(|row| rows[row][2].clear())));
    let share = |is_right: &dyn Fn(usize) -> bool| {
        last_rows().filter(|&row| is_right(row)).count() as f64 / districts.count as f64
    };
    (
        share(&|row| ratings(&reply)[row - 1]["grade"] == rows[row][2]),
        share(&|row| rows[row - 1][2] == rows[row][2]),
    )
}

#[test]
fn every_row_is_rated_in_file_order() {
    let reply = rate(DISTRICTS.edited(|rows| rows[1..].reverse()));
    assert_eq!(ratings(&reply).len(), 240);
    assert_eq!(
        (&ratings(&reply)[1]["unit"], &ratings(&reply)[1]["period"]),
        (&json!("Town 59"), &json!(2022.0))
    );
    for rating in ratings(&reply) {
        let total: f64 = rating["probabilities"]
            .as_array()
            .unwrap()
            .iter()
            .map(|share| share.as_f64().unwrap())
            .sum();
        assert!((total - 1.0).abs() < 1e-5);
    }
    assert!(figure(&reply, "/validation/auc") > 0.85 && figure(&reply, "/validation/kappa") > 0.75);
}

#[test]
fn the_seed_fixes_the_result_and_validation_changes_nothing() {
    for recipe in ["default", "published"] {
        let run = |seed: u32, validate: bool| {
            try_rate(
                DISTRICTS.csv(),
                json!({ "recipe": recipe, "seed": seed, "validate": validate }),
            )
            .unwrap()
        };
        let (validated, bare) = (run(3, true), run(3, false));
        assert_eq!(validated["ratings"], bare["ratings"]);
        assert!(bare["validation"].is_null());
        assert_ne!(run(4, false)["ratings"], bare["ratings"]);
    }
}

#[test]
fn every_loss_and_optimiser_trains_a_model_of_its_own() {
    let losses =
        ["cross-entropy", "weighted", "focal", "adaptive-focal", "wafl"].map(|loss| ("loss", loss));
    let optimizers = ["sgd", "adagrad", "rmsprop"].map(|optimizer| ("optimizer", optimizer));
    let mut curves = Vec::new();
    for (key, value) in losses.into_iter().chain(optimizers) {
        let mut setup = Setup { roles: inspect(file(DISTRICTS.csv())).roles, ..Setup::default() };
        setup.settings.set(key, value).unwrap();
        setup.settings.set("rate", if value == "sgd" { "0.3" } else { "0.01" }).unwrap();
        let rated = run_here(Rate { file: file(DISTRICTS.csv()), setup }).unwrap();
        let curve = model_results(engine::stored::decode(&rated.results).unwrap())
            .technical
            .classifier_losses;
        assert!(
            curve[curve.len() - 1] < 0.7 * curve[0] && !curves.contains(&curve),
            "{value}: {curve:?}"
        );
        curves.push(curve);
    }
}

#[test]
fn recognising_a_district_earns_nothing_on_new_districts() {
    let noise = Districts { count: 150, signal: 0.0, drift: 0.0, ..DISTRICTS };
    let (results, _) = rate_as_guessed(file(noise.csv()));
    let auc = results.by_unit.as_ref().unwrap().model().auc.unwrap().value;
    assert!((0.38..0.58).contains(&auc), "{auc}");
    assert_mentions(&results.verdict().cautions[0], &["no grade", "Most common grade"]);
    // Graded rows are shown out of fold, so their confidence owes nothing to memory.
    assert!((0..600).all(|row| results.ratings.confidence(row) < 0.75));
}

#[test]
fn validation_by_year_sees_nothing_of_later_years() {
    let by_year = |content: String| rate(content)["validation_by_year"].clone();
    let later_year = DISTRICTS.edited(|rows| {
        rows.extend((0..60).map(|town| {
            format!("Town {town},2030,,{town},1e6,-5").split(',').map(String::from).collect()
        }))
    });
    assert_eq!(by_year(later_year), by_year(DISTRICTS.csv()));
}

#[test]
fn grades_that_never_repeat_are_not_predicted_next_year() {
    let shuffled = Districts { count: 100, signal: 0.0, ..DISTRICTS }.edited(|rows| {
        let grades: Vec<String> = Districts { count: 400, years: 1, seed: 9, ..DISTRICTS }
            .rows()
            .into_iter()
            .map(|row| row[2].clone())
            .collect();
        rows.iter_mut().zip(grades).for_each(|(row, grade)| row[2] = grade);
    });
    assert!(figure(&rate(shuffled), "/validation_by_year/auc") < 0.58);
}

#[test]
fn confidence_is_calibrated() {
    let (results, _) =
        rate_as_guessed(file(Districts { count: 400, years: 2, signal: 1.0, ..DISTRICTS }.csv()));
    let confidence =
        (0..800).map(|row| f64::from(results.ratings.confidence(row))).sum::<f64>() / 800.0;
    let accuracy = results.by_unit.unwrap().model().accuracy.unwrap().value;
    assert!((confidence - accuracy).abs() < 0.04, "{confidence} against {accuracy}");
}

#[test]
fn with_one_graded_year_the_default_does_not_lose_to_the_last_grade() {
    let one_year = Districts { count: 300, years: 2, ..DISTRICTS };
    let (model, rule) = next_year(Districts { signal: 0.5, drift: 0.1, ..one_year });
    assert!(model >= rule, "{model} against {rule}");
    let (model, rule) = next_year(Districts { signal: 8.0, drift: 0.6, ..one_year });
    assert!(model > rule + 0.1, "{model} against {rule}");
}

#[test]
fn a_single_period_with_categories_and_gaps_is_rated() {
    let single = Districts { count: 90, years: 1, signal: 0.0, ..DISTRICTS };
    let content = single.with_column("plan", |row, cells| match (row % 9, cells[2].as_str()) {
        (0, _) => String::new(),
        (1, _) | (_, "A") => "tested".to_owned(),
        (_, "B") => "Written".to_owned(),
        _ => "draft".to_owned(),
    });
    let reply = try_rate(content, json!({ "period": null, "ignore": ["year"] })).unwrap();
    assert!(ratings(&reply)[0]["period"].is_null() && reply["validation_by_year"].is_null());
    assert!(figure(&reply, "/validation/accuracy") > 0.7);
    assert_mentions(&reply["notes"], &["10 gaps in 10 rows"]);
}

#[test]
fn useless_columns_and_unused_grades_are_reported() {
    let content = DISTRICTS.edited(|rows| {
        rows.iter_mut().enumerate().skip(1).for_each(|(number, row)| {
            (row[3], row[4]) =
                ("7".to_owned(), if number % 6 == 0 { number.to_string() } else { String::new() })
        })
    });
    let reply = try_rate(content, json!({ "grades": ["C", "C+", "B", "A"] })).unwrap();
    assert_mentions(
        &reply["notes"],
        &[
            "more than 80% empty, and was left out: “drills”",
            "never varies, and was left out: “shelters”",
            "“C+”",
        ],
    );
    assert!(
        ratings(&reply)
            .iter()
            .all(|rating| rating["grade"] != "C+" && rating["probabilities"][1] == 0.0)
    );
}

#[test]
fn an_autoencoder_that_learns_nothing_is_reported() {
    let reply = try_rate(DISTRICTS.csv(), json!({ "recipe": "published", "validate": false, "settings": { "encoder_rate": 1, "code_size": 2 } })).unwrap();
    assert_mentions(
        &reply["notes"],
        &["hardly better than each indicator’s mean", "the same for every row"],
    );
}

#[test]
fn a_small_office_is_told_first_that_it_is_too_early_to_tell() {
    let (results, _) = rate_as_guessed(file(Districts { count: 18, years: 1, ..DISTRICTS }.csv()));
    assert_mentions(&results.verdict().cautions[0], &["Only 18 districts", "too few to tell"]);
    assert_mentions(
        &rate(Districts { count: 4, years: 6, drift: 0.8, ..DISTRICTS }.csv())["notes"],
        &["4 parts"],
    );
}

#[test]
fn the_example_reaches_a_verdict_with_no_caution() {
    let (results, _) = rate_as_guessed(run_here(MakeDistricts { seed: 0 }).unwrap());
    let verdict = results.verdict();
    assert_mentions(&verdict.headline, &["of 120 districts are below grade A in 2026"]);
    assert_eq!(
        (verdict.cautions.len(), verdict.evidence.len(), engine::example::indicator_system().len()),
        (0, 2, 27)
    );
}

#[test]
fn a_sampler_changes_the_fit_and_leaks_nothing() {
    let noise = Districts { count: 150, signal: 0.0, drift: 0.0, ..DISTRICTS }.csv();
    let with =
        |sampler: &str| try_rate(&noise, json!({ "settings": { "sampler": sampler } })).unwrap();
    let (plain, resampled) = (with("none"), with("smote"));
    assert_ne!(plain["ratings"], resampled["ratings"]);
    assert!(figure(&resampled, "/validation/auc") < 0.58);
}
