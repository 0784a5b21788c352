//! Reads a whole column as numbers, and counts what speaks for and against it.

use crate::Cells;
use crate::label::{is_missing_marker, label_key};
use crate::number::{Reading, read_number, shared_unit};
use std::collections::BTreeSet;
use std::ops::Range;

/// A browser optimises a function only between calls.
const ROWS_A_CALL: usize = 1024;

/// Rows of one sort: how many, and the first.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub count: usize,
    pub first: usize,
}

impl Sighting {
    fn add(&mut self, row: usize) {
        self.first = if self.count == 0 { row } else { self.first };
        self.count += 1;
    }
}

/// What a column's cells say for one of two readings, such as the point or the comma.
#[derive(Default)]
pub struct Evidence {
    pub only_first: Sighting,
    pub only_second: Sighting,
    /// Cells that can be read both ways, with different results.
    pub either: Sighting,
    pub readable: usize,
    pub unreadable: Sighting,
    pub markers: usize,
}

impl Evidence {
    #[inline(always)]
    pub fn add<T: PartialEq>(&mut self, row: usize, first: &Option<T>, second: &Option<T>) {
        match (first, second) {
            (None, None) => return self.unreadable.add(row),
            (Some(_), None) => self.only_first.add(row),
            (None, Some(_)) => self.only_second.add(row),
            _ if first != second => self.either.add(row),
            _ => (),
        }
        self.readable += 1;
    }

    /// Whether the second reading holds, if the column itself settles it.
    pub fn favours_second(&self) -> Option<bool> {
        let (first, second) = (self.only_first.count, self.only_second.count);
        (first > 4 * second || second > 4 * first || self.either.count == 0)
            .then_some(second > first)
    }

    pub fn has_only_typos(&self) -> bool {
        self.readable > self.unreadable.count
            && self.unreadable.count <= (self.readable / 10).max(1)
    }
}

/// A column read as numbers with a decimal point, where it can be.
pub struct NumberScan {
    pub numbers: Vec<f64>,
    pub evidence: Evidence,
    codes: usize,
    pub unit: String,
}

impl NumberScan {
    #[inline(never)]
    pub fn new(cells: &Cells) -> Self {
        let mut scan = Self {
            numbers: vec![f64::NAN; cells.len()],
            evidence: Evidence::default(),
            codes: 0,
            unit: shared_unit(cells.iter()).to_owned(),
        };
        for first in (0..cells.len()).step_by(ROWS_A_CALL) {
            scan.add_rows(cells, first..cells.len().min(first + ROWS_A_CALL));
        }
        scan
    }

    #[inline(never)]
    fn add_rows(&mut self, cells: &Cells, rows: Range<usize>) {
        rows.for_each(|row| self.add(cells, row));
    }

    #[inline(always)]
    pub fn read(&self, cells: &Cells, row: usize) -> Reading {
        let text = cells.get(row);
        match read_number(if self.unit.is_empty() {
            text
        } else {
            text.strip_suffix(&self.unit).unwrap_or(text)
        }) {
            Reading::Number { with_point, .. } if cells.is_stored_as_number(row) => {
                Reading::Number { with_point, with_comma: with_point }
            }
            reading => reading,
        }
    }

    #[inline(always)]
    fn add(&mut self, cells: &Cells, row: usize) {
        match self.read(cells, row) {
            Reading::Empty => (),
            Reading::Missing => self.evidence.markers += 1,
            Reading::Words => self.evidence.unreadable.add(row),
            Reading::Code => {
                self.codes += 1;
                self.evidence.readable += 1;
                self.numbers[row] = cells.get(row).parse().unwrap_or(f64::NAN);
            }
            Reading::Number { with_point, with_comma } => {
                self.evidence.add(row, &with_point, &with_comma);
                self.numbers[row] = with_point.or(with_comma).unwrap_or(f64::NAN);
            }
        }
    }

    pub fn is_number_column(&self, cells: &Cells) -> bool {
        let evidence = &self.evidence;
        let numbers = || self.numbers.iter().filter(|number| !number.is_nan());
        if self.codes > 0 && numbers().all(|number| number.fract() == 0.0) {
            return false;
        }
        if evidence.unreadable.count == 0 {
            return true;
        }
        let words = || {
            (0..cells.len())
                .filter(|&row| self.numbers[row].is_nan())
                .map(|row| cells.get(row))
                .filter(|text| !text.is_empty() && !is_missing_marker(text))
        };
        let is_yes_or_no = numbers().all(|&number| number == 0.0 || number == 1.0)
            && words().all(|word| matches!(label_key(word).as_str(), "0" | "1"));
        // An office's own word for a gap, such as "not reported", may fill much of a column.
        let has_own_marker = || {
            has_at_most(words(), 2) && !has_at_most(numbers().map(|number| number.to_bits()), 10)
        };
        !is_yes_or_no && (evidence.has_only_typos() || has_own_marker())
    }
}

fn has_at_most<T: Ord>(values: impl IntoIterator<Item = T>, most: usize) -> bool {
    let mut distinct = BTreeSet::new();
    values.into_iter().all(|value| {
        distinct.insert(value);
        distinct.len() <= most
    })
}
