//! The fitted model, whole: all that is needed to rate rows again.

use super::blend::{Blend, Opinions};
use super::coder::Coder;
use super::member::Member;
use super::probe::Case;
use crate::capability::input::{Histories, Panel};
use crate::features::Feature;
use crate::{Problem, Result};
use learn::Class;
use learn::preprocess::Imputer;
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

/// A grade for each of some rows, and the probability of every grade.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ratings {
    pub grades: Vec<Class>,
    pub probabilities: Array2<f32>,
}

impl Ratings {
    /// The probability of the grade that was given.
    pub fn confidence(&self, row: usize) -> f32 {
        self.probabilities[[row, usize::from(self.grades[row])]]
    }

    /// Puts the rows of `other` in `places`.
    pub(super) fn overwrite(&mut self, places: &[usize], other: &Self) {
        for (from, &to) in places.iter().enumerate() {
            self.grades[to] = other.grades[from];
            self.probabilities.row_mut(to).assign(&other.probabilities.row(from));
        }
    }

    pub(super) fn join(parts: &[Self], classes: usize) -> Self {
        let grades: Vec<Class> =
            parts.iter().flat_map(|part| part.grades.iter().copied()).collect();
        let mut probabilities = Array2::zeros((grades.len(), classes));
        probabilities
            .iter_mut()
            .zip(parts.iter().flat_map(|part| &part.probabilities))
            .for_each(|(target, &value)| *target = value);
        Self { grades, probabilities }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub grades: Vec<String>,
    pub(super) indicators: Vec<Feature>,
    pub(super) imputer: Imputer,
    pub(super) coder: Coder,
    pub(super) members: Vec<Member>,
    pub(super) blend: Blend,
    /// Some units' filled histories, which stand in for an indicator that SHAP leaves out.
    pub(super) background: Vec<Array2<f32>>,
}

impl Model {
    pub fn indicators(&self) -> &[Feature] {
        &self.indicators
    }

    /// Rates every row of a panel that has this model's indicators.
    pub fn rate(&self, panel: &Panel) -> Result<Ratings> {
        Ok(self.rate_values(self.values_of(panel)?.view(), &panel.histories))
    }

    /// The panel's values in the model's columns.
    pub(in crate::capability) fn values_of(&self, panel: &Panel) -> Result<Array2<f32>> {
        let place_of = |indicator: &Feature| {
            panel.indicators.iter().position(|other| other == indicator).ok_or_else(|| {
                Problem::NoSuchColumn {
                    column: indicator.name.clone(),
                    columns: panel.indicators.iter().map(|other| other.name.clone()).collect(),
                }
            })
        };
        let columns: Vec<usize> = self.indicators.iter().map(place_of).collect::<Result<_>>()?;
        Ok(learn::take_columns(panel.values.view(), &columns))
    }

    pub(in crate::capability) fn rate_values(
        &self,
        values: ArrayView2<f32>,
        histories: &Histories,
    ) -> Ratings {
        let features =
            self.coder.features(self.imputer.search().fill(values).view(), &histories.spans);
        let rows: Vec<usize> = (0..features.nrows()).collect();
        self.blend.rate(&self.opinions(features.view(), &rows), histories, &rows)
    }

    /// Only `rows` get an opinion.
    pub(super) fn opinions(&self, features: ArrayView2<f32>, rows: &[usize]) -> Opinions {
        let mut opinions =
            Opinions::zeros((features.nrows(), self.grades.len(), self.members.len()));
        let asked = learn::take_rows(features, rows);
        for (number, member) in self.members.iter().enumerate() {
            for ((at, class), &output) in member.predict(asked.view()).indexed_iter() {
                opinions[[rows[at], class, number]] = output;
            }
        }
        opinions
    }

    pub(in crate::capability) fn filled(&self, mut cases: Vec<Case>) -> Vec<Case> {
        let search = std::cell::LazyCell::new(|| self.imputer.search());
        for case in cases.iter_mut().filter(|case| case.values.iter().any(|value| value.is_nan())) {
            case.values = search.fill(case.values.view());
        }
        cases
    }
}
