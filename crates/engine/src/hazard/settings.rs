//! Every setting of a hazard model.

use crate::settings::Allowed::{Decimal, Whole};
use crate::settings::{Choice, declare_settings};
use learn::classify::Classifier;
use learn::resample::{Sampler, SamplerSettings};
use serde::{Deserialize, Serialize};

/// The automatic model's members. They err in unlike ways, so their blend is safer than any one.
const BLEND: [Classifier; 5] = [
    Classifier::DeepBoosting,
    Classifier::GentleBoosting,
    Classifier::SmoothExtraTrees,
    Classifier::SplineLogistic,
    Classifier::Logistic,
];

/// How rows are held back for testing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scheme {
    Spatial,
    Grouped,
    Stratified,
    HoldOut,
}

impl Choice for Option<Scheme> {
    const ALL: &'static [(&'static str, Self)] = &[
        ("auto", None),
        ("spatial", Some(Scheme::Spatial)),
        ("grouped", Some(Scheme::Grouped)),
        ("stratified", Some(Scheme::Stratified)),
        ("hold-out", Some(Scheme::HoldOut)),
    ];
}

/// `None` leaves a choice to Seawall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HazardSettings {
    pub classifier: Option<Classifier>,
    pub select_features: bool,
    pub sampler: Option<Sampler>,
    pub ratio: f32,
    pub enn_by_majority: bool,
    pub scheme: Option<Scheme>,
    pub calibrate: bool,
    /// In false alarms. 0 tunes the threshold for F1 instead.
    pub miss_cost: f32,
    pub seed: u32,
    /// Set for a large map: the extra trees take most of the automatic model's time to score.
    pub is_without_forest: bool,
}

declare_settings!(HazardSettings {
    "model": {
        classifier: Option::<Classifier>::allowed(),
        select_features: bool::allowed(),
    }
    "resampling": {
        sampler: Option::<Sampler>::allowed(),
        ratio: Decimal(0.01, 1.0),
        enn_by_majority: bool::allowed(),
    }
    "testing": {
        scheme: Option::<Scheme>::allowed(),
        calibrate: bool::allowed(),
        miss_cost: Decimal(0.0, 100_000.0),
        seed: Whole(0.0, f64::from(u32::MAX)),
    }
});

impl Default for HazardSettings {
    fn default() -> Self {
        Self {
            classifier: None,
            select_features: false,
            sampler: None,
            ratio: 1.0,
            enn_by_majority: false,
            scheme: None,
            calibrate: true,
            miss_cost: 0.0,
            seed: 0,
            is_without_forest: false,
        }
    }
}

impl HazardSettings {
    pub(super) fn members(&self) -> Vec<Classifier> {
        let is_kept = |member: &Classifier| {
            !self.is_without_forest || *member != Classifier::SmoothExtraTrees
        };
        self.classifier
            .map_or(BLEND.into_iter().filter(is_kept).collect(), |classifier| vec![classifier])
    }

    /// Left to itself Seawall does not resample, since calibration and the threshold do that work.
    /// Only an SVM needs class weights, without which it ignores a rare class.
    pub fn sampling(&self) -> SamplerSettings {
        let automatic = if matches!(self.classifier, Some(Classifier::Svm | Classifier::LinearSvm))
        {
            Sampler::ClassWeights
        } else {
            Sampler::None
        };
        SamplerSettings {
            sampler: self.sampler.unwrap_or(automatic),
            ratio: self.ratio,
            enn_by_majority: self.enn_by_majority,
        }
    }

    /// A rough time on two cores for the methods whose cost grows with the square of the rows.
    pub fn quadratic_seconds(&self, rows: usize, factors: usize) -> f64 {
        const DIFFERENCES_A_SECOND: f64 = 2e10;
        let by_sampler = match self.sampling().sampler {
            Sampler::Enn | Sampler::NeighbourhoodCleaning => 1.0,
            Sampler::SmoteTomek | Sampler::SmoteEnn => 4.0,
            _ => 0.0,
        };
        let by_classifier =
            f64::from(matches!(self.classifier, Some(Classifier::Svm | Classifier::Knn)));
        // The final fit and five folds of four fifths each.
        4.2 * (by_sampler + by_classifier) * (rows as f64).powi(2) * factors as f64
            / DIFFERENCES_A_SECOND
    }

    pub(super) fn cost(&self) -> Option<f64> {
        (self.miss_cost > 0.0).then_some(self.miss_cost.into())
    }
}
