//! The fitted model, whole: all that is needed to rate rows again.

use super::blend::{Blend, Opinions};
use super::coder::Coder;
use super::member::Member;
use crate::capability::input::Panel;
use crate::features::Feature;
use crate::{Problem, Result};
use learn::Class;
use learn::preprocess::Imputer;
use ndarray::{Array2, Axis};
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
}

impl Model {
    /// Rates every row of a panel that has this model's indicators.
    pub fn rate(&self, panel: &Panel) -> Result<Ratings> {
        let place_of = |indicator: &Feature| {
            panel.indicators.iter().position(|other| other == indicator).ok_or_else(|| {
                Problem::NoSuchColumn {
                    column: indicator.name.clone(),
                    columns: panel.indicators.iter().map(|other| other.name.clone()).collect(),
                }
            })
        };
        let columns: Vec<usize> = self.indicators.iter().map(place_of).collect::<Result<_>>()?;
        let filled = self.imputer.search().fill(panel.values.select(Axis(1), &columns).view());
        let features = self.coder.features(filled.view(), &panel.histories.spans);
        let mut opinions =
            Opinions::zeros((features.nrows(), self.grades.len(), self.members.len()));
        for (mut target, member) in opinions.axis_iter_mut(Axis(2)).zip(&self.members) {
            target.assign(&member.predict(features.view()));
        }
        Ok(self.blend.rate(&opinions, &panel.histories, &(0..features.nrows()).collect::<Vec<_>>()))
    }
}
