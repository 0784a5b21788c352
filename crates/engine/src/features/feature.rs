//! Turns columns into numbers for the model.

use crate::table::{Column, Kind, Levels, is_missing_marker, label_key};
use learn::preprocess::ColumnKind;
use serde::{Deserialize, Serialize};

/// A text column with more values than this is a list of names, not an indicator.
const MOST_LEVELS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Indicator {
    pub name: String,
    /// The values of a category, in the order of their codes. Empty for a number.
    pub levels: Vec<String>,
}

impl Indicator {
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

    /// The values of `rows`. A gap, or a level that this indicator does not have, is NaN.
    pub fn read(&self, column: &Column, rows: &[usize]) -> Vec<f32> {
        // Keeps the difference of any two values finite.
        const LARGEST: f64 = 1e37;
        let is_plain = self.levels.is_empty() || self.levels == ["0", "1"];
        if let Some(numbers) = column.numbers().filter(|_| is_plain) {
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
