//! Splits delimited text into a grid.

use crate::Refusal;
use crate::grid::Grid;

pub fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

pub fn parse(text: &str, delimiter: u8) -> Result<Grid, Refusal> {
    let mut grid = Grid::default();
    grid.has_semicolons = delimiter == b';';
    let mut reader = reader(text, delimiter);
    let mut record = csv::StringRecord::new();
    let (mut line, mut start) = (0, 0);
    // Valid text in memory cannot fail to be read.
    while reader.read_record(&mut record).unwrap_or(false) {
        line += 1 + blank_lines_at(text.as_bytes(), start);
        let end = reader.position().byte() as usize;
        // A quote that is never closed swallows the rest of the file into one cell.
        let has_swallowed = end == text.len()
            && record.iter().next_back().is_some_and(|cell| cell.trim_end().contains('\n'));
        if has_swallowed
            && text.as_bytes()[start..].iter().filter(|&&byte| byte == b'"').count() % 2 == 1
        {
            return Err(Refusal::OpenQuote { row: line });
        }
        put_record(&mut grid, line, &record)?;
        start = end;
    }
    Ok(grid)
}

#[inline(never)]
fn put_record(grid: &mut Grid, line: u32, record: &csv::StringRecord) -> Result<(), Refusal> {
    for (column, cell) in record.iter().enumerate() {
        grid.put(line, column, cell, false)?;
    }
    if let Some(row) = grid.rows.last_mut().filter(|row| row.line == line) {
        row.fields = Some(record.len());
    }
    Ok(())
}

/// The CSV reader skips blank lines, but a spreadsheet gives them row numbers.
fn blank_lines_at(bytes: &[u8], start: usize) -> u32 {
    let breaks = (start..bytes.len()).take_while(|&at| matches!(bytes[at], b'\r' | b'\n'));
    breaks.filter(|&at| bytes[at] == b'\r' || at == 0 || bytes[at - 1] != b'\r').count() as u32
}
