//! A first guess at the columns' roles, for the user to confirm.

use super::grades::guess_order;
use super::roles::Roles;
use crate::features::{ColumnRoles, Role, best_free_column, has_word, looks_like_id};
use crate::table::{Column, Kind, Levels, Table, fold};
use std::collections::HashSet;

const GRADE_WORDS: [&str; 13] = [
    "grade", "grades", "rating", "level", "class", "tier", "band", "category", "label", "等级",
    "评级", "级别", "nivel",
];
const PERIOD_WORDS: [&str; 13] = [
    "year", "yr", "period", "date", "quarter", "month", "wave", "jahr", "ano", "año", "année",
    "年份", "年度",
];
const UNIT_WORDS: [&str; 16] = [
    "district",
    "unit",
    "county",
    "township",
    "town",
    "city",
    "municipality",
    "country",
    "entity",
    "agency",
    "region",
    "name",
    "区县",
    "地区",
    "乡镇",
    "名称",
];

pub fn guess_roles(table: &Table) -> Roles {
    let mut roles = Roles::default();
    if let Some(column) = best_free_column(table, &roles, grade_likeness) {
        roles.assign(&column.name, Role::Named("grade"));
    }
    let mut periods = Levels::default();
    if let Some(column) = best_free_column(table, &roles, period_likeness) {
        roles.assign(&column.name, Role::Named("period"));
        periods = Levels::new(column.texts(), fold);
    }
    if let Some(column) = best_free_column(table, &roles, |column| unit_likeness(column, &periods))
    {
        roles.assign(&column.name, Role::Named("unit"));
        let units = Levels::new(column.texts(), fold);
        if let Some(name) = best_free_column(table, &roles, |other| name_likeness(other, &units))
            .filter(|_| is_code(column, &units))
        {
            roles.assign(&name.name, Role::Named("name"));
        }
    }
    roles
}

/// The earliest of `words` in the column's name, as a rank that is higher for earlier words.
fn word_rank(column: &Column, words: &[&str]) -> Option<usize> {
    words.iter().rev().rposition(|word| has_word(&column.name, &[word]))
}

fn grade_likeness(column: &Column) -> Option<(Option<usize>, bool)> {
    let (grades, is_known_scale) = guess_order(column);
    let rank = word_rank(column, &GRADE_WORDS);
    let is_plainly_named =
        has_word(&column.name, &GRADE_WORDS[..3]) && column.few_levels(20).is_some();
    (is_plainly_named || (grades.len() > 1 && (rank.is_some() || is_known_scale)))
        .then_some((rank, is_known_scale))
}

fn period_likeness(column: &Column) -> Option<(bool, bool, Option<usize>)> {
    let is_year = |number: &f64| number.fract() == 0.0 && (1900.0..=2100.0).contains(number);
    let holds_years = column.numbers().is_some_and(|numbers| {
        numbers.iter().any(is_year)
            && numbers.iter().all(|number| number.is_nan() || is_year(number))
    });
    let holds_times = holds_years || column.kind == Kind::Date;
    let rank = word_rank(column, &PERIOD_WORDS);
    // "Drills per year" names a measurement, so a name alone counts only if it is one word.
    let is_named = rank.is_some() && (holds_times || column.name.chars().all(char::is_alphabetic));
    (is_named || holds_times).then_some((is_named, holds_times, rank))
}

fn unit_likeness(column: &Column, periods: &Levels) -> Option<(bool, bool, bool, usize)> {
    let is_named = has_word(&column.name, &UNIT_WORDS);
    let is_id = |numbers: &[f64]| {
        numbers.iter().all(|number| number.fract() == 0.0)
            && (looks_like_id(column) || (is_named && column.name.chars().all(char::is_alphabetic)))
    };
    if column.kind == Kind::Date || column.numbers().is_some_and(|numbers| !is_id(numbers)) {
        return None;
    }
    let units = Levels::new(column.texts(), fold);
    let mut seen = HashSet::new();
    let tells_rows_apart = units
        .of_row
        .iter()
        .enumerate()
        .all(|(row, unit)| unit.is_some() && seen.insert((unit, periods.of_row.get(row))));
    // A row number also tells rows apart, but joins none of them into a history.
    let has_histories = units.names.len() < units.of_row.len() || periods.names.len() < 2;
    Some((
        has_histories && units.names.len() > 1 && (tells_rows_apart || is_named),
        tells_rows_apart,
        is_named || looks_like_id(column),
        units.names.len(),
    ))
}

fn is_code(column: &Column, units: &Levels) -> bool {
    looks_like_id(column)
        || units.names.iter().all(|name| !name.contains(char::is_lowercase) && name.is_ascii())
}

/// Text that stays the same for each unit and differs between most.
fn name_likeness(column: &Column, units: &Levels) -> Option<bool> {
    let names = matches!(column.kind, Kind::Text | Kind::Category)
        .then(|| Levels::new(column.texts(), fold))?;
    let pairs: HashSet<_> = units.of_row.iter().zip(&names.of_row).collect();
    (pairs.len() == units.names.len() && names.names.len() * 2 > units.names.len())
        .then(|| has_word(&column.name, &UNIT_WORDS))
}
