//! The user's rule, and the list that it gives.

use super::danger::{Danger, Dangers};
use super::facts::Facts;
use super::join::{Answers, Doubt, Join, Side, join, units_of};
use super::readiness::Readiness;
use crate::Result;
use crate::capability::{Answer, Unit};
use serde::{Deserialize, Serialize};

/// Everything that the user says on the overview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rule {
    /// Of the hazard, the people exposed and the capability gap.
    pub weights: [f64; 3],
    /// Columns of the facts.
    pub people: Option<String>,
    pub cost: Option<String>,
    pub budget: Option<f64>,
    /// The ontology's id for what the hazard model is about, or "".
    pub hazard: String,
    /// Whether the table of places is used although the map has districts.
    pub prefers_table: bool,
    pub answers: Answers,
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            weights: [1.0; 3],
            people: None,
            cost: None,
            budget: None,
            hazard: String::new(),
            prefers_table: false,
            answers: Answers::new(),
        }
    }
}

impl Rule {
    /// The weights of the factors that some district has. The others are 0.
    pub fn weights_in_use(&self, factors: &[[Option<f64>; 3]]) -> [f64; 3] {
        std::array::from_fn(|at| {
            if factors.iter().any(|row| row[at].is_some()) { self.weights[at] } else { 0.0 }
        })
    }

    /// From 0 to 100: the weighted geometric mean of the factors, each as a share of its highest.
    /// A district that lacks a factor in use has no score.
    pub fn scores(&self, factors: &[[Option<f64>; 3]]) -> Vec<Option<f64>> {
        let weights = self.weights_in_use(factors);
        let total: f64 = weights.iter().sum();
        let highest: [f64; 3] =
            std::array::from_fn(|at| factors.iter().filter_map(|row| row[at]).fold(0.0, f64::max));
        let score = |row: &[Option<f64>; 3]| {
            let share = |at: usize| {
                Some(if highest[at] > 0.0 {
                    row[at]? / highest[at]
                } else {
                    row[at].map(|_| 1.0)?
                })
            };
            let parts = (0..3)
                .filter(|&at| weights[at] > 0.0)
                .map(|at| Some(share(at)?.powf(weights[at] / total)));
            parts.product::<Option<f64>>().filter(|_| total > 0.0).map(|mean| 100.0 * mean)
        };
        factors.iter().map(score).collect()
    }
}

/// Goes down the list, and takes each cost that still fits.
pub fn shortlist(costs: impl IntoIterator<Item = Option<f64>>, budget: f64) -> Vec<bool> {
    // Sums of decimals may overshoot by a rounding error.
    let mut left = budget * (1.0 + 1e-12);
    costs
        .into_iter()
        .map(|cost| cost.filter(|&cost| cost <= left).map(|cost| left -= cost).is_some())
        .collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Priority {
    /// Its place in [`Priorities::units`], and in the rating if there is one.
    pub unit: usize,
    pub readiness: Option<Readiness>,
    pub danger: Option<Danger>,
    pub people: Option<f64>,
    pub cost: Option<f64>,
    pub score: Option<f64>,
    pub is_shortlisted: bool,
}

impl Priority {
    /// If people were spread evenly over the district.
    pub fn exposed(&self) -> Option<f64> {
        Some(self.people? * self.danger.as_ref()?.high_share())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Priorities {
    pub units: Vec<Unit>,
    /// The most urgent first, and those with no score last.
    pub rows: Vec<Priority>,
    pub weights: [f64; 3],
    pub budget: Option<f64>,
    pub has_rating: bool,
    /// If there is a hazard: whether it comes from a map.
    pub is_from_map: Option<bool>,
    pub code_columns: Vec<(Side, String)>,
    pub doubts: Vec<Doubt>,
}

impl Priorities {
    /// `dangers` are the ways to sum the hazard by district. The one that matches best is taken.
    /// `None` if there is neither a rating nor a hazard.
    pub fn new(
        answer: Option<&Answer>,
        dangers: &[Dangers],
        facts: Option<&Facts>,
        rule: &Rule,
    ) -> Result<Option<Self>> {
        let (units, hazard) = match (answer, dangers.iter().find(|dangers| dangers.is_of_districts))
        {
            (None, None) => return Ok(None),
            (None, Some(first)) => {
                let own = (0..first.dangers.len()).map(Some).collect();
                (
                    units_of(&first.listing),
                    Some((first, Join { units: own, code_column: None, doubts: Vec::new() })),
                )
            }
            (Some(answer), _) => {
                let joined = dangers.iter().rev().map(|dangers| {
                    (dangers, join(answer.units(), &dangers.listing, Side::Hazard, &rule.answers))
                });
                let covered = |(dangers, join): &(&Dangers, Join)| {
                    let matched =
                        dangers.dangers.iter().zip(&join.units).filter(|(_, unit)| unit.is_some());
                    matched.map(|(danger, _)| danger.size.ceil() as u64).sum::<u64>()
                };
                let usable = joined.filter(|found| found.0.is_of_districts || covered(found) > 0);
                (answer.units().to_vec(), usable.max_by_key(covered))
            }
        };
        let row = |unit| Priority {
            unit,
            readiness: answer.and_then(|answer| answer.readiness(unit)),
            ..Priority::default()
        };
        let mut all = Self {
            rows: (0..units.len()).map(row).collect(),
            weights: rule.weights,
            budget: None,
            has_rating: answer.is_some(),
            is_from_map: hazard.as_ref().map(|(dangers, _)| dangers.is_from_map),
            code_columns: Vec::new(),
            doubts: Vec::new(),
            units,
        };
        if let Some((dangers, join)) = hazard {
            for (unit, danger) in all.take_in(Side::Hazard, join).into_iter().zip(&dangers.dangers)
            {
                unit.into_iter()
                    .for_each(|unit| all.rows[unit].danger.get_or_insert_default().add(danger));
            }
        }
        if let Some(facts) = facts {
            all.add_facts(facts, rule)?;
        }
        all.rank(rule);
        Ok(Some(all))
    }

    fn take_in(&mut self, side: Side, join: Join) -> Vec<Option<usize>> {
        self.code_columns.extend(join.code_column.map(|column| (side, column)));
        self.doubts.extend(join.doubts);
        join.units
    }

    fn add_facts(&mut self, facts: &Facts, rule: &Rule) -> Result<()> {
        let units = self
            .take_in(Side::Facts, join(&self.units, &facts.listing, Side::Facts, &rule.answers));
        let mut seen = vec![false; self.units.len()];
        if let Some(&unit) =
            units.iter().flatten().find(|&&unit| std::mem::replace(&mut seen[unit], true))
        {
            let name = self.units[unit].title().to_owned();
            return Err(crate::Problem::RepeatedDistrict { name }.in_file(&facts.file));
        }
        let column = |name: &Option<String>| {
            let found = facts.numbers.iter().find(|(header, _)| Some(header) == name.as_ref());
            found.map(|(_, values)| values.clone()).transpose()
        };
        let (people, costs) = (column(&rule.people)?, column(&rule.cost)?);
        self.budget = rule.budget.filter(|_| costs.is_some());
        for (at, unit) in units.into_iter().enumerate() {
            let Some(row) = unit.map(|unit| &mut self.rows[unit]) else { continue };
            (row.people, row.cost) =
                (people.as_ref().and_then(|all| all[at]), costs.as_ref().and_then(|all| all[at]));
        }
        Ok(())
    }

    fn rank(&mut self, rule: &Rule) {
        let has_hazard = self.is_from_map.is_some();
        let factors = |row: &Priority| {
            let people = if has_hazard { row.exposed() } else { row.people };
            [row.danger.as_ref().map(Danger::rate), people, row.readiness.as_ref().map(|it| it.gap)]
        };
        let factors: Vec<_> = self.rows.iter().map(factors).collect();
        self.weights = rule.weights_in_use(&factors);
        self.rows.iter_mut().zip(rule.scores(&factors)).for_each(|(row, score)| row.score = score);
        self.rows.sort_by(|a, b| b.score.unwrap_or(-1.0).total_cmp(&a.score.unwrap_or(-1.0)));
        if let Some(budget) = self.budget {
            let costs = self
                .rows
                .iter()
                .map(|row| row.cost.filter(|_| row.score.is_some_and(|score| score > 0.0)));
            let taken = shortlist(costs, budget);
            self.rows
                .iter_mut()
                .zip(taken)
                .for_each(|(row, is_taken)| row.is_shortlisted = is_taken);
        }
    }

    pub fn name(&self, row: &Priority) -> &str {
        self.units[row.unit].title()
    }

    pub fn ranked(&self) -> usize {
        self.rows.partition_point(|row| row.score.is_some())
    }
}
