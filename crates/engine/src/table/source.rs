//! A file as the user gave it, and their corrections to how it is read.

use super::Change;
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MEGABYTE: u64 = 1_000_000;
const MOST_BYTES: u64 = 400 * MEGABYTE;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    /// Clones share them.
    pub bytes: bytes::Bytes,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into().into() }
    }

    /// The name without its extension.
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

/// Refuses a file that is too large, before it is read.
pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES {
        return Err(Problem::FileTooLarge {
            megabytes: bytes.div_ceil(MEGABYTE),
            limit: MOST_BYTES / MEGABYTE,
        });
    }
    Ok(())
}

/// Anything left unset is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    pub sheet: Option<String>,
    /// Row numbers as a spreadsheet shows them.
    pub header_row: Option<u32>,
    pub last_row: Option<u32>,
    /// Joins a sheet a year, or unfolds years as columns, if the file has either.
    pub as_panel: bool,
    /// By column name.
    pub answers: BTreeMap<String, Answer>,
    /// In the order in which they were made.
    pub changes: Vec<Change>,
}

impl ReadOptions {
    /// Keeps what holds for any file with the same columns.
    pub fn for_another_file(&self) -> Self {
        Self { answers: self.answers.clone(), as_panel: self.as_panel, ..Self::default() }
    }

    /// Forgets where the table lies, and keeps what the user has typed or added.
    pub fn for_another_sheet(&self) -> Self {
        Self { changes: self.changes.clone(), ..self.for_another_file() }
    }
}

/// Settles a column that can be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    DecimalPoint,
    DecimalComma,
    DayFirst,
    MonthFirst,
}
