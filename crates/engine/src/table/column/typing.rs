//! Decides each column's kind, and how its numbers and dates are written.

use super::{Column, Kind};
use crate::table::date::read_date;
use crate::table::label::{is_missing_marker, label_key};
use crate::table::number::{Reading, read_number};
use crate::table::source::{Answer, ReadOptions};
use crate::words::excerpt;
use crate::{Notice, Problem};
use cells::Cells;
use cells::scan::{Evidence, NumberScan, Sighting};

/// A text column with more distinct values than this is not a category.
const MOST_CATEGORIES: usize = 100;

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
