//! Makes one row for each unit and year, from years as columns or from a sheet a year.

use super::grid::MOST_CELLS;
use super::label::fold;
use super::layout::Found;
use crate::{Problem, Result};
use cells::Cells;
use std::collections::{BTreeSet, HashMap};

/// In a table with a row for each unit and indicator, the columns that say which indicator.
const INDICATOR_WORDS: [&str; 4] = ["indicator", "series", "variable", "指标"];
// Roles refer to a column by its name, so these cannot follow the language.
const YEAR: &str = "Year";
const VALUE: &str = "Value";
const YEAR_NAMES: [&str; 2] = ["year", "年份"];
const GRADE_WORDS: [&str; 3] = ["grade", "rating", "等级"];

/// The one year in a name, and what is left of the name.
pub fn split_year(name: &str) -> Option<(u16, String)> {
    let runs = name.split(|letter: char| !letter.is_ascii_digit());
    let years = runs.filter(|run| run.len() == 4).filter_map(|run| run.parse::<u16>().ok());
    let [year] =
        *Vec::from_iter(years.filter(|year| (1900..=2100).contains(year)).collect::<BTreeSet<_>>())
    else {
        return None;
    };
    // The World Bank writes `2020 [YR2020]`.
    let rest = name
        .replace(&format!("[YR{year}]"), "")
        .replace(&format!("({year})"), "")
        .replace(&year.to_string(), "");
    Some((year, rest.trim_matches([' ', '_', '-', '.', ',', ':', '/', '年']).to_owned()))
}

fn has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| fold(name).contains(word))
}

/// A cell of another table, as its column and its row.
type Borrowed<'a> = Option<(&'a Cells, usize)>;

/// A table that grows a cell at a time, in any order.
#[derive(Default)]
struct Long<'a> {
    places: HashMap<String, usize>,
    columns: Vec<(String, Vec<Borrowed<'a>>)>,
    /// By row: its line in the file, and its year.
    rows: Vec<(u32, u16)>,
}

impl<'a> Long<'a> {
    fn add_row(&mut self, line: u32, year: u16) -> usize {
        self.rows.push((line, year));
        self.rows.len() - 1
    }

    fn cell(&mut self, name: &str, row: usize) -> Result<&mut Borrowed<'a>> {
        let place = match self.places.get(name) {
            Some(&place) => place,
            None => {
                let known = self.columns.iter().position(|(known, _)| fold(known) == fold(name));
                let place = known.unwrap_or_else(|| {
                    self.columns.push((name.to_owned(), Vec::new()));
                    self.columns.len() - 1
                });
                *self.places.entry(name.to_owned()).or_insert(place)
            }
        };
        if self.rows.len().saturating_mul(self.columns.len()) > MOST_CELLS {
            return Err(Problem::TooManyCells { limit: MOST_CELLS });
        }
        let cells = &mut self.columns[place].1;
        cells.resize(cells.len().max(row + 1), None);
        Ok(&mut cells[row])
    }

    /// The year becomes the second column, unless the table has one of that name.
    fn finish(self, header_line: u32) -> Found {
        let copy = |(name, sources): (String, Vec<Borrowed>)| {
            let mut cells = Cells::default();
            for row in 0..self.rows.len() {
                let source = sources.get(row).copied().flatten();
                let (text, is_number) = source
                    .map_or(("", false), |(from, at)| (from.get(at), from.is_stored_as_number(at)));
                cells.set(row, text, is_number);
            }
            (name, cells)
        };
        let mut columns: Vec<(String, Cells)> = self.columns.into_iter().map(copy).collect();
        if columns.iter().all(|(name, _)| !YEAR_NAMES.contains(&&fold(name)[..])) {
            let mut years = Cells::default();
            self.rows
                .iter()
                .enumerate()
                .for_each(|(row, (_, year))| years.set(row, &year.to_string(), true));
            columns.insert(columns.len().min(1), (YEAR.to_owned(), years));
        }
        Found { columns, lines: self.rows.iter().map(|&(line, _)| line).collect(), header_line }
    }
}

/// Columns are matched by name.
pub fn stack_sheets(sheets: &[(u16, Found)]) -> Result<Found> {
    let mut long = Long::default();
    for (year, sheet) in sheets {
        for (at, &line) in sheet.lines.iter().enumerate() {
            let row = long.add_row(line, *year);
            for (name, cells) in &sheet.columns {
                *long.cell(name, row)? = Some((cells, at));
            }
        }
    }
    Ok(long.finish(sheets[0].1.header_line))
}

/// Whether at least half of the columns are dated, in several years, and none holds the years itself.
pub fn has_years_as_columns(wide: &Found) -> bool {
    let years: Vec<u16> =
        wide.columns.iter().filter_map(|(name, _)| Some(split_year(name)?.0)).collect();
    let holds_years =
        |(name, _): &(String, Cells)| ["year", "period", "年份"].contains(&&fold(name)[..]);
    (wide.columns.len().div_ceil(2)..wide.columns.len()).contains(&years.len())
        && years.iter().any(|year| *year != years[0])
        && !wide.columns.iter().any(holds_years)
}

/// An undated column is repeated in every year, but an undated grade belongs to the last alone.
pub fn unfold_columns(wide: &Found) -> Result<Found> {
    let dated: Vec<(u16, String, &Cells)> = wide
        .columns
        .iter()
        .filter_map(|(name, cells)| split_year(name).map(|(year, rest)| (year, rest, cells)))
        .collect();
    let is_bare = dated.iter().all(|(_, rest, _)| rest.is_empty());
    let undated = wide.columns.iter().filter(|(name, _)| split_year(name).is_none());
    let (naming, keys): (Vec<_>, Vec<_>) =
        undated.partition(|(name, _)| is_bare && has_any(name, &INDICATOR_WORDS));
    let last_year = dated.iter().map(|(year, ..)| *year).max();
    let (mut long, mut rows, unnamed) = (Long::default(), HashMap::new(), VALUE.to_owned());
    for (at, &line) in wide.lines.iter().enumerate() {
        let key: Vec<&str> = keys.iter().map(|(_, cells)| cells.get(at)).collect();
        for (year, rest, cells) in &dated {
            let names = naming.iter().map(|(_, cells)| cells.get(at)).chain([&rest[..]]);
            let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or(&unnamed);
            let row = match rows.get(&(key.clone(), *year)) {
                Some(&row) if long.cell(name, row)?.is_none() => row,
                // A second value for one cell gets a row of its own, which is then reported as a repeat.
                _ => long.add_row(line, *year),
            };
            rows.insert((key.clone(), *year), row);
            for (name, cells) in &keys {
                let holds = Some(*year) == last_year || !has_any(name, &GRADE_WORDS);
                *long.cell(name, row)? = holds.then_some((cells, at));
            }
            *long.cell(name, row)? = Some((cells, at));
        }
    }
    Ok(long.finish(wide.header_line))
}
