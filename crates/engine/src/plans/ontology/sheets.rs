//! The ontology as its users see it: seven tables of text, bundled as CSV and exported as a workbook.

use crate::table::{File, Format, OutputCell, OutputSheet, ReadOptions, Table, write};
use crate::words::excerpt;
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Far above real use, and low enough for a term's number to fit 16 bits.
const MOST_ROWS: usize = 20_000;

macro_rules! bundled {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../../assets/ontology/", $name, ".csv")))),*]
    };
}

const BUNDLED: [(&str, &str); 7] =
    bundled!("hazards", "properties", "classes", "thesauri", "cues", "topics", "judgements");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sheet {
    header: Vec<String>,
    /// Each row with its number in the file.
    rows: Vec<(u32, Vec<String>)>,
}

impl Sheet {
    fn from_csv(text: &str) -> Self {
        let records = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let mut rows =
            records.into_records().flatten().map(|row| row.iter().map(String::from).collect());
        Self { header: rows.next().unwrap_or_default(), rows: (2..).zip(rows).collect() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheets(BTreeMap<String, Sheet>);

/// One row of a sheet, which can say where a fault lies.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    sheet: &'static str,
    header: &'a [String],
    cells: &'a [String],
    pub line: u32,
}

impl<'a> Row<'a> {
    pub fn get(self, column: &str) -> &'a str {
        let place = self.header.iter().position(|name| name == column);
        place.and_then(|place| self.cells.get(place)).map_or("", |cell| cell.trim())
    }

    pub fn list(self, column: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        split_list(self.get(column))
    }

    /// `expected` says what the cell should hold.
    pub fn fault(self, column: &str, value: &str, expected: String) -> Problem {
        let (column, value) = (column.to_owned(), excerpt(value));
        let problem = Problem::BadCell { row: self.line, column, value, expected };
        problem.in_sheet(self.sheet)
    }

    /// Reads a cell, or says what it should hold.
    pub fn parse<T>(
        self,
        column: &str,
        parse: impl FnOnce(&'a str) -> Option<T>,
        expected: impl FnOnce() -> String,
    ) -> Result<T> {
        parse(self.get(column)).ok_or_else(|| self.fault(column, self.get(column), expected()))
    }
}

/// The items of a cell that holds several.
pub fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '；', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

impl Sheets {
    pub fn bundled() -> Self {
        Self(BUNDLED.map(|(name, text)| (name.to_owned(), Sheet::from_csv(text))).into())
    }

    /// Reads a workbook that has the sheets and columns of [`Self::to_workbook`].
    pub fn from_workbook(file: &File) -> Result<Self> {
        let mut sheets = Self::bundled();
        for (name, sheet) in &mut sheets.0 {
            // No row here is a footnote, however short it is.
            let (sheet_name, last_row) = (Some(name.clone()), Some(u32::MAX));
            let options = ReadOptions { sheet: sheet_name, last_row, ..ReadOptions::default() };
            let read = || {
                let Some(table) = Table::read_if_any(file, &options)? else {
                    return Ok(Vec::new());
                };
                if table.sheet.is_none() {
                    return Err(Problem::NotAnOntology);
                }
                if table.lines.len() > MOST_ROWS {
                    return Err(Problem::TooManyRows { limit: MOST_ROWS });
                }
                let columns: Vec<_> =
                    sheet.header.iter().map(|name| table.column(name)).collect::<Result<_>>()?;
                let cells = |row| columns.iter().map(|column| column.written(row).into()).collect();
                Ok((0..table.lines.len()).map(|row| (table.lines[row], cells(row))).collect())
            };
            sheet.rows = read().map_err(|problem| problem.in_sheet(name).in_file(&file.name))?;
        }
        Ok(sheets)
    }

    pub fn to_workbook(&self) -> Result<Vec<u8>> {
        let cell = |text: &String| match text.parse::<f64>() {
            Ok(number) if number.is_finite() && number.to_string() == *text => {
                OutputCell::Number(number)
            }
            _ => text.into(),
        };
        let sheets = BUNDLED.iter().filter_map(|&(name, _)| {
            let sheet = self.0.get(name)?;
            let rows = sheet.rows.iter().map(|(_, row)| row.iter().map(cell).collect()).collect();
            Some(OutputSheet { name: name.to_owned(), header: sheet.header.clone(), rows })
        });
        write(&sheets.collect::<Vec<_>>(), Format::Excel)
    }

    pub fn rows(&self, sheet: &'static str) -> impl Iterator<Item = Row<'_>> {
        self.0.get(sheet).into_iter().flat_map(move |Sheet { header, rows }| {
            rows.iter().map(move |(line, cells)| Row { sheet, header, cells, line: *line })
        })
    }

    /// Sets some cells of the row at `line`, or of a new last row.
    pub fn set(&mut self, sheet: &str, line: Option<u32>, cells: &[(&str, &str)]) {
        let Some(Sheet { header, rows }) = self.0.get_mut(sheet) else { return };
        let place = rows.iter().position(|row| Some(row.0) == line).unwrap_or_else(|| {
            rows.push((
                rows.last().map_or(2, |last| last.0 + 1),
                vec![String::new(); header.len()],
            ));
            rows.len() - 1
        });
        for (name, cell) in header.iter().zip(&mut rows[place].1) {
            if let Some((_, text)) = cells.iter().find(|(column, _)| column == name) {
                *cell = (*text).to_owned();
            }
        }
    }

    pub fn remove(&mut self, sheet: &'static str, is_unwanted: impl Fn(Row) -> bool) {
        if let Some(Sheet { header, rows }) = self.0.get_mut(sheet) {
            rows.retain(|(line, cells)| !is_unwanted(Row { sheet, header, cells, line: *line }));
        }
    }
}
