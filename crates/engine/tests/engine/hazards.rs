//! Hazard models as a whole: that they learn, do not leak, and give real probabilities.

use crate::support::{assert_mentions, file, inspect_as, normal, read, script};
use engine::features::{ColumnRoles, Role};
use engine::hazard::*;
use engine::job::run_here;
use engine::settings::{SettingValue, all_choices};
use engine::subject::Fitted;
use engine::table::{File, Format, ReadOptions};
use learn::random::seeded;
use rand::RngExt;
use serde_json::{Value, json};

/// Invented places, of which about a tenth slid. `signal` is how much slope and rock have to do with it.
pub fn sites(count: usize, signal: f64, seed: u64) -> String {
    let mut random = seeded(seed);
    let rows = (0..count).map(|_| {
        let (slope, rain, rock) =
            (normal(&mut random), normal(&mut random), random.random_range(0..3));
        let log_odds = -2.2 + signal * (slope + f64::from(rock) - 1.5);
        let slid = if random.random_bool(1.0 / (1.0 + (-log_odds).exp())) { "Yes" } else { "No" };
        let rain = if random.random_bool(0.03) { String::new() } else { format!("{rain:.4}") };
        format!("{slope:.4},{rain},{},{slid}\n", ["granite", "chalk", "shale"][rock as usize])
    });
    format!("slope,rain,rock,slid\n{}", rows.collect::<String>())
}

fn run(job: &str, content: &str, changes: Value) -> engine::Result<Value> {
    script(content, json!({ "job": job, "label": "slid", "positive": "yes" }), changes)
}

fn as_file(content: &str) -> Value {
    json!({ "name": "new.csv", "bytes": content.as_bytes() })
}

fn numbers(list: &Value) -> Vec<f64> {
    serde_json::from_value(list.clone()).unwrap()
}

fn auc(reply: &Value) -> f64 {
    reply["validation"]["auc"].as_f64().unwrap()
}

fn guessed(file: File) -> FitHazard {
    FitHazard {
        setup: Setup { roles: inspect_as::<Hazard>(file.clone()).roles, ..Setup::default() },
        file,
    }
}

fn fit(job: FitHazard) -> (Results, Fitted) {
    let fitted = run_here(job).unwrap();
    (engine::stored::decode(&fitted.results).unwrap(), fitted)
}

#[test]
fn on_pure_noise_no_sampler_and_no_blend_finds_anything() {
    let tables = [1, 2, 3].map(|seed| sites(500, 0.0, seed));
    for sampler in all_choices::<Option<Sampler>>() {
        // Nearest neighbours would profit most from any new row that had crossed the split.
        let method = json!({ "sampler": sampler.show(), "classifier": if sampler.is_some() { "knn" } else { "auto" } });
        let mean = tables
            .iter()
            .map(|table| auc(&run("hazard", table, method.clone()).unwrap()))
            .sum::<f64>()
            / 3.0;
        assert!((mean - 0.5).abs() < 0.07, "{method}: {mean}");
    }
    assert_mentions(
        &fit(guessed(file(&tables[0]))).0.verdict().cautions[0],
        &["little better than chance"],
    );
}

#[test]
fn probabilities_keep_the_real_rate_and_the_ranking_even_after_smote() {
    let (table, new) = (sites(1500, 1.5, 1), sites(1500, 1.5, 2));
    let rate = new.matches("Yes").count() as f64 / 1500.0;
    let score = |mut changes: Value| {
        changes["score"] = as_file(&new);
        numbers(&run("hazard", &table, changes).unwrap()["probabilities"])
    };
    let mean = |scores: &[f64]| scores.iter().sum::<f64>() / 1500.0;
    let [calibrated, raw] = [true, false].map(|calibrate| {
        score(json!({ "sampler": "smote", "classifier": "logistic", "calibrate": calibrate }))
    });
    assert!(
        mean(&raw) > 2.0 * rate
            && (mean(&calibrated) / rate - 1.0).abs() < 0.2
            && (mean(&score(json!({}))) / rate - 1.0).abs() < 0.2
    );
    assert!((1..1500).all(|row| (raw[row] - raw[row - 1]).abs() < 1e-5
        || (raw[row] > raw[row - 1]) == (calibrated[row] > calibrated[row - 1])));
}

#[test]
fn validation_changes_no_score_and_the_threshold_follows_the_costs() {
    let table = sites(400, 1.5, 1);
    let [validated, bare] = [true, false].map(|validate| {
        run("hazard", &table, json!({ "score": as_file(&table), "validate": validate })).unwrap()
    });
    assert_eq!(
        (&validated["probabilities"], &validated["flagged"]),
        (&bare["probabilities"], &bare["flagged"])
    );
    assert!(bare["validation"].is_null() && auc(&validated) > 0.8);
    assert_eq!(
        run("hazard", &table, json!({ "classifier": "logistic", "settings": { "miss_cost": 19 } }))
            .unwrap()["threshold"],
        0.05
    );
}

/// Each fire has a rate of its own, and a position and a burn score by which it can be recognised.
fn fires() -> String {
    let mut random = seeded(4);
    let rows = (0..60).flat_map(|fire| {
        let (burn, rate, x, y) =
            (normal(&mut random), [0.03, 0.6][fire % 2], normal(&mut random), normal(&mut random));
        let row = |site| {
            format!(
                "S{fire}-{},F{fire},{:.4},{:.4},2020,{burn:.4},{}\n",
                site / 2,
                x + 0.01 * normal(&mut random),
                y + 0.01 * normal(&mut random),
                u8::from(random.random_bool(rate))
            )
        };
        (0..12).map(row).collect::<Vec<_>>()
    });
    format!("site_id,fire,lon,lat,year,burn,slid\n{}", rows.collect::<String>())
}

#[test]
fn groups_and_blocks_are_guessed_and_take_away_what_was_only_memory() {
    let roles = guessed(file(fires())).setup.roles;
    let expected = [
        Role::Named("group"),
        Role::Named("x"),
        Role::Named("y"),
        Role::Named("label"),
        Role::Named("place"),
        Role::Ignored,
        Role::Feature,
    ];
    assert_eq!(
        ["fire", "lon", "lat", "slid", "site_id", "year", "burn"].map(|column| roles.of(column)),
        expected
    );
    let with = |scheme: &str| {
        let changes = json!({ "classifier": "extra-trees", "ignore": ["site_id", "year"], "group": "fire", "x": "lon", "y": "lat", "settings": { "scheme": scheme } });
        auc(&run("hazard", &fires(), changes).unwrap())
    };
    let [random, held_out, grouped, spatial, automatic] =
        ["stratified", "hold-out", "grouped", "spatial", "auto"].map(with);
    assert!(
        random.min(held_out) > 0.78 && grouped.max(spatial) < 0.68,
        "{random} {held_out} {grouped} {spatial}"
    );
    assert_eq!(automatic, grouped.min(spatial));
}

#[test]
fn an_earlier_files_roles_are_kept_unless_they_would_hide_a_group() {
    let carry = |earlier: Roles| {
        run_here(InspectSites {
            file: file(fires()),
            options: ReadOptions::default(),
            roles: Some(earlier),
            is_new: true,
        })
        .unwrap()
        .roles
    };
    let guess = guessed(file(fires())).setup.roles;
    assert_eq!(carry(Roles { group: None, ..guess.clone() }), guess);
    let mut corrected = guess;
    corrected.assign("site_id", Role::Named("group"));
    assert_eq!(carry(corrected.clone()), corrected);
}

#[test]
fn a_second_file_is_matched_by_name_and_its_new_categories_are_noted() {
    let score = |new: &str| {
        run(
            "hazard",
            &sites(300, 1.5, 1),
            json!({ "classifier": "logistic", "score": as_file(new) }),
        )
    };
    let plain = score("slope,rain,rock\n1.5,0,shale\n-1,0,granite\n").unwrap();
    let other =
        score("rock,note,rain,slope\nSHALE,x,0,1.5\ngranite,y,0,-1\nbasalt,z,0,0\n").unwrap();
    assert_eq!(numbers(&other["probabilities"])[..2], numbers(&plain["probabilities"]));
    assert_eq!(plain["flagged"], json!([true, false]));
    assert_mentions(&other["notes"], &["“basalt”, in row 4"]);
    assert_mentions(score("slope,rock\n1,shale\n").unwrap_err(), &["new.csv", "no column “rain”"]);
    assert_mentions(
        score("slope,rain,rock\nsteep,0,shale\n").unwrap_err(),
        &["“slope” must hold numbers"],
    );
}

#[test]
fn few_events_and_wrong_labels_get_a_note_or_a_reason() {
    let with_events = |events: usize| {
        sites(200, 1.5, 1)
            .replacen("Yes", "Slid", events)
            .replace("Yes", "No")
            .replace("Slid", "Yes")
    };
    assert_mentions(
        &run("hazard", &with_events(3), json!({})).unwrap()["notes"],
        &["3 parts instead of 5"],
    );
    assert_mentions(
        run("hazard", &with_events(2), json!({})).unwrap_err(),
        &["2 rows with an event", "at least 3"],
    );
    assert_mentions(
        run("hazard", &with_events(9), json!({ "positive": "maybe" })).unwrap_err(),
        &["“maybe”", "“No”", "“Yes”"],
    );
    assert_mentions(
        run("hazard", &with_events(9), json!({ "sampler": "smite" })).unwrap_err(),
        &["“smite”", "smote-enn"],
    );
    assert_mentions(
        run("resample", &with_events(1), json!({ "sampler": "smote" })).unwrap_err(),
        &["SMOTE", "class “Yes”"],
    );
    assert_mentions(
        &run("resample", &with_events(3), json!({ "sampler": "smote" })).unwrap()["notes"],
        &["2 neighbours instead of 5"],
    );
}

#[test]
fn resampling_reports_rows_of_the_file_and_exports_what_it_made() {
    let table = "x,slid\n3,\n0,no\n0,YES\n5,No\n6,no\n7,no\n20,TRUE\n";
    let reply = run("resample", table, json!({ "sampler": "tomek" })).unwrap();
    assert_eq!(
        (&reply["kept"], &reply["synthetic"], &reply["counts"]),
        (&json!([2, 3, 4, 5, 6]), &json!(0), &json!({ "no": 3, "YES": 2 }))
    );

    let input = || guessed(file(sites(200, 1.5, 1)));
    let picture = run_here(PreviewResampling(input())).unwrap();
    let made: usize = picture.counts.iter().map(|(_, counts)| counts[1]).sum();
    assert!(made > 100 && picture.dots.iter().filter(|dot| dot.1 == Change::Made).count() == made);
    let exported = read(run_here(ExportResampled(input(), Format::Csv)).unwrap());
    assert_eq!(
        exported["rows"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|row| row[0] == "made" && row[2] == "Yes" && row[5].is_string())
            .count(),
        made
    );
}

#[test]
fn a_failed_combination_gives_its_reason_and_the_rest_go_on() {
    let rows: String = (0..90).map(|x| format!("{x},{}\n", u8::from(x % 3 == 1))).collect();
    let mut input = guessed(file(format!("depth,slid\n{rows}").replace("\n0,", "\n0.5,")));
    input.setup.settings.sampler = Some(Sampler::Enn);
    assert_mentions(
        run_here(PreviewResampling(input)).unwrap_err(),
        &["ENN would remove every row of class “0”"],
    );

    let input = guessed(file(
        sites(120, 1.5, 1).replacen("Yes", "Slid", 3).replace("Yes", "No").replace("Slid", "Yes"),
    ));
    let input = FitHazard {
        setup: Setup {
            settings: HazardSettings { scheme: Some(Scheme::Grouped), ..input.setup.settings },
            roles: Roles { group: Some("rock".to_owned()), ..input.setup.roles },
            ..input.setup
        },
        ..input
    };
    let trials = run_here(Compare {
        input,
        samplers: vec![Sampler::Smote, Sampler::None],
        classifiers: vec![Some(Classifier::Logistic), Some(Classifier::Tree)],
    })
    .unwrap();
    assert_mentions(trials[0].outcome.as_ref().unwrap_err(), &["only one row"]);
    assert!(trials[2].outcome.is_ok() && trials[3].outcome.is_ok());
    assert_mentions(
        Ranks::of(&trials, Metric::Auc, false).unwrap().in_words(),
        &["no clear difference"],
    );
    assert!(Ranks::of(&trials, Metric::Auc, true).is_none());
}

#[test]
fn a_comparison_ranks_a_poor_classifier_last() {
    let samplers = vec![
        Sampler::None,
        Sampler::RandomOver,
        Sampler::RandomUnder,
        Sampler::Tomek,
        Sampler::Smote,
    ];
    let classifiers = [Classifier::Tree, Classifier::Logistic, Classifier::Knn].map(Some).to_vec();
    let trials =
        run_here(Compare { input: guessed(file(sites(600, 1.5, 1))), samplers, classifiers })
            .unwrap();
    assert_mentions(
        Ranks::of(&trials, Metric::Auc, false).unwrap().in_words(),
        &["Logistic ranks best, clearly ahead of Decision tree"],
    );
}

#[test]
fn the_example_finds_its_true_causes_and_explains_a_place() {
    let example = run_here(engine::example::MakeSites { seed: 0 }).unwrap();
    let (results, fitted) = fit(guessed(example.clone()));
    assert!(
        results.verdict().cautions.is_empty() && results.validations[0].scheme == Scheme::Spatial
    );
    let rank = |name: &str| {
        results.factors.iter().position(|factor| factor.feature.name.starts_with(name)).unwrap()
    };
    assert!(rank("Slope") == 0 && rank("To river") > rank("Rainfall"));

    let riskiest = (0..results.risks.len())
        .max_by(|&a, &b| results.risks[a].total_cmp(&results.risks[b]))
        .unwrap();
    let reasons = run_here(ExplainSite {
        model: fitted.model.clone(),
        file: example.clone(),
        options: ReadOptions::default(),
        row: riskiest,
    })
    .unwrap()
    .explanation;
    let scored = run_here(ScoreFile {
        model: fitted.model,
        file: example.clone(),
        options: ReadOptions::default(),
        name: None,
    })
    .unwrap();
    assert!(
        (reasons.base + reasons.contributions.iter().sum::<f64>() - scored.probabilities[riskiest])
            .abs()
            < 1e-5
            && reasons.contributions[0] > 0.0
    );

    let export = ExportScores {
        results: fitted.results,
        file: example,
        options: ReadOptions::default(),
        probabilities: None,
        threshold: results.threshold,
        format: Format::Csv,
    };
    let row = &read(run_here(export).unwrap())["rows"][riskiest];
    assert_eq!(
        (&row[0], &row[12], &row[13]),
        (&json!(results.names[riskiest]), &json!("Very high"), &json!("Yes"))
    );
}

#[test]
fn places_in_different_utm_zones_are_set_apart() {
    let row = |at: usize| {
        format!(
            "{},{},{},{},{}\n",
            11 + at % 2,
            400_000 + at / 2 * 700,
            4_000_000 + at * at,
            at * 7 % 13,
            u8::from(at.is_multiple_of(5))
        )
    };
    let file = file(format!(
        "UTM_Zone,UTM_X,UTM_Y,rain,Response\n{}",
        (0..60).map(row).collect::<String>()
    ));
    let roles = inspect_as::<Hazard>(file.clone()).roles;
    assert_eq!(roles.ignore, ["UTM_Zone"]);
    let fitted = run_here(FitHazard { file, setup: Setup { roles, ..Setup::default() } }).unwrap();
    let results: Results = engine::stored::decode(&fitted.results).unwrap();
    assert_eq!([results.places[0].0, results.places[1].0], [11_400_000.0, 12_400_000.0]);
    assert_mentions(&results.notes[0], &["2 UTM zones (11 and 12"]);
}
