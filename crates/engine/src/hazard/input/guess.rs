//! A first guess at the columns' roles, for the user to confirm.

use super::Roles;
use crate::features::{ColumnRoles, Feature, Role, best_free_column, has_word, looks_like_id};
use crate::table::{Column, Kind, Levels, Table, fold, is_missing_marker, label_key};

const LABEL_WORDS: [&str; 18] = [
    "label",
    "response",
    "target",
    "outcome",
    "event",
    "class",
    "landslide",
    "slide",
    "flood",
    "flooded",
    "fire",
    "hazard",
    "occurred",
    "failure",
    "y",
    "标签",
    "滑坡",
    "发生",
];
const X_WORDS: [&str; 7] = ["x", "lon", "long", "lng", "longitude", "easting", "经度"];
const Y_WORDS: [&str; 5] = ["y", "lat", "latitude", "northing", "纬度"];
const GROUP_WORDS: [&str; 16] = [
    "fire",
    "storm",
    "site",
    "event",
    "group",
    "basin",
    "catchment",
    "watershed",
    "region",
    "district",
    "county",
    "block",
    "station",
    "earthquake",
    "流域",
    "区县",
];
const DATE_WORDS: [&str; 5] = ["year", "date", "time", "年份", "日期"];
/// Fewer groups than folds cannot each be held back.
const LEAST_GROUPS: usize = 5;

pub fn guess_roles(table: &Table) -> Roles {
    let mut roles = Roles::default();
    let give = |roles: &mut Roles, key, column: Option<&Column>| {
        column.into_iter().for_each(|column| roles.assign(&column.name, Role::Named(key)))
    };
    let label = best_free_column(table, &roles, label_likeness);
    give(&mut roles, "label", label);
    if let [Some(x), Some(y)] = [&X_WORDS[..], &Y_WORDS]
        .map(|words| best_free_column(table, &roles, |column| coordinate_likeness(column, words)))
    {
        give(&mut roles, "x", Some(x));
        give(&mut roles, "y", Some(y));
        if let Some(zone) = super::zones::zone_column(table, &x.name) {
            roles.assign(&zone.name, Role::Ignored);
        }
    }
    // The coarsest grouping is the hardest test.
    let group = best_free_column(table, &roles, |column| {
        group_count(column).filter(|&groups| groups >= LEAST_GROUPS).map(std::cmp::Reverse)
    });
    give(&mut roles, "group", group);
    let name = best_free_column(table, &roles, |column| {
        (column.kind == Kind::Text || (looks_like_id(column) && !has_word(&column.name, &["fold"])))
            .then(|| Levels::new(column.texts(), fold).names.len())
    });
    give(
        &mut roles,
        "place",
        name.filter(|column| {
            coordinate_likeness(column, &[&X_WORDS[..], &Y_WORDS].concat()).is_none()
        }),
    );
    for column in &table.columns {
        let is_year = has_word(&column.name, &DATE_WORDS)
            && column.numbers().is_some_and(|numbers| {
                numbers.iter().all(|year| year.is_nan() || (1900.0..=2100.0).contains(year))
            });
        if roles.of(&column.name) == Role::Feature && (is_year || group_count(column).is_some()) {
            roles.assign(&column.name, Role::Ignored);
        }
    }
    roles
}

fn values_of(column: &Column) -> Option<Vec<(String, usize)>> {
    let levels = column.few_levels(10)?;
    Some(
        levels
            .names
            .into_iter()
            .zip(levels.counts)
            .filter(|(name, _)| !is_missing_marker(name))
            .collect(),
    )
}

/// "Yes" or 1 if the column has it, else its rarest value.
pub fn guess_positive(column: &Column) -> Option<String> {
    values_of(column)?
        .into_iter()
        .min_by_key(|(name, count)| (label_key(name) != "1", *count))
        .map(|(name, _)| name)
}

/// A column of two values. The name decides, and then the rarer event.
fn label_likeness(column: &Column) -> Option<(Option<usize>, std::cmp::Reverse<usize>)> {
    let values = values_of(column).filter(|values| values.len() == 2)?;
    Some((
        LABEL_WORDS.iter().rev().rposition(|word| has_word(&column.name, &[word])),
        std::cmp::Reverse(values[0].1.min(values[1].1)),
    ))
}

fn coordinate_likeness(column: &Column, words: &[&str]) -> Option<()> {
    // "UTM X" and "x (km)" are coordinates, and "long dry spell" is not.
    let name = fold(&column.name);
    let is_short = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .count()
        <= 2;
    (column.kind == Kind::Number
        && is_short
        && has_word(&name, words)
        && column.few_levels(2).is_none())
    .then_some(())
}

/// How many groups the column makes, if it names things that rows belong to.
fn group_count(column: &Column) -> Option<usize> {
    let is_named =
        has_word(&column.name, &GROUP_WORDS) && !has_word(&column.name, &["type", "class", "kind"]);
    let names_things = match column.kind {
        Kind::Number => {
            is_named
                && (looks_like_id(column)
                    || (column.name.chars().all(char::is_alphabetic)
                        && column.numbers()?.iter().all(|number| number.fract() == 0.0)))
        }
        Kind::Date => false,
        Kind::Category | Kind::Text => is_named || Feature::of(column).is_none(),
    };
    let levels = names_things.then(|| Levels::new(column.texts(), fold))?;
    (levels.names.len() > 2 && levels.names.len() * 3 <= levels.counts.iter().sum::<usize>() * 2)
        .then_some(levels.names.len())
}
