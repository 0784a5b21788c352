//! A weighted index of the indicators, for tables with few grades or none.

mod form;
mod hints;
mod present;
mod ranks;
mod scale;
mod weights;

pub use form::Form;
pub use hints::Hint;
pub use scale::{Index, Scaled, grade_of_score, show_score};

use super::input::{Histories, IndexSetup, Panel, Period, Roles, Unit, Weighting};
use crate::features::Feature;
use crate::table::Table;
use crate::{Notice, Problem, Result};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// Counts are given for this many people.
const HEADS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexResults {
    pub index: Index,
    pub weighting: Weighting,
    pub has_goalposts: bool,
    /// The experts' grades, worst first. They check the index, and are no part of it.
    pub grades: Vec<String>,
    pub units: Vec<Unit>,
    pub periods: Vec<Period>,
    pub histories: Histories,
    pub file_order: Vec<u32>,
    /// By row and indicator, with NaN for a gap.
    pub values: Array2<f32>,
    /// By row. A row with no value at all has neither.
    pub scores: Vec<Option<f64>>,
    pub ranks: Vec<Option<u32>>,
    /// By row, the best and the worst rank under other weights. Empty until they are tried.
    pub rank_ranges: Vec<(u32, u32)>,
    pub notes: Vec<Notice>,
}

/// What the Columns step shows of an indicator that has an order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub name: String,
    pub hint: Option<Hint>,
}

pub(super) fn candidates(panel: &Panel) -> Vec<Candidate> {
    let indicators = panel.indicators.iter().enumerate();
    let candidate = |(column, indicator): (usize, &Feature)| Candidate {
        name: indicator.name.clone(),
        hint: hints::of(panel, column),
    };
    indicators.filter(|(_, indicator)| indicator.has_order()).map(candidate).collect()
}

/// The names and values of the indicators that have an order, per head where so marked.
fn ordered_values(
    table: &Table,
    panel: &Panel,
    setup: &IndexSetup,
) -> Result<(Vec<String>, Array2<f32>)> {
    let columns: Vec<usize> =
        (0..panel.indicators.len()).filter(|&at| panel.indicators[at].has_order()).collect();
    let names: Vec<String> = columns.iter().map(|&at| panel.indicators[at].name.clone()).collect();
    let mut values = learn::take_columns(panel.values.view(), &columns);
    for (name, mut counts) in names.iter().zip(values.columns_mut()) {
        if !setup.of(name).is_per_head {
            continue;
        }
        let population = setup.population.as_ref().ok_or(Problem::ChoosePopulation)?;
        let people = table.column(population)?.settled()?.numbers();
        let people = people.ok_or_else(|| Problem::NotNumbers { column: population.clone() })?;
        for (count, &row) in counts.iter_mut().zip(&panel.table_rows) {
            let rate = (f64::from(*count) * HEADS / people[row]) as f32;
            *count = if people[row] > 0.0 && rate.is_finite() { rate } else { f32::NAN };
        }
    }
    Ok((names, values))
}

impl IndexResults {
    pub fn read(table: &Table, roles: &Roles) -> Result<Self> {
        Self::new(table, Panel::new(table, roles)?, &roles.index)
    }

    pub(super) fn new(table: &Table, panel: Panel, setup: &IndexSetup) -> Result<Self> {
        let (names, values) = ordered_values(table, &panel, setup)?;
        let (index, values) = Index::fit(&names, values, setup)?;
        let Panel { units, periods, grades, histories, file_order, mut notes, indicators, .. } =
            panel;
        let is_used = |name: &String| index.indicators.iter().any(|used| used.name == *name);
        let names = indicators.into_iter().map(|indicator| indicator.name);
        let unused: Vec<String> = names.filter(|name| !is_used(name)).collect();
        let cells = values.iter().filter(|value| value.is_nan()).count();
        notes.extend((!unused.is_empty()).then_some(Notice::NotInIndex { columns: unused }));
        notes.extend((cells > 0).then_some(Notice::IndexGaps { cells }));
        let scores: Vec<_> = values.outer_iter().map(|row| index.score(row)).collect();
        Ok(Self {
            ranks: ranks::within_periods(&scores, &histories.periods),
            rank_ranges: Vec::new(),
            weighting: setup.weighting,
            has_goalposts: setup.has_goalposts,
            index,
            grades,
            units,
            periods,
            histories,
            file_order,
            values,
            scores,
            notes,
        })
    }

    pub fn with_rank_ranges(self, seed: u64) -> Self {
        Self { rank_ranges: ranks::ranges(&self, seed), ..self }
    }

    pub fn latest_row(&self, unit: usize) -> usize {
        self.histories.rows_of(unit).end - 1
    }

    pub fn period_of(&self, row: usize) -> &Period {
        &self.periods[self.histories.periods[row] as usize]
    }

    /// The units that have a score at their latest period, each with that score, worst first.
    pub fn worst_first(&self) -> Vec<(usize, f64)> {
        let scored = |unit: usize| Some((unit, self.scores[self.latest_row(unit)]?));
        let mut units: Vec<_> = (0..self.units.len()).filter_map(scored).collect();
        units.sort_by(|a, b| a.1.total_cmp(&b.1));
        units
    }

    /// The names of the worst three units and of the best three.
    pub fn extremes(&self) -> [Vec<String>; 2] {
        let (units, title) =
            (self.worst_first(), |&(unit, _): &(usize, f64)| self.units[unit].title().to_owned());
        let count = (units.len() / 2).clamp(1, 3);
        [
            units.iter().take(count).map(title).collect(),
            units.iter().rev().take(count).map(title).collect(),
        ]
    }
}
