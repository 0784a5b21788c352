//! The fitted model, whole: all that is needed to score and explain new rows.

use super::prepare::Preparation;
use crate::features::Feature;
use learn::calibrate::Calibration;
use learn::classify::{self, Classifier};
use learn::explain::{Explanation, explain_row};
use learn::random::sample_sorted;
use learn::take_rows;
use ndarray::{Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

const BACKGROUND_ROWS: usize = 24;

/// Each member's shares of "no event" and "event", for the same rows.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Votes(pub Vec<(Classifier, Array2<f32>)>);

impl Votes {
    /// A column for each member. Extreme values are drawn in, since naive Bayes and saturated
    /// networks would otherwise decide the calibration with a few rows.
    pub fn log_odds(&self) -> Array2<f32> {
        const EXTREME: f32 = 6.0;
        Array2::from_shape_fn((self.0[0].1.nrows(), self.0.len()), |(row, member)| {
            let (classifier, shares) = &self.0[member];
            let [other, event] =
                [0, 1].map(|class| (shares[[row, class]] + classifier.doubt()).ln());
            EXTREME * ((event - other) / EXTREME).asinh()
        })
    }

    /// Without a calibration, the members' mean share.
    pub fn probabilities(&self, calibration: Option<&Calibration>) -> Vec<f64> {
        let mean = |row: usize| {
            self.0
                .iter()
                .map(|(_, shares)| {
                    f64::from(shares[[row, 1]]) / f64::from(shares[[row, 0]] + shares[[row, 1]])
                })
                .sum::<f64>()
                / self.0.len() as f64
        };
        calibration.map_or_else(
            || (0..self.0[0].1.nrows()).map(mean).collect(),
            |calibration| calibration.apply(self.log_odds().view()),
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub features: Vec<Feature>,
    /// Where `features` lay among all that it was offered.
    #[serde(default)]
    pub columns: Vec<usize>,
    /// An alarm is raised above this probability.
    pub threshold: f64,
    pub(super) preparation: Preparation,
    pub(super) members: Vec<(Classifier, classify::Model)>,
    pub(super) calibration: Option<Calibration>,
    /// A seeded sample of the training rows, which explanations compare a place with.
    pub(super) background: Array2<f32>,
    /// Set if the places without an event were a sample: see [`unthinned`].
    #[serde(default)]
    pub(super) thinning: Option<f64>,
}

/// The real probability, from that in a sample which kept one in `thinning` of the places without an event.
pub(super) fn unthinned(probability: f64, thinning: Option<f64>) -> f64 {
    thinning.map_or(probability, |thinning| {
        probability / (probability + (1.0 - probability) * thinning)
    })
}

impl Model {
    /// Chooses a few rows whose mean risk is that of the whole table: one from each band of risk.
    /// A plain sample this small would miss the rare risky rows, or overrate them.
    pub(super) fn with_background(self, filled: &Array2<f32>, seed: u64) -> Self {
        let sample =
            take_rows(filled.view(), &sample_sorted(filled.nrows(), BACKGROUND_ROWS * 25, seed));
        let mut ranked: Vec<(f64, usize)> =
            self.score(sample.view()).into_iter().zip(0..).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let typical = ranked.chunks(ranked.len().div_ceil(BACKGROUND_ROWS)).map(|band| {
            let mean = band.iter().map(|row| row.0).sum::<f64>() / band.len() as f64;
            band[band.partition_point(|row| row.0 < mean).min(band.len() - 1)].1
        });
        Self { background: take_rows(sample.view(), &typical.collect::<Vec<_>>()), ..self }
    }

    /// `values` has a column for each of [`Self::features`], and may have gaps.
    pub fn fill(&self, values: Array2<f32>) -> Array2<f32> {
        self.preparation.fill(values)
    }

    pub fn score(&self, filled: ArrayView2<f32>) -> Vec<f64> {
        let features = self.preparation.encode(filled.to_owned());
        let votes = self
            .members
            .iter()
            .map(|(classifier, model)| (*classifier, model.predict(features.view())));
        let probabilities = Votes(votes.collect()).probabilities(self.calibration.as_ref());
        probabilities.into_iter().map(|probability| unthinned(probability, self.thinning)).collect()
    }

    /// SHAP values of one row's probability, from about `budget` coalitions.
    pub fn explain(&self, filled: ArrayView1<f32>, budget: usize, seed: u64) -> Explanation {
        explain_row(filled, self.background.view(), budget, seed, |rows| self.score(rows))
    }

    /// Each member, and its share of the blend.
    pub fn weights(&self) -> Vec<(Classifier, f32)> {
        let weight = |member: usize| {
            self.calibration
                .as_ref()
                .map_or(1.0 / self.members.len() as f32, |calibration| calibration.weights[member])
        };
        self.members
            .iter()
            .enumerate()
            .map(|(member, (classifier, _))| (*classifier, weight(member)))
            .collect()
    }
}
