//! Writing tables that open right in Excel, and in which text is never a formula.

use crate::{Problem, Result};
use rust_xlsxwriter::{ExcelDateTime, Format as Style, FormatBorder, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Excel,
    Csv,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Excel => "xlsx",
            Self::Csv => "csv",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OutputCell {
    Empty,
    Text(String),
    Number(f64),
    /// From 0 to 1. Excel shows it as a percentage.
    Share(f64),
    /// In ISO 8601. Anything else, and a day before 1900, which Excel cannot hold, stays text.
    Date(String),
}

impl<T: Into<String>> From<T> for OutputCell {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OutputSheet {
    pub name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<OutputCell>>,
}

impl OutputSheet {
    /// A sheet of sentences, headed by its name.
    pub fn of_lines(name: String, lines: impl Iterator<Item = String>) -> Self {
        Self {
            header: vec![name.clone()],
            name,
            rows: lines.map(|line| vec![line.into()]).collect(),
        }
    }
}

/// A workbook of all the sheets, or a CSV file of the first.
pub fn write(sheets: &[OutputSheet], format: Format) -> Result<Vec<u8>> {
    let failed = |detail: String| Problem::ExportFailed { detail };
    match format {
        Format::Excel => write_workbook(sheets).map_err(|error| failed(error.to_string())),
        Format::Csv => write_csv(&sheets[0]).map_err(|error| failed(error.to_string())),
    }
}

fn write_csv(sheet: &OutputSheet) -> csv::Result<Vec<u8>> {
    // Without a byte-order mark, Excel takes the file for the local legacy encoding.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(sheet.header.iter().map(|name| inert(name)))?;
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| match cell {
            OutputCell::Empty => String::new(),
            OutputCell::Text(text) | OutputCell::Date(text) => inert(text),
            OutputCell::Number(number) => number.to_string(),
            OutputCell::Share(share) => format!("{share:.4}"),
        }))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

pub(super) fn starts_like_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r'])
}

/// A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first.
fn inert(text: &str) -> String {
    if starts_like_formula(text) && !text.parse::<f64>().is_ok_and(f64::is_finite) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

fn excel_date(text: &str) -> Option<ExcelDateTime> {
    let moment: jiff::civil::DateTime = text.parse().ok()?;
    ExcelDateTime::from_ymd(
        moment.year().try_into().ok()?,
        moment.month() as u8,
        moment.day() as u8,
    )
    .and_then(|day| day.and_hms(moment.hour() as u16, moment.minute() as u8, moment.second()))
    .ok()
}

fn write_workbook(sheets: &[OutputSheet]) -> std::result::Result<Vec<u8>, XlsxError> {
    const WIDEST_PIXELS: u32 = 700;
    let heading = Style::new().set_bold().set_border_bottom(FormatBorder::Thin);
    let percent = Style::new().set_num_format("0%");
    let [day, day_and_time] =
        ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"].map(|form| Style::new().set_num_format(form));
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet().set_name(&sheet.name)?;
        worksheet.write_row_with_format(0, 0, &sheet.header, &heading)?.set_freeze_panes(1, 0)?;
        for (row, cells) in (1..).zip(&sheet.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    OutputCell::Empty => continue,
                    OutputCell::Text(text) => worksheet.write_string(row, column, text)?,
                    OutputCell::Date(text) => match excel_date(text) {
                        Some(moment) => {
                            let style = if text.contains(':') { &day_and_time } else { &day };
                            worksheet.write_datetime_with_format(row, column, moment, style)?
                        }
                        None => worksheet.write_string(row, column, text)?,
                    },
                    OutputCell::Number(number) => worksheet.write_number(row, column, *number)?,
                    OutputCell::Share(share) => {
                        worksheet.write_number_with_format(row, column, *share, &percent)?
                    }
                };
            }
        }
        worksheet.set_autofit_max_width(WIDEST_PIXELS).autofit();
    }
    workbook.save_to_buffer()
}
