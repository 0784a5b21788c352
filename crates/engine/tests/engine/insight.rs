//! What is asked of a finished rating: why, what next, doubts, a new year, and the comparisons.

use crate::support::{
    DISTRICTS, Districts, assert_mentions, file, inspect, rate_as_guessed, try_rate,
};
use engine::capability::insight::{Examine, ExplainAll, Finding, Question, RateNewYear, Source};
use engine::capability::{ComparePapers, Rate, Results, SEEDS, Setup};
use engine::example::{CAUSES, MakeDistricts, indicator_system};
use engine::job::run_here;
use engine::subject::Fitted;
use engine::table::File;
use serde_json::json;
use std::sync::LazyLock;

static EXAMPLE: LazyLock<(File, Results, Fitted)> = LazyLock::new(|| {
    let file = run_here(MakeDistricts { seed: 0 }).unwrap();
    let (results, fitted) = rate_as_guessed(file.clone());
    (file, results, fitted)
});

fn input(file: &File) -> Rate {
    Rate {
        file: file.clone(),
        setup: Setup { roles: inspect(file.clone()).roles, ..Setup::default() },
    }
}

fn source(file: &File, fitted: &Fitted) -> Source {
    Source { input: input(file), model: fitted.model.clone() }
}

#[test]
fn shap_recovers_the_true_causes_of_the_example() {
    let reasons = run_here(ExplainAll(source(&EXAMPLE.0, &EXAMPLE.2))).unwrap();
    let system = indicator_system();
    let ranked = reasons.ranking().into_iter().filter_map(|(player, _)| system.get(player));
    let leading: Vec<&str> =
        ranked.take(CAUSES.len() + 1).map(|indicator| &indicator.id[..]).collect();
    assert!(CAUSES.iter().all(|(cause, _)| leading.contains(cause)), "{leading:?}");
    assert_eq!(
        (reasons.code.dim(), reasons.memory.dim(), reasons.by_unit.len()),
        ((8, 27), (8, 8), 120)
    );
}

#[test]
fn the_review_list_finds_the_planted_grades() {
    let (results, planted) = (&EXAMPLE.1, MakeDistricts { seed: 0 }.wrongly_graded_rows());
    let found = results.doubts.iter().filter(|doubt| planted.contains(&doubt.row)).count();
    let figures =
        format!("{found} of {} planted, in a list of {}", planted.len(), results.doubts.len());
    println!("{figures}, among {} grades", results.histories.graded().count());
    assert!(
        planted.len() >= 8 && 4 * found >= 3 * planted.len() && 2 * found >= results.doubts.len(),
        "{figures}"
    );
}

#[test]
fn an_explanation_adds_up_to_the_expected_grade_and_passes_over_noise() {
    let content = DISTRICTS.with_column("noise", |row, _| (row * 7919 % 101).to_string());
    let reply = try_rate(content, json!({ "explain": true, "validate": false })).unwrap();
    let mut sizes = std::collections::BTreeMap::new();
    for (unit, explanation) in reply["explanations"].as_array().unwrap().iter().enumerate() {
        let rating = &reply["ratings"][4 * unit + 3];
        let expected = rating["probabilities"][1].as_f64().unwrap()
            + 2.0 * rating["probabilities"][2].as_f64().unwrap();
        let mut sum = explanation["base"].as_f64().unwrap();
        for (name, share) in explanation["contributions"].as_object().unwrap() {
            sum += share.as_f64().unwrap();
            *sizes.entry(&name[..]).or_insert(0.0) += share.as_f64().unwrap().abs();
        }
        assert_eq!(explanation["unit"], rating["unit"]);
        assert!(
            (explanation["value"].as_f64().unwrap() - expected).abs() < 1e-4
                && (sum - expected).abs() < 1e-4
        );
    }
    assert!(
        ["shelters", "drills", "budget", "grade"]
            .iter()
            .all(|name| sizes[name] > 2.0 * sizes["noise"]),
        "{sizes:?}"
    );
}

#[test]
fn each_way_up_lifts_the_grade_in_the_good_direction() {
    let setup = input(&EXAMPLE.0).setup.roles.index;
    let ask =
        |source, unit, question| run_here(Examine { key: 7, source, unit, question }).unwrap();
    assert_eq!(ask(None, 0, Question::Why), None);
    ask(Some(source(&EXAMPLE.0, &EXAMPLE.2)), 0, Question::Why).unwrap();
    let grade = |unit, changes| match ask(None, unit, Question::WhatIf(changes)) {
        Some(Finding::WhatIf(found)) => found.grade,
        other => panic!("{other:?}"),
    };
    let mut ways_found = 0;
    for unit in 0..8 {
        let Some(Finding::WhatNext(steps)) = ask(None, unit, Question::WhatNext(setup.clone()))
        else {
            panic!()
        };
        assert_eq!(grade(unit, Vec::new()), EXAMPLE.1.latest(unit).rated);
        for way in steps.ways {
            ways_found += 1;
            assert!(way.iter().all(|change| (change.to < change.from) == change.name.starts_with("Ambulance")), "{way:?}");
            assert!(
                grade(unit, way.iter().map(|change| (change.column, change.to)).collect())
                    > grade(unit, Vec::new())
            );
        }
    }
    assert!(ways_found >= 8, "{ways_found}");
}

#[test]
fn a_new_file_is_rated_as_if_it_had_been_the_last_year_of_the_old() {
    let old = file(DISTRICTS.edited(|rows| {
        rows.iter_mut().filter(|row| row[1] == "2023").for_each(|row| row[2].clear())
    }));
    let (results, fitted) = rate_as_guessed(old.clone());
    let rate = |content: String| {
        run_here(RateNewYear {
            source: source(&old, &fitted),
            results: fitted.results.clone(),
            file: file(content),
        })
    };
    let last_year = |edit: fn(&mut Vec<Vec<String>>)| {
        DISTRICTS.edited(|rows| {
            rows.retain(|row| ["year", "2023"].contains(&&row[1][..]));
            edit(rows);
            rows.iter_mut().for_each(|row| drop(row.remove(2)));
            rows.iter_mut().for_each(|row| row.reverse());
        })
    };
    for (unit, moved) in rate(last_year(|_| ())).unwrap().units.iter().enumerate() {
        assert_eq!(
            (moved.rated, moved.before),
            (results.latest(unit).rated, results.histories.grades[4 * unit + 2])
        );
        assert!(
            (moved.confidence - results.latest(unit).confidence).abs() < 1e-4
                && moved.outside.is_empty()
        );
    }
    let changed =
        rate(last_year(|rows| (rows[1][0], rows[1][3]) = ("Newtown".into(), "900".into())))
            .unwrap();
    assert_eq!(
        (changed.units[0].before, &changed.units[0].outside[..]),
        (None, &["shelters".to_owned()][..])
    );
    assert_mentions(
        rate(last_year(|rows| rows[0][4] = "exercises".into())).unwrap_err(),
        &["lacks", "drills"],
    );
}

#[test]
fn the_comparisons_find_signal_and_none_in_noise() {
    let compare = |signal| {
        let input = input(&file(Districts { signal, ..DISTRICTS }.csv()));
        run_here(ComparePapers { input, test_share: 0.3, is_search: false }).unwrap()
    };
    let mean_auc = |entries: &[engine::capability::Entry]| {
        entries.iter().map(|entry| entry.figure(4).unwrap().0).sum::<f64>() / entries.len() as f64
    };
    let (real, noise) = (compare(2.0), compare(0.0));
    assert_eq!(
        (real.losses.len(), real.pairs.len(), real.neighbors.len(), real.pairs[0].runs.len()),
        (5, 24, 4, SEEDS)
    );
    assert!(
        mean_auc(&real.pairs) > 0.85
            && mean_auc(&real.losses) > 0.8
            && mean_auc(&noise.pairs) < 0.6
    );
    assert!(
        real.neighbors
            .iter()
            .zip(&noise.neighbors)
            .all(|(real, noise)| real.1[1] > noise.1[1] + 0.1)
    );
}
