//! Finds the table among titles, second header rows, totals and footnotes.

use super::grid::Grid;
use super::label::{fold, is_total};
use super::number::{Reading, parse_number, read_number};
use super::source::ReadOptions;
use crate::{Notice, Problem, Result};
use cells::Cells;
use std::collections::BTreeSet;

/// How far down the header is looked for, and how many rows show what a column holds.
const TOP_ROWS: usize = 40;
const NOTE_OPENINGS: [&str; 12] = [
    "*",
    "#",
    "note",
    "source",
    "footnote",
    "generated",
    "exported",
    "注",
    "说明",
    "备注",
    "来源",
    "数据来源",
];

#[derive(Clone)]
pub struct Found {
    pub columns: Vec<(String, Cells)>,
    pub lines: Vec<u32>,
    pub header_line: u32,
}

/// The rows that name the columns. They are one and the same row unless the header has two.
#[derive(Clone, Copy)]
struct Header {
    top: usize,
    bottom: usize,
}

pub fn find_table(grid: Grid, options: &ReadOptions, notes: &mut Vec<Notice>) -> Result<Found> {
    if grid.rows.is_empty() {
        return Err(Problem::Empty);
    }
    let header = match options.header_row {
        Some(line) => grid
            .rows
            .iter()
            .position(|row| row.line >= line)
            .map(|row| Header { top: row, bottom: row })
            .ok_or(Problem::NoRows)?,
        None => find_header(&grid)?,
    };
    let header_line = grid.rows[header.top].line;
    if header.top > 0 {
        notes.push(Notice::RowsAboveHeader { count: header.top, header: header_line });
    }
    if header.top != header.bottom {
        notes.push(Notice::TwoRowHeader { rows: vec![header_line, grid.rows[header.bottom].line] });
    }
    let body = find_body(&grid, header, options.last_row, notes)?;
    check_row_lengths(&grid, header, &body, notes)?;

    let names = column_names(&grid, header);
    let lines = body.iter().map(|&row| grid.rows[row].line).collect();
    let mut columns = Vec::new();
    for (place, (cells, name)) in
        grid.columns.into_iter().zip(&names).enumerate().filter(|(_, (cells, _))| !cells.is_empty())
    {
        let cells = cells.select(&body);
        if !name.is_empty() {
            columns.push((name.clone(), cells));
        } else if cells.iter().any(|cell| !cell.is_empty()) {
            // Roles refer to a column by its name, so that cannot follow the language.
            let name = format!("Column {}", column_letters(place));
            notes.push(Notice::UnnamedColumn { column: name.clone() });
            columns.push((name, cells));
        }
    }
    if let Some(repeated) = first_repeated(columns.iter().map(|(name, _)| name.as_str())) {
        let places = (0..names.len())
            .filter(|&place| names[place] == repeated)
            .map(column_letters)
            .collect();
        return Err(Problem::RepeatedColumn { column: repeated.to_owned(), places });
    }
    Ok(Found { columns, lines, header_line })
}

fn first_repeated<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = BTreeSet::new();
    names.into_iter().find(|name| !name.is_empty() && !seen.insert(*name))
}

/// How many cells a row fills. A title merged across the sheet counts as one.
fn breadth(grid: &Grid, row: usize) -> usize {
    let mut cells = grid.cells_of(row).map(|(_, text)| text);
    let first = cells.next().unwrap_or_default();
    if parse_number(first).is_none() && first.chars().count() > 3 && cells.all(|text| text == first)
    {
        1
    } else {
        grid.rows[row].filled
    }
}

fn find_header(grid: &Grid) -> Result<Header> {
    let top_rows = grid.rows.len().min(TOP_ROWS);
    let mut breadths: Vec<usize> = (0..top_rows).map(|row| breadth(grid, row)).collect();
    let left = |row: usize| grid.cells_of(row).next().map_or(0, |(column, _)| column);
    // Row labels often have no heading.
    (1..top_rows)
        .filter(|&row| left(row - 1) == left(row) + 1)
        .for_each(|row| breadths[row - 1] += usize::from(breadths[row - 1] > 1 || row == 1));
    let mut sorted = breadths.clone();
    sorted.sort_unstable();
    // The second widest, so that one row that runs over does not pass for the header.
    let widest = sorted[sorted.len().saturating_sub(if sorted.len() > 2 { 2 } else { 1 })];
    let first_wide = breadths.iter().position(|&breadth| breadth * 5 >= widest * 4).unwrap_or(0);

    let follows_directly = |row: usize| {
        row > 0 && grid.rows[row - 1].line + 1 == grid.rows[row].line && breadths[row - 1] > 1
    };
    let bottom = match first_wide {
        row if !holds_data(grid, row) => row,
        row if follows_directly(row) && !holds_data(grid, row - 1) => row - 1,
        row => return Err(Problem::NoHeader { row: grid.rows[row].line }),
    };
    if is_second_header_row(grid, bottom + 1) {
        return Ok(Header { top: bottom, bottom: bottom + 1 });
    }
    let has_blank_heading = grid.columns.iter().any(|cells| {
        cells.get(bottom).is_empty()
            && !cells.get(bottom + 1).is_empty()
            && bottom > 0
            && !cells.get(bottom - 1).is_empty()
    });
    let needs_row_above =
        has_blank_heading || first_repeated(grid.cells_of(bottom).map(|(_, text)| text)).is_some();
    Ok(Header { top: bottom - usize::from(needs_row_above && follows_directly(bottom)), bottom })
}

/// Numbers make a row data, unless they could head columns: years, or a count from left to right.
fn holds_data(grid: &Grid, row: usize) -> bool {
    let numbers: Vec<f64> = grid.cells_of(row).filter_map(|(_, text)| parse_number(text)).collect();
    let are_years =
        numbers.iter().all(|number| number.fract() == 0.0 && (1900.0..=2100.0).contains(number));
    let count_up = numbers.len() > 2 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    let are_few = numbers.len() * 5 < grid.rows[row].filled
        && grid.cells_of(row + 1).filter_map(|(_, text)| parse_number(text)).count()
            > 2 * numbers.len();
    !(are_years || count_up || are_few)
}

/// A row of words over columns of numbers: units, or the lower half of the header.
fn is_second_header_row(grid: &Grid, row: usize) -> bool {
    let below = row + 1..grid.rows.len().min(row + TOP_ROWS);
    let holds_numbers = |cells: &&Cells| {
        below.clone().filter(|&row| parse_number(cells.get(row)).is_some()).count() * 2
            > below.len()
    };
    let readings: Vec<Reading> = grid
        .columns
        .iter()
        .filter(holds_numbers)
        .map(|cells| read_number(cells.get(row)))
        .collect();
    let words = readings.iter().filter(|reading| matches!(reading, Reading::Words)).count();
    // Units often come in brackets, with a dash where there is none.
    if row < grid.rows.len()
        && grid.cells_of(row).all(|(_, text)| {
            text == "-" || (text.starts_with(['(', '[', '（']) && parse_number(text).is_none())
        })
    {
        return true;
    }
    // One word alone may be a typo in the first row of data, which then has its label too.
    let has_label = grid
        .cells_of(row)
        .next()
        .is_some_and(|(column, text)| column == 0 && text != grid.columns[0].get(row - 1));
    words > usize::from(has_label)
        && !readings.iter().any(|reading| matches!(reading, Reading::Number { .. }))
}

/// The upper row if it names every column, else the lower one, else the two together.
fn column_names(grid: &Grid, header: Header) -> Vec<String> {
    let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let pairs: Vec<(String, String)> = grid
        .columns
        .iter()
        .map(|cells| (tidy(cells.get(header.top)), tidy(cells.get(header.bottom))))
        .collect();
    let upper_is_whole = pairs.iter().all(|(upper, lower)| !upper.is_empty() || lower.is_empty())
        && first_repeated(pairs.iter().map(|pair| pair.0.as_str())).is_none();
    let names: Vec<&String> = pairs
        .iter()
        .map(|(upper, lower)| if upper_is_whole || lower.is_empty() { upper } else { lower })
        .collect();
    let mut group = "";
    let joined = pairs.iter().zip(&names).map(|((upper, _), &name)| {
        group = if upper.is_empty() { group } else { upper };
        let is_repeated = !name.is_empty()
            && group != name
            && names.iter().filter(|other| **other == name).count() > 1;
        if is_repeated && header.top != header.bottom {
            format!("{group} {name}")
        } else {
            name.clone()
        }
    });
    joined.collect()
}

fn find_body(
    grid: &Grid,
    header: Header,
    last_line: Option<u32>,
    notes: &mut Vec<Notice>,
) -> Result<Vec<usize>> {
    let first = header.bottom + 1;
    let mut end = grid.rows.len();
    while end > first
        && last_line
            .map_or_else(|| is_footer(grid, header, end - 1), |line| grid.rows[end - 1].line > line)
    {
        end -= 1;
    }
    let is_rule = |text: &str| text.len() > 2 && text.bytes().all(|byte| b"-=_*".contains(&byte));
    let repeats_header = |row: usize| {
        grid.rows[row].filled > 1 && grid.cells_of(row).eq(grid.cells_of(header.bottom))
    };
    let (body, mut left_out): (Vec<usize>, Vec<usize>) = (first..end).partition(|&row| {
        !grid.cells_of(row).all(|(_, text)| is_rule(text)) && !repeats_header(row)
    });
    left_out.extend(end..grid.rows.len());
    if !left_out.is_empty() {
        notes.push(Notice::RowsLeftOut {
            rows: left_out.iter().map(|&row| grid.rows[row].line).collect(),
        });
    }
    let last = *body.last().ok_or(Problem::NoRows)?;
    let blank = (grid.rows[last].line.saturating_sub(grid.rows[first].line) as usize)
        .saturating_sub(last - first);
    if blank > 0 {
        notes.push(Notice::BlankRows { count: blank });
    }
    Ok(body)
}

fn is_footer(grid: &Grid, header: Header, row: usize) -> bool {
    let Some((column, text)) = grid.cells_of(row).next() else { return true };
    let above = header.bottom + 1..row;
    if is_total(text) {
        return !above.clone().any(|other| grid.columns[column].get(other) == text);
    }
    let is_narrow = |row: usize| {
        breadth(grid, row) == 1 || (breadth(grid, row) == 2 && grid.rows[header.bottom].filled > 4)
    };
    if !is_narrow(row) || grid.rows[header.bottom].filled < 2 {
        return false;
    }
    let mut block = above.rev().take(TOP_ROWS).take_while(|&other| is_narrow(other)).chain([row]);
    let is_set_apart = block
        .any(|row| row > header.bottom + 1 && grid.rows[row].line > grid.rows[row - 1].line + 1);
    let is_under_no_heading = grid.columns[column].get(header.bottom).is_empty() && column > 0;
    let reads_as_note = text.split_whitespace().count() > 5
        || NOTE_OPENINGS.iter().any(|opening| fold(text).starts_with(opening));
    is_set_apart || is_under_no_heading || reads_as_note
}

/// In a text file, a row with more fields than the header has had its values pushed sideways.
fn check_row_lengths(
    grid: &Grid,
    header: Header,
    body: &[usize],
    notes: &mut Vec<Notice>,
) -> Result<()> {
    let Some(expected) = grid.rows[header.top].fields.max(grid.rows[header.bottom].fields) else {
        return Ok(());
    };
    let named = grid.cells_of(header.bottom).last().map_or(0, |(column, _)| column + 1);
    let mut short = Vec::new();
    for &row in body {
        let (line, fields) = (grid.rows[row].line, grid.rows[row].fields.unwrap_or(expected));
        if fields > expected && grid.cells_of(row).any(|(column, _)| column >= expected) {
            return Err(Problem::RowTooLong { row: line, cells: fields, expected });
        } else if fields < named {
            short.push(line);
        }
    }
    if !short.is_empty() {
        notes.push(Notice::ShortRows { rows: short });
    }
    Ok(())
}

/// A column's letters in a spreadsheet: A, B, … Z, AA.
pub fn column_letters(column: usize) -> String {
    rust_xlsxwriter::utility::column_number_to_name(column as u16)
}
