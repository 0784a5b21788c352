//! A table's own cells: a few rows to correct, or all of them as a workbook.

use super::{
    Column, File, Format, OutputCell, OutputSheet, ReadOptions, RowId, Table, Value, fold, write,
};
use crate::job::{Context, Job};
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// A page has fewer rows where they are very wide.
const PAGE_ROWS: usize = 10;
const PAGE_CELLS: usize = 3000;

#[derive(Serialize, Deserialize)]
pub struct ReadRows {
    pub file: File,
    pub options: ReadOptions,
    /// A row's number, or text in one of its cells.
    pub search: String,
    pub page: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub columns: Vec<String>,
    pub rows: Vec<(RowId, Vec<String>)>,
    pub page_rows: usize,
    /// On all pages.
    pub count: usize,
}

impl Job for ReadRows {
    type Output = Rows;

    async fn run(self, _: &Context<'_>) -> Result<Rows> {
        let (table, search) = (Table::read(&self.file, &self.options)?, fold(&self.search));
        let all = 0..table.lines.len();
        let mut found: Vec<usize> =
            all.clone().filter(|&row| search.parse() == Ok(table.lines[row])).collect();
        if found.is_empty() {
            let holds = |row: usize, column: &Column| fold(column.written(row)).contains(&search);
            let matches = |&row: &usize| {
                search.is_empty() || table.columns.iter().any(|column| holds(row, column))
            };
            found = all.filter(matches).collect();
        }
        let page_rows = (PAGE_CELLS / table.columns.len().max(1)).clamp(1, PAGE_ROWS);
        let cells = |&row: &usize| {
            let texts = table.columns.iter().map(|column| column.written(row).to_owned());
            (table.row_id(row), texts.collect())
        };
        Ok(Rows {
            columns: table.header(),
            rows: found.iter().skip(self.page * page_rows).take(page_rows).map(cells).collect(),
            page_rows,
            count: found.len(),
        })
    }
}

impl Table {
    pub fn header(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }

    /// A row with real numbers and dates. A cell that is neither, or is in question, stays as written.
    pub fn output_row(&self, row: usize) -> Vec<OutputCell> {
        let cell = |column: &Column| match (column.value(row), column.written(row)) {
            (_, "") => OutputCell::Empty,
            (_, written) if column.question.is_some() => written.into(),
            (Value::Number(number), _) => OutputCell::Number(number),
            (Value::Text(moment), _) if column.dates().is_some() => OutputCell::Date(moment),
            (_, written) => written.into(),
        };
        self.columns.iter().map(cell).collect()
    }
}

/// The table as Seawall reads it, with the user's changes.
#[derive(Serialize, Deserialize)]
pub struct ExportTable(pub File, pub ReadOptions);

impl Job for ExportTable {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let table = Table::read(&self.0, &self.1)?;
        let rows = (0..table.lines.len()).map(|row| table.output_row(row)).collect();
        let sheet = OutputSheet { name: t!("step-data"), header: table.header(), rows };
        write(&[sheet], Format::Excel).map(ByteBuf::from)
    }
}
