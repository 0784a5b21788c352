//! Roles, grades and periods: what is guessed, accepted and refused.

use crate::support::{DISTRICTS, Districts, assert_mentions, file, inspect, try_rate};
use engine::capability::Panel;
use engine::features::{Caution, ColumnRoles, Role};
use engine::table::{ReadOptions, Table};
use serde_json::{Value, json};

fn refusal(content: String, changes: Value) -> String {
    try_rate(content, changes).unwrap_err().to_string()
}

fn panel(content: &str) -> engine::Result<Panel> {
    Panel::new(
        &Table::read(&file(content), &ReadOptions::default())?,
        &inspect(file(content)).roles,
    )
}

#[test]
fn roles_are_guessed_wherever_the_columns_stand() {
    let found =
        inspect(file(DISTRICTS.edited(|rows| rows.iter_mut().for_each(|row| row.reverse()))));
    assert_eq!(
        ["district", "year", "grade", "drills"].map(|column| found.roles.of(column)),
        [Role::Named("unit"), Role::Named("period"), Role::Named("grade"), Role::Feature]
    );
    assert_eq!(found.roles.grades, ["C", "B", "A"]);
    assert_eq!(found.targets.iter().map(|target| target.1).sum::<usize>(), 240);
    assert_eq!(
        found.overview.map(|overview| (overview.units, overview.periods, overview.indicators)),
        Ok((60, 4, 3))
    );
}

#[test]
fn a_code_tells_apart_districts_that_share_a_name() {
    let content = DISTRICTS
        .with_column("code", |row, _| format!("D{:03}", (row - 1) / 4))
        .replace("Town 1,", "Town 0,");
    let roles = inspect(file(content)).roles;
    assert_eq!(
        (roles.of("code"), roles.of("district")),
        (Role::Named("unit"), Role::Named("name"))
    );
}

#[test]
fn grade_scales_are_put_worst_first() {
    for order in
        [["poor", "Fair", "very good"], ["差", "良", "优"], ["2", "9", "10"], ["B-", "B+", "A"]]
    {
        let content = DISTRICTS
            .csv()
            .replace(",C,", ",x,")
            .replace(",A,", &format!(",{},", order[2]))
            .replace(",B,", &format!(",{},", order[1]));
        assert_eq!(
            inspect(file(content.replace(",x,", &format!(",{},", order[0])))).roles.grades,
            order
        );
    }
}

#[test]
fn ids_and_columns_that_give_the_grade_away_are_flagged() {
    let score = |row: usize, cells: &[String]| {
        format!("{}.{}", "CBA".find(cells[2].as_str()).unwrap(), row % 10)
    };
    for (content, caution, note) in [
        (
            DISTRICTS.with_column("extra", score),
            Caution::GivesAwayAnswer,
            "can be read off column “extra”",
        ),
        (
            DISTRICTS.with_column("extra", |row, _| row.to_string()),
            Caution::LooksLikeId,
            "“extra” looks like a code",
        ),
        (
            DISTRICTS.with_column("extra", |row, _| format!("remark {row}")),
            Caution::Unusable,
            "“extra” was left out",
        ),
    ] {
        let found = inspect(file(&content));
        assert_eq!((found.cautions[6], found.roles.of("extra")), (Some(caution), Role::Ignored));
        assert_eq!(found.cautions[3..6], [None; 3]);
        assert_mentions(
            &try_rate(content, json!({ "validate": false })).unwrap()["notes"],
            &[note],
        );
    }
}

#[test]
fn spellings_of_a_grade_or_a_district_are_one() {
    let respelt = DISTRICTS.edited(|rows| {
        rows.iter_mut().skip(2).step_by(4).for_each(|row| {
            (row[0], row[2]) = (row[0].to_uppercase(), format!(" {} ", row[2].to_lowercase()))
        })
    });
    assert_eq!(panel(&respelt).unwrap().histories, panel(&DISTRICTS.csv()).unwrap().histories);
}

#[test]
fn periods_are_ordered_in_time() {
    for labels in [
        ["Q4 2019", "Q1 2020", "Q2 2020", "Q1 2021"],
        ["Nov 2019", "Feb 2020", "Aug 2020", "Jan 2021"],
        ["31.12.2019", "30.06.2020", "01.07.2020", "15.01.2021"],
    ] {
        let content = DISTRICTS.edited(|rows| {
            rows.iter_mut()
                .skip(1)
                .zip(labels.iter().cycle())
                .for_each(|(row, label)| row[1] = (*label).to_owned());
            rows[1..].reverse();
        });
        let panel = panel(&content).unwrap();
        assert_eq!(panel.file_order[..4], [3, 2, 1, 0], "{labels:?}");
    }
}

#[test]
fn faults_are_named_by_row_and_column() {
    let with_cell = |row: usize, column: usize, text: &str| {
        refusal(DISTRICTS.edited(|rows| rows[row][column] = text.to_owned()), json!({}))
    };
    assert_mentions(
        with_cell(6, 2, "AB"),
        &["test.csv", "“grade”", "“AB” in row 7", "“C”, “B” and “A”"],
    );
    assert_mentions(with_cell(2, 1, "2020"), &["“Town 0”", "2020", "rows 2 and 3"]);
    assert_mentions(with_cell(9, 0, ""), &["“district” is empty in row 10"]);
    assert_mentions(with_cell(9, 1, "soon"), &["“soon”", "row 10"]);
}

#[test]
fn a_request_that_does_not_fit_the_file_says_what_to_do() {
    let with = |changes| refusal(DISTRICTS.csv(), changes);
    assert_mentions(with(json!({ "grade": "rating" })), &["no column “rating”", "“grade”"]);
    assert_mentions(with(json!({ "ignore": ["budgte"] })), &["no column “budgte”"]);
    assert_mentions(with(json!({ "period": null })), &["“Town 0”", "holds the year"]);
    assert_mentions(with(json!({ "period": "district" })), &["two roles"]);
    assert_mentions(with(json!({ "grades": ["A"] })), &["2 to 10"]);
    assert_mentions(with(json!({ "grades": ["a", "B", "A"] })), &["twice"]);
    assert_mentions(with(json!({ "ignore": ["shelters", "drills", "budget"] })), &["no indicator"]);
    assert_mentions(with(json!({ "settings": { "rho": 2 } })), &["ρ", "from 0 to 1"]);
    assert_mentions(with(json!({ "settings": { "speed": 2 } })), &["“speed”", "code_size"]);
}

#[test]
fn too_few_grades_are_refused() {
    assert_mentions(
        refusal(Districts { count: 2, ..DISTRICTS }.csv(), json!({})),
        &["too few grades", "8 in 2 districts", "at least 10"],
    );
    assert_mentions(
        refusal(DISTRICTS.csv().replace(",B,", ",A,").replace(",C,", ",,"), json!({})),
        &["Every grade", "“A”"],
    );
}
