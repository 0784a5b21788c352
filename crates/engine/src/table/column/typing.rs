//! Decides each column's kind, and how its numbers and dates are written.

use super::{Column, Kind};
use crate::table::cells::Cells;
use crate::table::date::read_date;
use crate::table::label::{is_missing_marker, label_key};
use crate::table::number::{Reading, read_number, shared_unit};
use crate::table::source::{Answer, ReadOptions};
use crate::words::excerpt;
use crate::{Notice, Problem};
use std::collections::BTreeSet;

/// A text column with more distinct values than this is not a category.
const MOST_CATEGORIES: usize = 100;

/// Rows of one sort: how many, and the first.
#[derive(Clone, Copy, Default)]
struct Sighting {
    count: usize,
    first: usize,
}

impl Sighting {
    fn add(&mut self, row: usize) {
        self.first = if self.count == 0 { row } else { self.first };
        self.count += 1;
    }
}

/// What a column's cells say for one of two readings, such as the point or the comma.
#[derive(Default)]
struct Evidence {
    only_first: Sighting,
    only_second: Sighting,
    /// Cells that can be read both ways, with different results.
    either: Sighting,
    readable: usize,
    unreadable: Sighting,
    markers: usize,
}

impl Evidence {
    fn add<T: PartialEq>(&mut self, row: usize, first: &Option<T>, second: &Option<T>) {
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
    fn favours_second(&self) -> Option<bool> {
        let (first, second) = (self.only_first.count, self.only_second.count);
        (first > 4 * second || second > 4 * first || self.either.count == 0)
            .then_some(second > first)
    }

    fn has_only_typos(&self) -> bool {
        self.readable > self.unreadable.count
            && self.unreadable.count <= (self.readable / 10).max(1)
    }
}

/// A column read as numbers with a decimal point, where it can be.
struct NumberScan {
    numbers: Vec<f64>,
    evidence: Evidence,
    codes: usize,
    unit: String,
}

impl NumberScan {
    #[inline(never)]
    fn new(cells: &Cells) -> Self {
        let mut scan = Self {
            numbers: vec![f64::NAN; cells.len()],
            evidence: Evidence::default(),
            codes: 0,
            unit: shared_unit(cells.iter()).to_owned(),
        };
        for row in 0..cells.len() {
            scan.add(cells, row);
        }
        scan
    }

    fn read(&self, cells: &Cells, row: usize) -> Reading {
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

    #[inline(never)]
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

    fn is_number_column(&self, cells: &Cells) -> bool {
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

/// What the whole file says about its decimal mark, and what is noted across columns.
pub struct Conventions<'a> {
    lines: &'a [u32],
    has_decimal_points: bool,
    has_decimal_commas: bool,
    has_semicolons: bool,
    comma_columns: Vec<String>,
    marker_columns: Vec<String>,
    markers: usize,
    notes: &'a mut Vec<Notice>,
}

impl<'a> Conventions<'a> {
    pub fn read_columns(
        columns: Vec<(String, Cells)>,
        lines: &'a [u32],
        has_semicolons: bool,
        options: &ReadOptions,
        notes: &'a mut Vec<Notice>,
    ) -> Vec<Column> {
        let scans: Vec<Option<NumberScan>> = columns
            .iter()
            .map(|(_, cells)| {
                Some(NumberScan::new(cells)).filter(|scan| scan.is_number_column(cells))
            })
            .collect();
        let any_column =
            |test: fn(&Evidence) -> bool| scans.iter().flatten().any(|scan| test(&scan.evidence));
        let mut file = Self {
            lines,
            has_decimal_points: any_column(|evidence| {
                evidence.only_first.count > evidence.only_second.count
            }),
            has_decimal_commas: any_column(|evidence| {
                evidence.only_second.count > evidence.only_first.count
            }),
            has_semicolons,
            comma_columns: Vec::new(),
            marker_columns: Vec::new(),
            markers: 0,
            notes,
        };
        let typed = columns.into_iter().zip(scans).map(|((name, cells), scan)| {
            let answer = options.answers.get(&name).copied();
            let mut column = Column {
                name,
                kind: Kind::Text,
                question: None,
                cells,
                numbers: Vec::new(),
                dates: Vec::new(),
            };
            match scan {
                Some(scan) => file.read_numbers(&mut column, scan, answer),
                None => file.read_dates(&mut column, answer),
            }
            if column.kind == Kind::Text && is_category(&column) {
                column.kind = Kind::Category;
            }
            column
        });
        let typed = typed.collect();
        if !file.comma_columns.is_empty() {
            file.notes.push(Notice::DecimalCommas { columns: file.comma_columns });
        }
        if file.markers > 0 {
            file.notes
                .push(Notice::MissingMarkers { count: file.markers, columns: file.marker_columns });
        }
        typed
    }

    /// The column's name, the row's number and the cell, for a message.
    fn cite(&self, column: &Column, sighting: Sighting) -> (String, u32, String) {
        (column.name.clone(), self.lines[sighting.first], excerpt(column.written(sighting.first)))
    }

    /// Settles a column whose every telling cell is like `1,234` or like `1.234`.
    fn comma_by_file(&self, cell: &str) -> Option<bool> {
        if cell.contains(',') {
            (self.has_decimal_commas && !self.has_decimal_points).then_some(true)
        } else {
            (!self.has_decimal_commas && (self.has_decimal_points || !self.has_semicolons))
                .then_some(false)
        }
    }

    fn read_numbers(&mut self, column: &mut Column, mut scan: NumberScan, answer: Option<Answer>) {
        let evidence = std::mem::take(&mut scan.evidence);
        let (points, commas) = (evidence.only_first, evidence.only_second);
        let by_file = || {
            self.comma_by_file(column.written(evidence.either.first))
                .filter(|_| points.count + commas.count == 0)
        };
        let has_comma = answer
            .map(|answer| answer == Answer::DecimalComma)
            .or(evidence.favours_second())
            .or_else(by_file);
        if has_comma.is_none() {
            let (name, row, value) = self.cite(column, evidence.either);
            column.question = Some(Problem::AmbiguousNumber { column: name, row, value });
        } else if has_comma == Some(true) {
            self.comma_columns.push(column.name.clone());
            for row in (0..column.cells.len()).filter(|_| evidence.either.count > 0) {
                if let Reading::Number { with_comma: Some(number), .. } =
                    scan.read(&column.cells, row)
                {
                    scan.numbers[row] = number;
                }
            }
        }
        if points.count > 0 && commas.count > 0 {
            let (column, row, value) =
                self.cite(column, if points.count < commas.count { points } else { commas });
            self.notes.push(Notice::MixedDecimalMarks { column, row, value });
        }
        if !scan.unit.is_empty() {
            self.notes.push(Notice::UnitRemoved {
                column: column.name.clone(),
                unit: scan.unit.trim().to_owned(),
            });
        }
        self.note_gaps(column, &evidence);
        (column.kind, column.numbers) = (Kind::Number, scan.numbers);
    }

    fn read_dates(&mut self, column: &mut Column, answer: Option<Answer>) {
        let mut evidence = Evidence::default();
        let mut readings = Vec::new();
        for (row, text) in column.cells.iter().enumerate() {
            let (day_first, month_first) = read_date(text);
            if is_missing_marker(text) {
                evidence.markers += 1;
            } else if !text.is_empty() {
                evidence.add(row, &day_first, &month_first);
            }
            if evidence.unreadable.count > evidence.readable + 20 {
                return;
            }
            readings.push((day_first, month_first));
        }
        if !evidence.has_only_typos() {
            return;
        }
        let is_month_first =
            answer.map(|answer| answer == Answer::MonthFirst).or(evidence.favours_second());
        if is_month_first.is_none() {
            let (name, row, value) = self.cite(column, evidence.either);
            column.question = Some(Problem::AmbiguousDate { column: name, row, value });
        }
        self.note_gaps(column, &evidence);
        column.kind = Kind::Date;
        column.dates = readings
            .into_iter()
            .map(
                |(day, month)| {
                    if is_month_first == Some(true) { month.or(day) } else { day.or(month) }
                },
            )
            .collect();
    }

    fn note_gaps(&mut self, column: &Column, evidence: &Evidence) {
        if evidence.markers > 0 {
            self.markers += evidence.markers;
            self.marker_columns.push(column.name.clone());
        }
        if evidence.unreadable.count > 0 {
            let (column, row, value) = self.cite(column, evidence.unreadable);
            self.notes.push(Notice::UnreadableCells {
                column,
                count: evidence.unreadable.count,
                row,
                value,
            });
        }
    }
}

/// A few words that repeat, or yes and no.
fn is_category(column: &Column) -> bool {
    column.few_levels(MOST_CATEGORIES).is_some_and(|levels| {
        let repeats = levels.names.len() * 4 <= levels.counts.iter().sum::<usize>() * 3;
        let has_code = levels.names.iter().any(|name| read_number(name) == Reading::Code);
        (repeats && !has_code)
            || levels.names.iter().all(|name| matches!(label_key(name).as_str(), "0" | "1"))
    })
}
