//! The weighted index.

use crate::support::{DISTRICTS, Districts, assert_mentions, file, inspect, read, script};
use engine::capability::ExportRatings;
use engine::capability::index::{Form, Hint, IndexResults};
use engine::capability::{Answer, Approach, Capability, Direction, Rate, Roles, Setup, Weighting};
use engine::job::run_here;
use engine::subject::Subject;
use engine::table::{Format, Table};
use engine::{Problem, Result};
use serde_json::{Value, json};

const TABLE: &str = "town,year,drills,delay,note\nAsh,2020,0,30,x\nBirch,2020,10,20,y\nCedar,2020,5,,z\nAsh,2021,20,10,x\nBirch,2021,10,20,y\nCedar,2021,15,25,z\nElm,2021,,,z";

fn scores(content: &str, changes: Value) -> Result<Vec<(Option<f64>, Option<u64>)>> {
    let request = json!({ "job": "index", "unit": "town", "period": "year", "higher_is_better": ["drills"], "lower_is_better": ["delay"] });
    let reply = script(content, request, changes)?;
    Ok(reply["scores"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| (row["score"].as_f64(), row["rank"].as_u64()))
        .collect())
}

fn index(content: &str, edit: impl FnOnce(&mut Roles)) -> Result<IndexResults> {
    let mut roles = inspect(file(content)).roles;
    for candidate in inspect(file(content)).overview.unwrap().candidates {
        roles.index.mark(&candidate.name).direction = Some(Direction::Higher);
    }
    edit(&mut roles);
    IndexResults::read(&Table::read(&file(content), &Default::default()).unwrap(), &roles)
        .map(|results| results.with_rank_ranges(0))
}

#[test]
fn all_years_share_a_scale_and_each_has_its_own_ranks() {
    let expected = [(0.0, 3), (5.0, 1), (2.5, 2), (10.0, 1), (5.0, 2), (5.0, 2)];
    let expected =
        expected.map(|(score, rank)| (Some(score), Some(rank))).into_iter().chain([(None, None)]);
    assert_eq!(scores(TABLE, json!({})).unwrap(), expected.collect::<Vec<_>>());
}

#[test]
fn entropy_and_critic_weights_follow_their_formulas() {
    let table = "town,a,b,c\nAsh,0,0,4\nBirch,0,2,0\nCedar,0,3,1\nElm,8,4,2";
    let weights = |weighting| {
        let results = index(table, |roles| roles.index.weighting = weighting).unwrap();
        results
            .index
            .indicators
            .iter()
            .map(|scaled| format!("{:.3}", scaled.weight))
            .collect::<Vec<_>>()
    };
    assert_eq!(weights(Weighting::Entropy), ["0.647", "0.152", "0.201"]);
    assert_eq!(weights(Weighting::Critic), ["0.249", "0.324", "0.427"]);
}

#[test]
fn judged_weights_are_shared_out_within_each_dimension() {
    let results = index(&Districts { count: 8, ..DISTRICTS }.csv(), |roles| {
        ["shelters", "drills"]
            .into_iter()
            .for_each(|name| roles.index.mark(name).dimension = "Field".into());
        let mut judgements = engine::ahp::Judgements::equal(2);
        judgements.set(0, 1, 3.0);
        (roles.index.weighting, roles.index.judged) =
            (Weighting::Ahp, (vec!["Field".into(), "Other".into()], judgements));
    });
    let results = results.unwrap();
    let weights: Vec<f64> =
        results.index.indicators.iter().map(|scaled| (scaled.weight * 1e3).round()).collect();
    assert_eq!(weights, [375.0, 375.0, 250.0]);
    assert!(results.agreement().unwrap() > 0.8);
    assert_mentions(
        results.verdict().lines().collect::<String>(),
        &["lowest of 8", "only 8 graded", "does not say whether"],
    );
    let mut ranks = results.ranks.iter().zip(&results.rank_ranges);
    assert!(ranks.all(|(rank, range)| (range.0..=range.1).contains(&rank.unwrap())));
    assert!(results.rank_ranges.iter().any(|(best, worst)| best < worst));
}

#[test]
fn it_is_the_default_for_few_grades_and_waits_for_directions() {
    for (count, approach) in [(5, Approach::Index), (18, Approach::Index), (30, Approach::Model)] {
        let found = inspect(file(Districts { count, ..DISTRICTS }.csv())).overview.unwrap();
        assert_eq!(
            (found.approach, Capability::is_ready(&found)),
            (approach, approach == Approach::Model)
        );
    }
    let setup = Setup { roles: inspect(file(TABLE)).roles, ..Setup::default() };
    assert_mentions(
        run_here(Rate { file: file(TABLE), setup }).err().unwrap(),
        &["higher or lower", "drills", "delay"],
    );
}

#[test]
fn grades_come_only_from_goalposts() {
    assert_eq!(index(TABLE, |_| ()).unwrap().grade_name(2), None);
    let with = |delay| {
        index(TABLE, |roles| {
            roles.index.has_goalposts = true;
            roles.index.mark("drills").goalposts = [Some(0.0), Some(10.0)];
            roles.index.mark("delay").goalposts = delay;
        })
    };
    let results = with([Some(0.0), Some(50.0)]).unwrap();
    assert_eq!((results.scores[1], results.grade_name(1)), (Some(6.0), Some("AA")));
    for faulty in [[Some(50.0), Some(0.0)], [None, Some(1.0)]] {
        assert_eq!(with(faulty), Err(Problem::BadGoalposts { column: "delay".into() }));
    }
}

#[test]
fn totals_counts_and_administrative_columns_are_pointed_out() {
    let rows = [(1, 2, 900), (3, 1, 4), (2, 2, 7), (5, 1, 3), (4, 4, 12)];
    let line = |(at, (a, b, boats)): (usize, (u32, u32, u32))| {
        format!("\nT{at},{a},{b},{},{boats},{}", a + b, 1000 + 700 * boats)
    };
    let table = format!(
        "town,wardens,sirens,all,boats,population{}",
        rows.into_iter().enumerate().map(line).collect::<String>()
    );
    let hints: Vec<_> = inspect(file(&table))
        .overview
        .unwrap()
        .candidates
        .into_iter()
        .map(|candidate| candidate.hint)
        .collect();
    assert_eq!(
        hints,
        [None, None, Some(Hint::Total), Some(Hint::RawCount), Some(Hint::Administrative)]
    );
    let results = index(&table, |roles| {
        roles.index.population = Some("population".into());
        roles.index.mark("boats").is_per_head = true;
    });
    assert!((results.unwrap().values[[1, 3]] - 4.0 / 3.8).abs() < 1e-6);
}

#[test]
fn next_steps_reach_the_goal_with_changeable_indicators_alone() {
    let results = index(&Districts { count: 25, ..DISTRICTS }.csv(), |_| ()).unwrap();
    let mut setup = engine::capability::IndexSetup::default();
    let (unit, score) = results.worst_first()[3];
    assert!(results.next_steps(unit, &setup).ways.is_empty());
    (setup.mark("drills").direction, setup.mark("drills").is_changeable) =
        (Some(Direction::Higher), true);
    let ways = results.next_steps(unit, &setup).ways;
    let [change] = &ways.concat()[..] else { panic!("{ways:?}") };
    let (lifted, rank) = results.what_if(unit, &[(change.column, change.to)]).unwrap();
    assert!(change.name == "drills" && change.to > change.from && lifted > score && rank <= 22 - 3);
}

#[test]
fn a_bad_request_names_its_column() {
    for (column, cause) in [("note", "numbers"), ("delay", "role"), ("drils", "drills")] {
        assert_mentions(
            scores(TABLE, json!({ "higher_is_better": [column] })).unwrap_err(),
            &[column, cause],
        );
    }
}

#[test]
fn the_export_has_a_row_for_each_row_of_the_file() {
    let results =
        engine::stored::encode(&Answer::Index(index(TABLE, |_| ()).unwrap().into())).unwrap();
    let table = read(run_here(ExportRatings { results, format: Format::Csv }).unwrap());
    assert_eq!(
        (table["rows"].as_array().unwrap().len(), table["rows"][1][2].as_f64()),
        (7, Some(5.0))
    );
}

#[test]
fn one_district_is_scored_on_what_is_known() {
    let mut form = Form::default();
    assert_eq!((form.entries.len(), form.score()), (27, Ok(None)));
    form.entries.insert("radar".into(), [Some(75.0), Some(0.0), Some(100.0)]);
    assert_eq!(form.score().unwrap().unwrap().0, 7.5);
    form.entries.insert("radar".into(), [Some(75.0), Some(100.0), Some(0.0)]);
    assert_mentions(form.score().unwrap_err(), &["radar"]);
}

#[test]
fn a_tie_for_the_lowest_score_names_nobody() {
    let verdict = index("town,drills\nAsh,2\nBirch,2\nCedar,2\nElm,5", |_| ()).unwrap().verdict();
    assert_mentions(
        verdict.lines().collect::<String>(),
        &["3 of 4 districts share", "rough guide"],
    );
}
