//! The job behind the Columns step: read the file, guess roles, and check them without training.

use super::input::{Caution, Panel, Roles, cautions, guess_order, guess_roles};
use crate::job::{Context, Job};
use crate::table::{File, ReadOptions, Table, TableSummary, label_key};
use crate::{Notice, Result};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Inspect {
    pub file: File,
    pub options: ReadOptions,
    /// Guessed if absent, or if they name a column that the table does not have.
    pub roles: Option<Roles>,
    /// The roles come from an earlier file, so they are kept only if this one passes with them.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    pub table: TableSummary,
    pub roles: Roles,
    /// One for each column of `table`.
    pub cautions: Vec<Option<Caution>>,
    /// How many rows have each of `roles.grades`.
    pub grade_counts: Vec<usize>,
    /// What would be rated, or what stands in the way.
    pub overview: Result<Overview>,
    pub notes: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub units: usize,
    pub graded_units: usize,
    pub periods: usize,
    pub indicators: usize,
    pub gap_share: f64,
}

impl Job for Inspect {
    type Output = Inspection;

    async fn run(self, _: &Context<'_>) -> Result<Inspection> {
        let table = Table::read(&self.file, &self.options)?;
        let fits = |roles: &Roles| {
            [&roles.unit, &roles.name, &roles.period, &roles.grade]
                .into_iter()
                .flatten()
                .chain(&roles.ignore)
                .all(|name| table.column(name).is_ok())
        };
        // In a new file, a column that nobody has looked at must not slip in as an indicator.
        let carries_over = |roles: &Roles| {
            Panel::new(&table, roles).is_ok_and(|panel| !panel.notes.iter().any(Notice::is_caution))
        };
        let mut roles = self
            .roles
            .filter(|roles| if self.is_new { carries_over(roles) } else { fits(roles) })
            .unwrap_or_else(|| guess_roles(&table));
        let grade_column = roles.grade.as_ref().and_then(|name| table.column(name).ok());
        if let Some(column) = grade_column.filter(|_| roles.grades.is_empty()) {
            roles.grades = guess_order(column).0;
        }
        let levels = grade_column.and_then(|column| column.few_levels(100)).unwrap_or_default();
        let count_of = |grade: &String| {
            levels
                .names
                .iter()
                .position(|name| label_key(name) == label_key(grade))
                .map_or(0, |level| levels.counts[level])
        };
        let panel = Panel::new(&table, &roles)
            .and_then(|panel| panel.check_trainable(&roles).map(|()| panel));
        Ok(Inspection {
            table: TableSummary::of(&table),
            cautions: cautions(&table, &roles),
            grade_counts: roles.grades.iter().map(count_of).collect(),
            notes: panel.as_ref().map_or(&table.notes, |panel| &panel.notes).clone(),
            overview: panel.map(|panel| Overview {
                units: panel.units.len(),
                graded_units: panel.histories.graded_units(),
                periods: panel.periods.len(),
                indicators: panel.indicators.len(),
                gap_share: panel.values.iter().filter(|value| value.is_nan()).count() as f64
                    / panel.values.len() as f64,
            }),
            roles,
        })
    }
}
