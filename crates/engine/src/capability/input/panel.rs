//! A checked table of unit histories, ready for the method.

use super::caution::{Caution, cautions};
use super::grades::read_grades;
use super::histories::{Histories, LEAST_GRADED_ROWS, LEAST_GRADED_UNITS};
use super::indicators::Indicator;
use super::periods::{Period, read_periods};
use super::roles::{RoleColumns, Roles};
use crate::table::{Column, Levels, Table, fold, is_total};
use crate::words::excerpt;
use crate::{Notice, Problem, Result};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// What a browser's workers can hold while they train.
const MOST_ROWS: usize = 250_000;
const MOST_INPUTS: usize = 500;
const MOST_CELLS: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub id: String,
    pub name: Option<String>,
}

impl Unit {
    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.id)
    }
}

pub struct Panel {
    /// In order of first appearance.
    pub units: Vec<Unit>,
    pub periods: Vec<Period>,
    pub grades: Vec<String>,
    pub histories: Histories,
    /// The panel's rows in the order of the file.
    pub file_order: Vec<u32>,
    pub indicators: Vec<Indicator>,
    /// One row per row of `histories` and one column per indicator, with NaN for a gap.
    pub values: Array2<f32>,
    pub notes: Vec<Notice>,
}

impl Panel {
    pub fn new(table: &Table, roles: &Roles) -> Result<Self> {
        let columns = roles.resolve(table)?;
        let lines = &table.lines;
        let mut notes = table.notes.clone();
        let (totals, rows): (Vec<usize>, Vec<usize>) =
            (0..lines.len()).partition(|&row| is_total(columns.unit.written(row)));
        if !totals.is_empty() {
            notes.push(Notice::TotalsLeftOut {
                rows: totals.iter().map(|&row| lines[row]).collect(),
            });
        }
        let indicators = choose_indicators(table, roles, &columns, &mut notes)?;
        check_size(rows.len(), &indicators)?;

        let ids = Levels::new(rows.iter().map(|&row| columns.unit.text(row)), fold);
        let unit_of = require_filled(columns.unit, &ids, &rows, lines)?;
        if let Some((level, spelling)) = ids.respellings.first() {
            let (first, second) = (excerpt(&ids.names[*level as usize]), excerpt(spelling));
            notes.push(Notice::SpellingsMerged {
                column: columns.unit.name.clone(),
                count: ids.respellings.len(),
                first,
                second,
            });
        }
        let (periods, period_of) = read_periods(columns.period, &rows, lines)?;
        let grade_of = read_grades(columns.grade, &rows, lines, &roles.grades)?;

        let mut order: Vec<usize> = (0..rows.len()).collect();
        let key = |&at: &usize| (unit_of[at], period_of[at]);
        order.sort_by_key(key);
        if let Some(repeats) = order.chunk_by(|a, b| key(a) == key(b)).find(|run| run.len() > 1) {
            let (unit, period) = key(&repeats[0]);
            let (unit, rows) = (
                excerpt(&ids.names[unit as usize]),
                repeats.iter().map(|&at| lines[rows[at]]).collect(),
            );
            return Err(match columns.period {
                Some(_) => Problem::RepeatedUnitPeriod {
                    unit,
                    period: periods[period as usize].label.clone(),
                    rows,
                },
                None => Problem::RepeatedUnit { unit, rows },
            });
        }
        let histories = Histories {
            spans: ids
                .counts
                .iter()
                .scan(0, |end, &count| Some(std::mem::replace(end, *end + count as u32)..*end))
                .collect(),
            periods: order.iter().map(|&at| period_of[at]).collect(),
            grades: order.iter().map(|&at| grade_of[at]).collect(),
        };
        let table_rows: Vec<usize> = order.iter().map(|&at| rows[at]).collect();
        let mut file_order = vec![0; order.len()];
        (0..).zip(&order).for_each(|(row, &at)| file_order[at] = row);

        let mut values = Array2::zeros((rows.len(), indicators.len()));
        for (mut target, (indicator, column)) in values.columns_mut().into_iter().zip(&indicators) {
            target.assign(&ndarray::aview1(&indicator.read(column, &table_rows)));
        }
        let name_of = |unit: usize| {
            let mut names = histories
                .rows_of(unit)
                .rev()
                .map(|row| Some(columns.name?.text(table_rows[row]).into_owned()));
            names.find_map(|name| name.filter(|name| !name.is_empty()))
        };
        let units = ids
            .names
            .into_iter()
            .enumerate()
            .map(|(unit, id)| Unit { id, name: name_of(unit) })
            .collect();
        let indicators = indicators.into_iter().map(|(indicator, _)| indicator).collect();
        Ok(Self {
            units,
            periods,
            grades: roles.grades.clone(),
            histories,
            file_order,
            indicators,
            values,
            notes,
        })
    }

    /// Refuses a panel whose grades cannot teach a model anything.
    pub fn check_trainable(&self, roles: &Roles) -> Result<()> {
        let column = roles.grade.clone().unwrap_or_default();
        if !self.histories.has_enough_grades() {
            let (rows, units) = (self.histories.graded().count(), self.histories.graded_units());
            return Err(Problem::TooFewGrades {
                column,
                rows,
                units,
                least_rows: LEAST_GRADED_ROWS,
                least_units: LEAST_GRADED_UNITS,
            });
        }
        self.histories.only_grade().map_or(Ok(()), |grade| {
            Err(Problem::OneGradeOnly { column, grade: self.grades[usize::from(grade)].clone() })
        })
    }
}

/// Each row's level, if every row has one.
pub(super) fn require_filled(
    column: &Column,
    levels: &Levels,
    rows: &[usize],
    lines: &[u32],
) -> Result<Vec<u32>> {
    levels.of_row.iter().copied().collect::<Option<_>>().ok_or_else(|| Problem::EmptyCells {
        column: column.name.clone(),
        rows: rows
            .iter()
            .zip(&levels.of_row)
            .filter(|(_, level)| level.is_none())
            .map(|(&row, _)| lines[row])
            .collect(),
    })
}

fn choose_indicators<'a>(
    table: &'a Table,
    roles: &Roles,
    columns: &RoleColumns,
    notes: &mut Vec<Notice>,
) -> Result<Vec<(Indicator, &'a Column)>> {
    let (mut indicators, mut unusable) = (Vec::new(), Vec::new());
    let is_offered = |column: &Column| columns.others.iter().any(|other| other.name == column.name);
    for (column, caution) in
        table.columns.iter().zip(cautions(table, roles)).filter(|(column, _)| is_offered(column))
    {
        let name = column.name.clone();
        match caution {
            Some(Caution::Unusable) => {
                unusable.push(name);
                continue;
            }
            Some(Caution::LooksLikeId) => notes.push(Notice::LooksLikeId { column: name }),
            Some(Caution::GivesAwayGrade) => notes.push(Notice::GivesAwayGrade { column: name }),
            None => (),
        }
        indicators.extend(Indicator::of(column.settled()?).map(|indicator| (indicator, column)));
    }
    if !unusable.is_empty() {
        notes.push(Notice::NotIndicators { columns: unusable });
    }
    if indicators.is_empty() { Err(Problem::NoIndicators) } else { Ok(indicators) }
}

fn check_size(rows: usize, indicators: &[(Indicator, &Column)]) -> Result<()> {
    let inputs: usize = indicators.iter().map(|(indicator, _)| indicator.kind().width()).sum();
    if rows > MOST_ROWS || inputs > MOST_INPUTS || rows * inputs > MOST_CELLS {
        return Err(Problem::TooLargeToRate {
            rows,
            inputs,
            most_rows: MOST_ROWS,
            most_inputs: MOST_INPUTS,
            most_cells: MOST_CELLS,
        });
    }
    Ok(())
}
