//! From a file's bytes to the cells of its table, before any column has a kind.

use super::layout::{self, Found};
use super::workbook::Book;
use super::{ReadOptions, delimited, workbook, years};
use crate::{Notice, Problem, Result};
use std::cell::RefCell;
use std::collections::BTreeMap;

const MOST_KEPT_BYTES: usize = 20_000_000;

thread_local! {
    /// A workbook is slow to unpack, and is read again after each click on the Columns step.
    static LAST_WORKBOOK: RefCell<Option<(Vec<u8>, ReadOptions, Located)>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct Located {
    pub found: Found,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub has_semicolons: bool,
    pub can_be_panel: bool,
    pub notes: Vec<Notice>,
}

impl Located {
    pub fn new(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        if !workbook::is_workbook(bytes) || bytes.len() > MOST_KEPT_BYTES {
            return Self::read(bytes, options);
        }
        let place =
            ReadOptions { answers: BTreeMap::new(), changes: Vec::new(), ..options.clone() };
        let located = match LAST_WORKBOOK.take() {
            Some((known, at, located)) if known == bytes && at == place => located,
            _ => Self::read(bytes, options)?,
        };
        LAST_WORKBOOK.set(Some((bytes.to_vec(), place, located.clone())));
        Ok(located)
    }

    fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        let mut notes = Vec::new();
        let (mut sheets, mut sheet, mut has_semicolons) = (Vec::new(), None, false);
        let mut book = workbook::is_workbook(bytes).then(|| Book::open(bytes)).transpose()?;
        let by_year = book.as_ref().map(Book::sheets_by_year).unwrap_or_default();
        let mut found = match &mut book {
            Some(book) if options.as_panel && options.sheet.is_none() && !by_year.is_empty() => {
                join_sheets(book, &by_year, options, &mut notes)?
            }
            Some(book) => {
                let (grid, names, name) = book.read(options.sheet.as_deref(), &mut notes)?;
                (sheets, sheet) = (names, Some(name));
                layout::find_table(grid, options, &mut notes)?
            }
            None => {
                let grid = delimited::read(bytes, &mut notes)?;
                has_semicolons = grid.has_semicolons;
                layout::find_table(grid, options, &mut notes)?
            }
        };
        let is_wide = years::has_years_as_columns(&found);
        if is_wide && options.as_panel {
            found = years::unfold_columns(&found)?;
            notes.push(Notice::YearsUnfolded);
        }
        let can_be_panel = is_wide || !by_year.is_empty();
        Ok(Self { found, sheets, sheet, has_semicolons, can_be_panel, notes })
    }
}

/// An empty sheet, as for a year yet to come, is passed over.
fn join_sheets(
    book: &mut Book,
    by_year: &BTreeMap<u16, String>,
    options: &ReadOptions,
    notes: &mut Vec<Notice>,
) -> Result<Found> {
    let (mut sheets, mut names) = (Vec::new(), Vec::new());
    for (&year, name) in by_year {
        let mut own_notes = Vec::new();
        let (grid, ..) = book.read(Some(name), &mut own_notes)?;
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
