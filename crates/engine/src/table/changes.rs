//! Corrections and added rows. They are laid over the table on each reading, so the file stays as it was.

use super::grid::MOST_CELLS;
use super::label::fold;
use super::layout::Found;
use super::number::{parse_number, shared_unit, trailing_unit};
use super::{Column, File, ReadOptions, Table, Value};
use crate::{Notice, Problem, Result};
use cells::Cells;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Finds a row again after the header row or the last row has moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowId {
    pub sheet: Option<String>,
    pub line: u32,
    /// One line of a file may become a row for each year.
    pub repeat: usize,
    /// For a row that was added: which addition it came with, and its place in that. Its line may change.
    pub added: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Holds only while the cell still reads `was`.
    Cell { row: RowId, column: String, was: String, text: String },
    /// `period` is a column and its value, for a file that lacks that column.
    Rows { file: Arc<File>, period: Option<(String, String)> },
}

impl Table {
    pub fn row_id(&self, row: usize) -> RowId {
        let line = self.lines[row];
        let repeat = self.lines[..row].iter().filter(|&&other| other == line).count();
        let addition = self.additions.iter().rposition(|&first| first <= row);
        let added = addition.map(|number| (number, row - self.additions[number]));
        RowId { sheet: self.sheet.clone(), line, repeat, added }
    }
}

/// Gives the first row of each addition.
pub fn apply(
    found: &mut Found,
    sheet: Option<&str>,
    options: &ReadOptions,
    notes: &mut Vec<Notice>,
) -> Result<Vec<usize>> {
    let (mut corrected, mut unused, mut additions) = (Vec::new(), Vec::new(), Vec::new());
    for change in &options.changes {
        match change {
            Change::Cell { row, column, was, text } => {
                let place = find(found, &additions, row).filter(|_| row.sheet.as_deref() == sheet);
                match place.and_then(|place| correct(found, place, column, was, text)) {
                    Some(line) => corrected.push(line),
                    None => unused.push(row.line),
                }
            }
            Change::Rows { file, period } => {
                additions.push(found.lines.len());
                let added = Table::read(file, &options.for_another_file())?;
                append(found, &added, &file.name, period.as_ref(), notes)
                    .map_err(|problem| problem.in_file(&file.name))?;
            }
        }
    }
    let count = corrected.len();
    corrected.sort_unstable();
    corrected.dedup();
    notes.extend((count > 0).then_some(Notice::CellsCorrected { count, rows: corrected }));
    notes.extend((!unused.is_empty()).then_some(Notice::CorrectionsUnused { rows: unused }));
    Ok(additions)
}

fn find(found: &Found, additions: &[usize], id: &RowId) -> Option<usize> {
    let end_of = |part: usize| additions.get(part).copied().unwrap_or(found.lines.len());
    match id.added {
        Some((number, place)) => (*additions.get(number)?..end_of(number + 1)).nth(place),
        None => (0..end_of(0)).filter(|&row| found.lines[row] == id.line).nth(id.repeat),
    }
}

/// Gives the row's line.
fn correct(found: &mut Found, row: usize, column: &str, was: &str, text: &str) -> Option<u32> {
    let (_, cells) = found.columns.iter_mut().find(|(name, _)| name == column)?;
    let text = with_unit(text.trim(), shared_unit(cells.iter()));
    (cells.get(row) == was).then(|| cells.replace(row, &text)).map(|()| found.lines[row])
}

/// A bare number takes the unit that every other cell of its column has.
fn with_unit(text: &str, unit: &str) -> String {
    let is_bare = !unit.is_empty() && parse_number(text).is_some();
    [text, if is_bare { unit } else { "" }].concat()
}

/// Columns are matched by name, and the new rows are numbered on from the last.
fn append(
    found: &mut Found,
    added: &Table,
    file: &str,
    period: Option<&(String, String)>,
    notes: &mut Vec<Notice>,
) -> Result<()> {
    let (first, count) = (found.lines.len(), added.lines.len());
    let is_known = |column: &&Column| {
        let mut matches = found.columns.iter().filter_map(|(name, _)| added.column(name).ok());
        matches.any(|known| known.name == column.name)
    };
    let unknown: Vec<String> =
        added.columns.iter().filter(|column| !is_known(column)).map(|c| c.name.clone()).collect();
    if unknown.len() * 2 > added.columns.len() {
        return Err(Problem::OtherColumns { columns: unknown });
    }
    if (first + count).saturating_mul(found.columns.len()) > MOST_CELLS {
        return Err(Problem::TooManyCells { limit: MOST_CELLS });
    }
    let mut lacking = Vec::new();
    for (name, cells) in &mut found.columns {
        if let Ok(column) = added.column(name) {
            copy(column, count, cells, first);
            continue;
        }
        let given = period.filter(|(column, _)| fold(column) == fold(name));
        lacking.extend(given.is_none().then(|| name.clone()));
        let text = given.map_or("", |(_, text)| text.trim());
        (first..first + count).for_each(|row| cells.set(row, text, false));
    }
    let row = found.lines.iter().max().map_or(1, |last| last.saturating_add(1));
    found.lines.extend((0..count as u32).map(|offset| row.saturating_add(offset)));

    let file = || file.to_owned();
    notes.push(Notice::RowsAdded { file: file(), count, row });
    let reads_again = |note: &&Notice| {
        matches!(note, Notice::MissingMarkers { .. } | Notice::UnreadableCells { .. })
    };
    notes.extend(
        (added.notes.iter().filter(|note| !reads_again(note)))
            .map(|note| Notice::InFile { file: file(), notice: Box::new(note.clone()) }),
    );
    if !unknown.is_empty() {
        notes.push(Notice::ColumnsNotAdded { file: file(), columns: unknown });
    }
    if !lacking.is_empty() {
        notes.push(Notice::ColumnsLacking { file: file(), columns: lacking });
    }
    Ok(())
}

/// Numbers and dates cross as values, since the two files may write them differently.
fn copy(column: &Column, count: usize, cells: &mut Cells, first: usize) {
    let unit = shared_unit(cells.iter()).to_owned();
    for row in 0..count {
        let written = column.written(row);
        let (text, is_number) = match column.value(row) {
            _ if column.question.is_some() => (written.to_owned(), false),
            Value::Number(number) => {
                let is_plain = written.parse() == Ok(number);
                let digits = if is_plain { written.to_owned() } else { number.to_string() };
                let own_unit = trailing_unit(written).filter(|_| !unit.is_empty());
                (digits + own_unit.unwrap_or(&unit), true)
            }
            Value::Text(text) => (text, false),
            Value::Missing => (written.to_owned(), false),
        };
        cells.set(first + row, &text, is_number);
    }
}
