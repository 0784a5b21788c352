//! Finds columns that should not be features.

use super::Feature;
use crate::table::{Column, Levels, Table, fold, is_missing_marker, label_key};
use serde::{Deserialize, Serialize};

const ID_WORDS: [&str; 16] = [
    "id",
    "code",
    "fold",
    "fips",
    "geoid",
    "iso",
    "iso3",
    "zip",
    "postcode",
    "lat",
    "lon",
    "latitude",
    "longitude",
    "序号",
    "编号",
    "代码",
];
/// Below this many graded rows, a column can match the grades by chance.
const LEAST_ROWS: usize = 15;
const FIRST_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Caution {
    /// Dates, names or free text, which the model cannot use.
    Unusable,
    LooksLikeId,
    /// The grade or label can be read off this column alone, like the score that a grade was cut from.
    GivesAwayAnswer,
}

/// The caution for each of the table's columns, were it a feature. `target` is to be predicted.
pub fn cautions(table: &Table, unit: Option<&str>, target: Option<&str>) -> Vec<Option<Caution>> {
    let levels_of =
        |name: Option<&str>, key| Some(Levels::new(table.column(name?).ok()?.texts(), key));
    let units = levels_of(unit, fold).unwrap_or_default();
    let grades = levels_of(target, label_key).unwrap_or_default();
    let is_grade: Vec<bool> = grades.names.iter().map(|name| !is_missing_marker(name)).collect();
    let graded = grades.of_row.iter().enumerate().filter_map(|(row, level)| {
        Some((row, level.filter(|&level| is_grade[level as usize])? as usize))
    });
    let (rows, classes): (Vec<usize>, Vec<usize>) = graded.unzip();
    let caution = |column: &Column| match Feature::of(column) {
        None => Some(Caution::Unusable),
        Some(feature) if feature.levels.len() > 2 && feature.levels.len() == units.names.len() => {
            Some(Caution::Unusable)
        }
        Some(_) if looks_like_id(column) => Some(Caution::LooksLikeId),
        Some(feature) => {
            // Nearly every column is cleared by its first rows.
            let first = feature.read(column, &rows[..rows.len().min(FIRST_ROWS)]);
            let ranges = class_ranges(&first, &classes, is_grade.len());
            let overlaps =
                feature.levels.is_empty() && ranges.windows(2).any(|pair| pair[0].1 > pair[1].0);
            (!overlaps
                && gives_away(&feature, &feature.read(column, &rows), &classes, is_grade.len()))
            .then_some(Caution::GivesAwayAnswer)
        }
    };
    table.columns.iter().map(caution).collect()
}

/// Whether `name` holds one of `words`. Words of scripts that have no spaces may stand anywhere.
pub fn has_word(name: &str, words: &[&str]) -> bool {
    let name = fold(name);
    words.iter().any(|word| {
        if word.is_ascii() {
            name.split(|letter: char| !letter.is_alphanumeric()).any(|part| part == *word)
        } else {
            name.contains(word)
        }
    })
}

pub fn looks_like_id(column: &Column) -> bool {
    let counts_rows = column.numbers().is_some_and(|numbers| {
        numbers.len() >= LEAST_ROWS && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    });
    // Only the last word counts: "district code" is an id, and "building code compliance" is not.
    let name = fold(&column.name);
    let last_word =
        name.rsplit(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    let is_yes_or_no = || column.few_levels(2).is_some();
    counts_rows || (has_word(last_word, &ID_WORDS) && !is_yes_or_no())
}

/// The lowest and highest value of each class that has any, from the lowest up.
fn class_ranges(values: &[f32], classes: &[usize], class_count: usize) -> Vec<(f32, f32)> {
    let mut ranges = vec![(f32::INFINITY, f32::NEG_INFINITY); class_count];
    for (&value, &class) in values.iter().zip(classes) {
        ranges[class] = (ranges[class].0.min(value), ranges[class].1.max(value));
    }
    ranges.retain(|(low, high)| low <= high);
    ranges.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    ranges
}

/// Whether each grade has a range of numbers, or a set of levels, all to itself.
fn gives_away(feature: &Feature, values: &[f32], classes: &[usize], class_count: usize) -> bool {
    let known = || values.iter().zip(classes).filter(|(value, _)| !value.is_nan());
    let ranges = class_ranges(values, classes, class_count);
    if known().count() < LEAST_ROWS.max(values.len() / 2) || ranges.len() < 2 {
        return false;
    }
    if feature.levels.is_empty() {
        // A score that was rounded after it was cut may stand on both sides of a border.
        let has_spread = |pair: &[(f32, f32)]| {
            pair[0].0 < pair[0].1 && pair[1].0 < pair[1].1 && ranges.len() > 2
        };
        return ranges
            .windows(2)
            .all(|pair| pair[0].1 < pair[1].0 || (pair[0].1 == pair[1].0 && has_spread(pair)));
    }
    let mut class_of_level = vec![None; feature.levels.len()];
    known().all(|(&level, &class)| *class_of_level[level as usize].get_or_insert(class) == class)
}
