//! Which unit, period and grade each row has.

use learn::Class;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Too few grades to train on and still hold some back.
pub const LEAST_GRADED_ROWS: usize = 10;
pub const LEAST_GRADED_UNITS: usize = 3;

/// Rows in order of unit, and within a unit in order of time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Histories {
    /// Each unit's rows.
    pub spans: Vec<Range<u32>>,
    /// For each row, its place among the periods, and its official grade.
    pub periods: Vec<u32>,
    pub grades: Vec<Option<Class>>,
}

impl Histories {
    pub fn len(&self) -> usize {
        self.grades.len()
    }

    pub fn is_empty(&self) -> bool {
        self.grades.is_empty()
    }

    pub fn rows_of(&self, unit: usize) -> Range<usize> {
        self.spans[unit].start as usize..self.spans[unit].end as usize
    }

    /// Each unit's last row.
    pub fn latest_rows(&self) -> Vec<usize> {
        self.spans.iter().map(|span| span.end as usize - 1).collect()
    }

    pub fn unit_of(&self, row: usize) -> usize {
        self.spans.partition_point(|span| span.end as usize <= row)
    }

    /// The graded rows, each with its grade.
    pub fn graded(&self) -> impl Iterator<Item = (usize, Class)> + '_ {
        self.grades.iter().enumerate().filter_map(|(row, grade)| Some((row, (*grade)?)))
    }

    pub fn graded_units(&self) -> usize {
        (0..self.spans.len())
            .filter(|&unit| self.grades[self.rows_of(unit)].iter().any(Option::is_some))
            .count()
    }

    pub fn grade_counts(&self, classes: usize) -> Vec<usize> {
        learn::class_counts(self.grades.iter().flatten().copied(), classes)
    }

    pub fn has_enough_grades(&self) -> bool {
        self.graded().count() >= LEAST_GRADED_ROWS && self.graded_units() >= LEAST_GRADED_UNITS
    }

    /// The one grade that all graded rows have, if they do.
    pub fn only_grade(&self) -> Option<Class> {
        let mut grades = self.grades.iter().flatten();
        grades.next().copied().filter(|first| grades.all(|grade| grade == first))
    }

    /// The unit's graded rows before `row`, latest first.
    pub fn earlier_grades(&self, row: usize) -> impl Iterator<Item = (usize, Class)> + '_ {
        (self.rows_of(self.unit_of(row)).start..row)
            .rev()
            .filter_map(|earlier| Some((earlier, self.grades[earlier]?)))
    }
}
