//! A checked table of unit histories, ready for the method.

use super::grades::read_grades;
use super::histories::{Histories, LEAST_GRADED_ROWS, LEAST_GRADED_UNITS};
use super::periods::{Period, read_periods};
use super::roles::Roles;
use crate::features::{
    ColumnRoles, Feature, cautions, check_size, choose_features, read_features, read_known,
};
use crate::table::{Column, Levels, Table, fold, is_total};
use crate::words::excerpt;
use crate::{Notice, Problem, Result};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// What a browser's workers can hold while they train.
const MOST_ROWS: usize = 250_000;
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
    /// For each of the panel's rows, the table's row.
    pub table_rows: Vec<usize>,
    pub indicators: Vec<Feature>,
    /// One row per row of `histories` and one column per indicator, with NaN for a gap.
    pub values: Array2<f32>,
    pub notes: Vec<Notice>,
}

impl Panel {
    pub fn new(table: &Table, roles: &Roles) -> Result<Self> {
        let free = roles.free_columns(table)?;
        let mut panel = Self::without_indicators(table, roles)?;
        let cautions = cautions(table, roles.unit.as_deref(), roles.grade.as_deref());
        let indicators = choose_features(table, &cautions, &free, &mut panel.notes)?;
        check_size(panel.table_rows.len(), &indicators, MOST_ROWS, MOST_CELLS)?;
        panel.values = read_features(&indicators, &panel.table_rows);
        panel.indicators = indicators.into_iter().map(|(indicator, _)| indicator).collect();
        Ok(panel)
    }

    /// With a saved model's indicators, whatever other columns the table has.
    pub fn for_model(table: &Table, roles: &Roles, indicators: &[Feature]) -> Result<Self> {
        let mut panel = Self::without_indicators(table, roles)?;
        let columns = indicators
            .iter()
            .map(|indicator| Ok((indicator.clone(), table.column(&indicator.name)?)));
        check_size(
            panel.table_rows.len(),
            &columns.collect::<Result<Vec<_>>>()?,
            MOST_ROWS,
            MOST_CELLS,
        )?;
        let (values, notes) = read_known(indicators, table, &panel.table_rows)?;
        panel.notes.extend(notes);
        Ok(Self { values, indicators: indicators.to_vec(), ..panel })
    }

    fn without_indicators(table: &Table, roles: &Roles) -> Result<Self> {
        let unit_column = roles.column(table, "unit")?.ok_or(Problem::ChooseUnit)?;
        let grade_column = roles.column(table, "grade")?;
        let (period_column, name_column) =
            (roles.column(table, "period")?, roles.column(table, "name")?);
        let lines = &table.lines;
        let mut notes = table.notes.clone();
        let (totals, rows): (Vec<usize>, Vec<usize>) =
            (0..lines.len()).partition(|&row| is_total(unit_column.written(row)));
        if !totals.is_empty() {
            notes.push(Notice::TotalsLeftOut {
                rows: totals.iter().map(|&row| lines[row]).collect(),
            });
        }
        let ids = Levels::new(rows.iter().map(|&row| unit_column.text(row)), fold);
        let unit_of = require_filled(unit_column, &ids, &rows, lines)?;
        if let Some((level, spelling)) = ids.respellings.first() {
            let (first, second) = (excerpt(&ids.names[*level as usize]), excerpt(spelling));
            notes.push(Notice::SpellingsMerged {
                column: unit_column.name.clone(),
                count: ids.respellings.len(),
                first,
                second,
            });
        }
        let (periods, period_of) = read_periods(period_column, &rows, lines)?;
        let grade_of = match grade_column.filter(|column| {
            !roles.grades.is_empty() || column.texts().any(|text| !text.is_empty())
        }) {
            Some(column) => read_grades(column, &rows, lines, &roles.grades)?,
            None => vec![None; rows.len()],
        };

        let mut order: Vec<usize> = (0..rows.len()).collect();
        let key = |&at: &usize| (unit_of[at], period_of[at]);
        order.sort_by_key(key);
        if let Some(repeats) = order.chunk_by(|a, b| key(a) == key(b)).find(|run| run.len() > 1) {
            let (unit, period) = key(&repeats[0]);
            let (unit, rows) = (
                excerpt(&ids.names[unit as usize]),
                repeats.iter().map(|&at| lines[rows[at]]).collect(),
            );
            return Err(match period_column {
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

        let name_of = |unit: usize| {
            let mut names = histories
                .rows_of(unit)
                .rev()
                .map(|row| Some(name_column?.text(table_rows[row]).into_owned()));
            names.find_map(|name| name.filter(|name| !name.is_empty()))
        };
        let units = ids
            .names
            .into_iter()
            .enumerate()
            .map(|(unit, id)| Unit { id, name: name_of(unit) })
            .collect();
        Ok(Self {
            units,
            periods,
            grades: roles.grades.clone(),
            histories,
            file_order,
            table_rows,
            indicators: Vec::new(),
            values: Array2::default((0, 0)),
            notes,
        })
    }

    /// Refuses a panel whose grades cannot teach a model anything.
    pub fn trainable(table: &Table, roles: &Roles) -> Result<Self> {
        let panel = Self::new(table, roles)?;
        panel.check_trainable(roles).map(|()| panel)
    }

    pub(in crate::capability) fn check_trainable(&self, roles: &Roles) -> Result<()> {
        let column = roles.grade.clone().ok_or(Problem::ChooseGrade)?;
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
