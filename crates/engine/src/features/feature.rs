//! Turns columns into numbers for the model.

use super::Caution;
use crate::table::{Column, Kind, Levels, OutputCell, Table, is_missing_marker, label_key};
use crate::{Notice, Problem, Result, t};
use learn::preprocess::ColumnKind;
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// A text column with more values than this is a list of names, not a feature.
const MOST_LEVELS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub name: String,
    /// The values of a category, in the order of their codes. Empty for a number.
    pub levels: Vec<String>,
}

impl Feature {
    pub fn kind(&self) -> ColumnKind {
        if self.levels.is_empty() {
            ColumnKind::Number
        } else {
            ColumnKind::Category { levels: self.levels.len() as u16 }
        }
    }

    /// How `column` would enter the model, or `None` if it holds dates, names or free text.
    pub fn of(column: &Column) -> Option<Self> {
        let name = column.name.clone();
        let yes_or_no = || vec!["0".to_owned(), "1".to_owned()];
        if let Some(numbers) = column.numbers() {
            let is_yes_or_no =
                numbers.iter().all(|&number| number == 0.0 || number == 1.0 || number.is_nan());
            return Some(Self {
                name,
                levels: if is_yes_or_no { yes_or_no() } else { Vec::new() },
            });
        }
        let found = column.few_levels(MOST_LEVELS).filter(|_| column.kind != Kind::Date)?;
        let mut levels: Vec<String> = found.names.iter().map(|name| label_key(name)).collect();
        if levels.iter().all(|level| level == "0" || level == "1" || is_missing_marker(level)) {
            return Some(Self { name, levels: yes_or_no() });
        }
        // Sorted, so that the order of the rows does not change the codes.
        levels.sort();
        (levels.len() * 2 <= found.counts.iter().sum()).then_some(Self { name, levels })
    }

    /// Whether it is a number, or yes or no.
    pub fn has_order(&self) -> bool {
        self.levels.is_empty() || self.levels == ["0", "1"]
    }

    /// A value in words.
    pub fn show(&self, value: f32) -> String {
        match self.cell(value) {
            OutputCell::Number(number) => crate::words::number(number),
            OutputCell::Text(level) => level,
            _ => t!("unknown"),
        }
    }

    pub fn cell(&self, value: f32) -> OutputCell {
        match self.levels.get(value as usize).filter(|_| self.levels != ["0", "1"]) {
            _ if value.is_nan() => OutputCell::Empty,
            Some(level) => level.into(),
            // By way of its shortest digits, so that 0.1 does not become 0.10000000149.
            None => OutputCell::Number(value.to_string().parse().unwrap_or_default()),
        }
    }

    /// The values of `rows`. A gap, or a level that this feature does not have, is NaN.
    pub fn read(&self, column: &Column, rows: &[usize]) -> Vec<f32> {
        // Keeps the difference of any two values finite.
        const LARGEST: f64 = 1e37;
        if let Some(numbers) = column.numbers().filter(|_| self.has_order()) {
            return rows.iter().map(|&row| numbers[row].clamp(-LARGEST, LARGEST) as f32).collect();
        }
        let found = Levels::new(rows.iter().map(|&row| column.text(row)), label_key);
        let code_of = |name: &String| {
            self.levels.binary_search(&label_key(name)).map_or(f32::NAN, |code| code as f32)
        };
        let codes: Vec<f32> = found.names.iter().map(code_of).collect();
        found
            .of_row
            .iter()
            .map(|level| level.map_or(f32::NAN, |level| codes[level as usize]))
            .collect()
    }
}

/// The features among `free`, with notes on those that cannot be used or perhaps should not be.
pub fn choose_features<'a>(
    table: &'a Table,
    cautions: &[Option<Caution>],
    free: &[&Column],
    notes: &mut Vec<Notice>,
) -> Result<Vec<(Feature, &'a Column)>> {
    let (mut features, mut unusable) = (Vec::new(), Vec::new());
    for (column, caution) in table
        .columns
        .iter()
        .zip(cautions)
        .filter(|(column, _)| free.iter().any(|free| free.name == column.name))
    {
        let name = column.name.clone();
        match caution {
            Some(Caution::Unusable) => {
                unusable.push(name);
                continue;
            }
            Some(Caution::LooksLikeId) => notes.push(Notice::LooksLikeId { column: name }),
            Some(Caution::GivesAwayAnswer) => notes.push(Notice::GivesAwayAnswer { column: name }),
            None => (),
        }
        features.extend(Feature::of(column.settled()?).map(|feature| (feature, column)));
    }
    if !unusable.is_empty() {
        notes.push(Notice::NotIndicators { columns: unusable });
    }
    if features.is_empty() { Err(Problem::NoIndicators) } else { Ok(features) }
}

pub fn check_size(
    rows: usize,
    features: &[(Feature, &Column)],
    most_rows: usize,
    most_cells: usize,
) -> Result<()> {
    const MOST_INPUTS: usize = 500;
    let inputs: usize = features.iter().map(|(feature, _)| feature.kind().width()).sum();
    if rows > most_rows || inputs > MOST_INPUTS || rows * inputs > most_cells {
        return Err(Problem::TooLargeToModel {
            rows,
            inputs,
            most_rows,
            most_inputs: MOST_INPUTS,
            most_cells,
        });
    }
    Ok(())
}

/// One row for each of `rows`, and one column for each feature.
pub fn read_features(features: &[(Feature, &Column)], rows: &[usize]) -> Array2<f32> {
    let columns: Vec<Vec<f32>> =
        features.iter().map(|(feature, column)| feature.read(column, rows)).collect();
    learn::from_columns(&columns, rows.len())
}

/// A model's features for some rows of a table, matched by name, and notes on what will be filled.
pub fn read_known(
    features: &[Feature],
    table: &Table,
    rows: &[usize],
) -> Result<(Array2<f32>, Vec<Notice>)> {
    let mut notes = Vec::new();
    let mut chosen = Vec::new();
    for feature in features {
        let column = table.column(&feature.name)?.settled()?;
        if feature.levels.is_empty() && column.numbers().is_none() {
            return Err(Problem::NotNumbers { column: column.name.clone() });
        }
        chosen.push((feature.clone(), column));
    }
    let values = read_features(&chosen, rows);
    for ((feature, column), read) in
        chosen.iter().zip(values.columns()).filter(|((feature, _), _)| !feature.levels.is_empty())
    {
        let unknown: Vec<usize> = rows
            .iter()
            .zip(read)
            .filter(|(row, value)| value.is_nan() && !column.written(**row).is_empty())
            .map(|(&row, _)| row)
            .collect();
        if let Some(&first) = unknown.first() {
            notes.push(Notice::NewCategory {
                column: feature.name.clone(),
                value: crate::words::excerpt(column.written(first)),
                rows: unknown.iter().map(|&row| table.lines[row]).collect(),
            });
        }
    }
    let cells = values.iter().filter(|value| value.is_nan()).count();
    notes.extend((cells > 0).then_some(Notice::ScoredGaps { cells }));
    Ok((values, notes))
}

/// The smallest and the largest value, passing over gaps.
pub fn seen_range(values: ndarray::ArrayView1<f32>) -> (f32, f32) {
    values.fold((f32::INFINITY, f32::NEG_INFINITY), |(low, high), &value| {
        (low.min(value), high.max(value))
    })
}
