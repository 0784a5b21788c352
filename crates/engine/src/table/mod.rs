//! Reading and writing tables: CSV and its relatives, and workbooks.
//!
//! Reading has three steps. A file becomes a grid of cells, the table is found within the grid,
//! and each column is given a kind from what it holds.

mod cells;
mod column;
mod date;
mod delimited;
mod grid;
mod label;
mod layout;
mod number;
mod source;
mod summary;
mod workbook;
mod write;
mod years;

pub use column::{Column, Kind, Value};
pub(crate) use delimited::{decode_text, guess_encoding};
pub use label::{Levels, fold, header_key, is_missing_marker, is_total, label_key};
pub use number::parse_number;
pub use source::{Answer, File, ReadOptions, check_size};
pub use summary::{ColumnSummary, TableSummary};
pub use write::{Format, OutputCell, OutputSheet, write};

use crate::{Notice, Problem, Result};
use column::Conventions;
use layout::Found;
use std::collections::BTreeMap;

pub struct Table {
    pub columns: Vec<Column>,
    /// Each row's number in the file, as a spreadsheet shows it.
    pub lines: Vec<u32>,
    pub header_line: u32,
    /// All the workbook's sheets, and the one that was read.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Whether [`ReadOptions::as_panel`] makes a difference.
    pub can_be_panel: bool,
    pub notes: Vec<Notice>,
}

impl Table {
    /// Reads the table in `file`. A column that can be read in two ways holds a question, and
    /// whoever uses that column must ask it: see [`Column::settled`].
    pub fn read(file: &File, options: &ReadOptions) -> Result<Self> {
        Self::read_unnamed(file, options).map_err(|problem| problem.in_file(&file.name))
    }

    /// Like [`Self::read`], where a file with no rows of data is no fault.
    pub fn read_if_any(file: &File, options: &ReadOptions) -> Result<Option<Self>> {
        match Self::read_unnamed(file, options) {
            Err(Problem::NoRows | Problem::Empty) => Ok(None),
            table => table.map(Some).map_err(|problem| problem.in_file(&file.name)),
        }
    }

    fn read_unnamed(file: &File, options: &ReadOptions) -> Result<Self> {
        check_size(file.bytes.len() as u64)?;
        let mut notes = Vec::new();
        let (mut sheets, mut sheet, mut has_semicolons) = (Vec::new(), None, false);
        let is_workbook = workbook::is_workbook(&file.bytes);
        let by_year =
            if is_workbook { workbook::sheets_by_year(&file.bytes)? } else { BTreeMap::new() };
        let mut found = if options.as_panel && options.sheet.is_none() && !by_year.is_empty() {
            join_sheets(&file.bytes, &by_year, options, &mut notes)?
        } else if is_workbook {
            let (grid, names, name) =
                workbook::read(&file.bytes, options.sheet.as_deref(), &mut notes)?;
            (sheets, sheet) = (names, Some(name));
            layout::find_table(grid, options, &mut notes)?
        } else {
            let grid = delimited::read(&file.bytes, &mut notes)?;
            has_semicolons = grid.has_semicolons;
            layout::find_table(grid, options, &mut notes)?
        };
        let is_wide = years::has_years_as_columns(&found);
        if is_wide && options.as_panel {
            found = years::unfold_columns(&found)?;
            notes.push(Notice::YearsUnfolded);
        }
        let columns = Conventions::read_columns(
            found.columns,
            &found.lines,
            has_semicolons,
            options,
            &mut notes,
        );
        Ok(Self {
            columns,
            lines: found.lines,
            header_line: found.header_line,
            sheets,
            sheet,
            can_be_panel: is_wide || !by_year.is_empty(),
            notes,
        })
    }

    /// The column with this header. If none has it exactly, case, spaces and underscores are ignored.
    pub fn column(&self, name: &str) -> Result<&Column> {
        let loose = |name: &str| fold(&name.replace('_', " "));
        let mut alike = self.columns.iter().filter(|column| loose(&column.name) == loose(name));
        let exact = self.columns.iter().find(|column| column.name == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).ok_or_else(|| {
            Problem::NoSuchColumn {
                column: name.to_owned(),
                columns: self.columns.iter().map(|column| column.name.clone()).collect(),
            }
        })
    }
}

/// An empty sheet, as for a year yet to come, is passed over.
fn join_sheets(
    bytes: &[u8],
    by_year: &BTreeMap<u16, String>,
    options: &ReadOptions,
    notes: &mut Vec<Notice>,
) -> Result<Found> {
    let (mut sheets, mut names) = (Vec::new(), Vec::new());
    for (&year, name) in by_year {
        let mut own_notes = Vec::new();
        let (grid, ..) = workbook::read(bytes, Some(name), &mut own_notes)?;
        match layout::find_table(grid, options, &mut own_notes) {
            Err(Problem::Empty | Problem::NoRows) => continue,
            found => sheets.push((year, found.map_err(|problem| problem.in_sheet(name))?)),
        }
        own_notes.retain(|note| !notes.contains(note));
        notes.extend(own_notes);
        names.push(name.clone());
    }
    if sheets.is_empty() {
        return Err(Problem::NoRows);
    }
    notes.push(Notice::SheetsJoined { sheets: names });
    years::stack_sheets(&sheets)
}
