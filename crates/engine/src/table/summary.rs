//! What the page shows of a table before any model sees it.

use super::{Column, Kind, Table};
use crate::Problem;
use crate::words::excerpt;
use serde::{Deserialize, Serialize};

const PREVIEW_ROWS: usize = 6;
const EXAMPLES: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableSummary {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub can_be_panel: bool,
    pub header_row: u32,
    pub last_row: u32,
    pub rows: usize,
    pub columns: Vec<ColumnSummary>,
    /// The first rows, each with its number in the file.
    pub preview: Vec<(u32, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnSummary {
    pub name: String,
    pub kind: Kind,
    pub gaps: usize,
    /// The smallest and largest number.
    pub range: Option<(f64, f64)>,
    /// The first few distinct values of a column that has no range.
    pub examples: Vec<String>,
    pub question: Option<Problem>,
}

impl TableSummary {
    pub fn of(table: &Table) -> Self {
        let cells =
            |row: usize| table.columns.iter().map(|column| excerpt(column.written(row))).collect();
        Self {
            sheets: table.sheets.clone(),
            sheet: table.sheet.clone(),
            can_be_panel: table.can_be_panel,
            header_row: table.header_line,
            last_row: table.lines.iter().max().copied().unwrap_or(table.header_line),
            rows: table.lines.len(),
            columns: table
                .columns
                .iter()
                .map(|column| ColumnSummary::of(column, table.lines.len()))
                .collect(),
            preview: table
                .lines
                .iter()
                .take(PREVIEW_ROWS)
                .enumerate()
                .map(|(row, &line)| (line, cells(row)))
                .collect(),
        }
    }
}

impl ColumnSummary {
    fn of(column: &Column, rows: usize) -> Self {
        let mut summary = Self {
            name: column.name.clone(),
            kind: column.kind,
            gaps: rows,
            range: None,
            examples: Vec::new(),
            question: column.question.clone(),
        };
        if let Some(numbers) = column.numbers() {
            for &number in numbers.iter().filter(|number| !number.is_nan()) {
                summary.gaps -= 1;
                summary.range =
                    Some(summary.range.map_or((number, number), |(low, high)| {
                        (low.min(number), high.max(number))
                    }));
            }
            return summary;
        }
        for text in column.texts().filter(|text| !text.is_empty()) {
            summary.gaps -= 1;
            if summary.examples.len() < EXAMPLES && !summary.examples.contains(&excerpt(&text)) {
                summary.examples.push(excerpt(&text));
            }
        }
        summary
    }
}
