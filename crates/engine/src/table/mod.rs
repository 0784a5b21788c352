//! Reading and writing tables: CSV and its relatives, and workbooks.
//!
//! Reading has four steps. A file becomes a grid of cells, the table is found within the grid,
//! the user's changes are laid over it, and each column is given a kind from what it holds.

mod changes;
mod column;
mod date;
mod delimited;
mod layout;
mod locate;
mod ods;
mod rows;
mod source;
mod summary;
mod workbook;
mod write;
mod years;

pub use changes::{Change, RowId};
pub use column::{Column, Kind, Value};
pub(crate) use delimited::{decode_text, guess_encoding};
pub use label::{Levels, fold, header_key, is_missing_marker, is_total, label_key};
pub use number::parse_number;
pub use rows::{ExportTable, ReadRows, Rows};
pub use source::{Answer, File, ReadOptions, check_size};
pub use summary::{ColumnSummary, TableSummary};
pub use write::{Format, OutputCell, OutputSheet, write};

use crate::{Notice, Problem, Result};
use cells::{grid, label, number};
use column::Conventions;
use locate::Located;

impl From<cells::Refusal> for Problem {
    fn from(refusal: cells::Refusal) -> Self {
        match refusal {
            cells::Refusal::TooManyColumns => Self::TooManyColumns { limit: grid::MOST_COLUMNS },
            cells::Refusal::TooManyCells => Self::TooManyCells { limit: grid::MOST_CELLS },
            cells::Refusal::OpenQuote { row } => Self::OpenQuote { row },
        }
    }
}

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
    /// The first row of each file that the user added.
    additions: Vec<usize>,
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
        let Located { mut found, sheets, sheet, has_semicolons, can_be_panel, mut notes } =
            Located::new(&file.bytes, options)?;
        let additions = changes::apply(&mut found, sheet.as_deref(), options, &mut notes)?;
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
            can_be_panel,
            notes,
            additions,
        })
    }

    /// The column with this header. If none has it exactly, case, spaces and underscores are ignored.
    pub fn column(&self, name: &str) -> Result<&Column> {
        let loose = |name: &str| fold(&name.replace('_', " "));
        let mut alike = self.columns.iter().filter(|column| loose(&column.name) == loose(name));
        let exact = self.columns.iter().find(|column| column.name == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none())).ok_or_else(|| {
            Problem::NoSuchColumn { column: name.to_owned(), columns: self.header() }
        })
    }
}
