//! Joining the jobs' results by district.

use crate::support::{assert_mentions, file, inspect_as};
use engine::capability::index::IndexResults;
use engine::capability::{Answer, Direction, Roles};
use engine::hazard::{self, FitHazard, Hazard};
use engine::job::run_here;
use engine::overview::{Dangers, GroupPlaces, Priorities, ReadFacts, Rule, shortlist};
use engine::table::{ReadOptions, Table};

/// Two districts are called Ash. The gaps are 1, 0.75, 0.5 and 0.
fn rating() -> Answer {
    let text = "code,name,boats\n007,Ash,0\n008,Ash,1\n009,Elm,2\n010,Oak Hill,4\n";
    let mut roles =
        Roles { unit: Some("code".into()), name: Some("name".into()), ..Roles::default() };
    roles.index.mark("boats").direction = Some(Direction::Higher);
    let table = Table::read(&file(text), &ReadOptions::default()).unwrap();
    Answer::Index(IndexResults::read(&table, &roles).unwrap().into())
}

fn rule() -> Rule {
    Rule { people: Some("people".into()), cost: Some("cost".into()), ..Rule::default() }
}

fn try_join(facts: &str, rule: &Rule) -> engine::Result<Priorities> {
    let facts = run_here(ReadFacts(file(facts)))?;
    Priorities::new(Some(&rating()), &[], Some(&facts), rule).map(Option::unwrap)
}

fn people(priorities: &Priorities) -> Vec<Option<f64>> {
    (0..4).map(|unit| priorities.rows.iter().find(|row| row.unit == unit).unwrap().people).collect()
}

#[test]
fn codes_settle_namesakes_though_their_zeros_are_lost() {
    let all = try_join("Name,District code,people\nAsh,8,200\nAsh,7,100\nElms,9,900\noak-hill,10,400\nTotal,,1600\n", &rule()).unwrap();
    assert_eq!(people(&all), [100.0, 200.0, 900.0, 400.0].map(Some));
    assert!(all.doubts.is_empty());
    assert_mentions(all.verdict(vec![]).basis, &["“District code”"]);
}

#[test]
fn row_numbers_that_look_like_codes_are_not_believed() {
    let all = try_join("id,Name,people\n7,Elm,900\n8,Oak Hill,400\n", &rule()).unwrap();
    assert_eq!(people(&all), [None, None, Some(900.0), Some(400.0)]);
}

#[test]
fn a_shared_or_unknown_name_is_asked_about_and_never_guessed() {
    let (facts, mut rule) = ("Name,people\nAsh,200\nELM ,900\nFir,50\nOak Hill,400\n", rule());
    let all = try_join(facts, &rule).unwrap();
    assert_eq!((people(&all), all.ranked()), (vec![None, None, Some(900.0), Some(400.0)], 2));
    let doubts: Vec<_> =
        all.doubts.iter().map(|doubt| (doubt.name.as_str(), doubt.namesakes.len())).collect();
    assert_eq!(doubts, [("Ash", 2), ("Fir", 0)]);
    rule.answers.insert(all.doubts[0].key.clone(), "008".into());
    assert_eq!(people(&try_join(facts, &rule).unwrap())[..2], [None, Some(200.0)]);
}

#[test]
fn a_district_twice_or_a_negative_amount_is_refused() {
    assert_mentions(
        try_join("code,name,people\n009,Elm,1\n009,Elm,2\n", &rule()).unwrap_err(),
        &["“Elm”"],
    );
    assert_mentions(
        try_join("Name,people\nElm,5\nAsh,-2\n", &rule()).unwrap_err(),
        &["“people”", "row 3"],
    );
}

#[test]
fn the_priority_is_a_weighted_geometric_mean_of_shares() {
    let factors =
        [[Some(4.0), None, Some(0.25)], [Some(1.0), None, Some(1.0)], [None, None, Some(1.0)]];
    assert_eq!(Rule::default().scores(&factors), [Some(50.0), Some(50.0), None]);
    let scores = |weights| Rule { weights, ..Rule::default() }.scores(&factors);
    assert_eq!(scores([0.0, 1.0, 2.0]), [25.0, 100.0, 100.0].map(Some));
    assert_eq!(scores([0.0; 3]), [None; 3]);
}

#[test]
fn the_shortlist_goes_down_the_list_within_the_budget() {
    assert_eq!(shortlist([Some(0.1), Some(0.5), None, Some(0.2)], 0.3), [true, false, false, true]);
    let facts = "code,people,cost\n007,100,30\n008,200,60\n009,900,50\n010,400,1\n";
    let all = try_join(facts, &Rule { budget: Some(90.0), ..rule() }).unwrap();
    let order: Vec<_> = all.rows.iter().map(|row| (row.unit, row.is_shortlisted)).collect();
    assert_eq!(order, [(2, true), (1, false), (0, true), (3, false)]);
}

/// Six districts of twenty places each. The places are numbered as the rating's districts are.
fn grouped_places() -> Vec<Dangers> {
    let names = ["Elm", "Oak Hill", "Fir", "Yew", "Box", "Bay"];
    let row = |at: usize| {
        format!(
            "{},{},{},{}\n",
            at + 1,
            names[at % 6],
            at * 7 % 23,
            u8::from(at * 7 % 23 + at % 5 * 4 > 28)
        )
    };
    let file =
        file(format!("ID,District,slope,landslide\n{}", (0..120).map(row).collect::<String>()));
    let setup =
        hazard::Setup { roles: inspect_as::<Hazard>(file.clone()).roles, ..Default::default() };
    let input = || FitHazard { file: file.clone(), setup: setup.clone() };
    run_here(GroupPlaces { input: input(), results: run_here(input()).unwrap().results }).unwrap()
}

#[test]
fn neither_a_places_number_nor_a_districts_position_is_taken_for_a_code() {
    let places = grouped_places();
    let all = Priorities::new(Some(&rating()), &places, None, &rule()).unwrap().unwrap();
    let sizes: Vec<_> = all.rows.iter().filter_map(|row| Some(row.danger.as_ref()?.size)).collect();
    assert_eq!(sizes, [20.0, 20.0]);
    let facts = run_here(ReadFacts(file("District ID,people\n1,10\n2,20\n"))).unwrap();
    let all = Priorities::new(None, &places, Some(&facts), &rule()).unwrap().unwrap();
    assert!(all.rows.iter().all(|row| row.people.is_none()) && all.doubts.len() == 2);
}
