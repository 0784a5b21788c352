//! The user's table of people and costs.

use super::listing::{DISTRICT_WORDS, Listing};
use crate::features::{has_word, looks_like_id};
use crate::job::{Context, Job};
use crate::table::{Column, File, Levels, ReadOptions, Table, fold, is_total};
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};

/// A table with a row for each district, and columns such as its people and the cost of its works.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub file: String,
    pub listing: Listing,
    /// Each column of numbers, or the reason that it cannot be used.
    pub numbers: Vec<(String, Result<Vec<Option<f64>>>)>,
    pub notes: Vec<crate::Notice>,
}

impl Facts {
    pub fn guess(&self, words: &[&str]) -> Option<String> {
        self.numbers.iter().map(|(name, _)| name).find(|name| has_word(name, words)).cloned()
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadFacts(pub File);

impl Job for ReadFacts {
    type Output = Facts;

    async fn run(self, _: &Context<'_>) -> Result<Facts> {
        let table = Table::read(&self.0, &ReadOptions::default())?;
        let mut names: Vec<&Column> = (table.columns.iter())
            .filter(|column| {
                column.numbers().is_none()
                    || looks_like_id(column)
                    || has_word(&column.name, &DISTRICT_WORDS)
            })
            .collect();
        names.sort_by_cached_key(|column| {
            let distinct = Levels::new(column.texts(), fold).names.len();
            (column.numbers().is_some() || looks_like_id(column), std::cmp::Reverse(distinct))
        });
        let rows: Vec<usize> = (0..table.lines.len())
            .filter(|&row| names.iter().all(|column| !is_total(&column.text(row))))
            .collect();
        let values = |column: &Column| {
            let numbers = column.numbers()?;
            let read = || {
                column.settled()?;
                if let Some(&row) = rows.iter().find(|&&row| numbers[row] < 0.0) {
                    return Err(Problem::NegativeAmount {
                        column: column.name.clone(),
                        row: table.lines[row],
                    });
                }
                Ok(rows
                    .iter()
                    .map(|&row| Some(numbers[row]).filter(|number| !number.is_nan()))
                    .collect())
            };
            Some((column.name.clone(), read().map_err(|problem| problem.in_file(&self.0.name))))
        };
        let numbers: Vec<_> = table.columns.iter().filter_map(values).collect();
        if names.is_empty() || numbers.is_empty() {
            return Err(Problem::NotFacts.in_file(&self.0.name));
        }
        let texts = |column: &&Column| {
            (column.name.clone(), rows.iter().map(|&row| column.text(row).into_owned()).collect())
        };
        Ok(Facts {
            file: self.0.name.clone(),
            listing: Listing(names.iter().map(texts).collect()),
            numbers,
            notes: table.notes.clone(),
        })
    }
}
