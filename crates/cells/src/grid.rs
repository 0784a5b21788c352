//! The cells of one sheet or text file. Blank rows and columns take no room.

use crate::{Cells, Refusal};

/// Twice the largest file, since UTF-8 may be longer than its encoding.
const MOST_BYTES: usize = 800_000_000;
pub const MOST_CELLS: usize = 40_000_000;
pub const MOST_COLUMNS: usize = 16_384;

/// A row that holds something.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its number as a spreadsheet shows it, from 1.
    pub line: u32,
    pub filled: usize,
    /// In a text file, how many fields it has, empty ones included.
    pub fields: Option<usize>,
}

#[derive(Default)]
pub struct Grid {
    pub columns: Vec<Cells>,
    pub rows: Vec<Row>,
    pub has_semicolons: bool,
    pub stored_numbers: usize,
    columns_in_use: usize,
    bytes: usize,
}

impl Grid {
    /// Adds a cell. Rows must arrive in order. A cell of spaces is empty.
    #[inline(always)]
    pub fn put(
        &mut self,
        line: u32,
        column: usize,
        text: &str,
        is_number: bool,
    ) -> Result<(), Refusal> {
        let is_bare = |byte: Option<u8>| byte.is_some_and(|byte| byte.is_ascii_graphic());
        let text = if is_bare(text.bytes().next()) && is_bare(text.bytes().next_back()) {
            text
        } else {
            text.trim_matches(|letter: char| {
                letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
            })
        };
        if text.is_empty() {
            return Ok(());
        }
        if column >= self.columns.len() {
            if column >= MOST_COLUMNS {
                return Err(Refusal::TooManyColumns);
            }
            self.columns.resize_with(column + 1, Cells::default);
        }
        match self.rows.last_mut() {
            Some(row) if row.line == line => row.filled += 1,
            _ => self.rows.push(Row { line, filled: 1, fields: None }),
        }
        self.columns_in_use += usize::from(self.columns[column].is_empty());
        self.stored_numbers += usize::from(is_number);
        self.bytes += text.len();
        if self.rows.len() as u64 * self.columns_in_use as u64 > MOST_CELLS as u64
            || self.bytes > MOST_BYTES
        {
            return Err(Refusal::TooManyCells);
        }
        self.columns[column].set(self.rows.len() - 1, text, is_number);
        Ok(())
    }

    /// The filled cells of one row, with their column numbers.
    pub fn cells_of(&self, row: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.columns
            .iter()
            .map(move |cells| cells.get(row))
            .enumerate()
            .filter(|(_, text)| !text.is_empty())
    }
}
