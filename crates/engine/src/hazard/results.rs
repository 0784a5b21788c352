//! What a hazard model leaves behind for the page to show and store.

use super::Scheme;
use crate::features::Feature;
use crate::words::{describe, fixed, percent};
use crate::{Notice, t};
use learn::Class;
use learn::classify::Classifier;
use learn::metrics::{Estimate, Rates};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Each site's row in the table, its number in the file, and its name if there is a column of names.
    pub rows: Vec<usize>,
    pub lines: Vec<u32>,
    pub names: Vec<String>,
    /// Empty without coordinates.
    pub places: Vec<(f64, f64)>,
    /// The columns of the coordinates and of the groups.
    pub axes: Option<(String, String)>,
    pub group: Option<String>,
    pub labels: Vec<Class>,
    /// Each site's probability from a model that had not seen it. Repeated hold-out tests only some
    /// sites; the others have the final model's, and are not marked in `was_tested`.
    pub risks: Vec<f32>,
    pub was_tested: Vec<bool>,
    pub threshold: f64,
    /// The most cautious first. There is at least one.
    pub validations: Vec<Validation>,
    pub roc_curve: Vec<Rates>,
    pub precision_curve: Vec<Rates>,
    /// For bands of rising risk: the mean probability, and the share of sites with an event.
    pub calibration_curve: Vec<Rates>,
    pub factors: Vec<Factor>,
    pub members: Vec<(Classifier, f32)>,
    pub notes: Vec<Notice>,
}

impl Results {
    pub fn events(&self) -> usize {
        self.labels.iter().filter(|&&label| label == 1).count()
    }

    pub fn title(&self, site: usize) -> String {
        self.names
            .get(site)
            .filter(|name| !name.is_empty())
            .cloned()
            .unwrap_or_else(|| t!("row-number", row = self.lines[site].to_string()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factor {
    pub feature: Feature,
    pub importance: f64,
    /// Values of the factor, each with the mean risk. Empty for a factor that matters little.
    pub curve: Vec<(f32, f32)>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Metric {
    /// The share of the events that lie in the riskiest tenth of the places.
    TopTenth,
    Auc,
    AveragePrecision,
    Recall,
    Precision,
    F1,
    GMean,
    Kappa,
    Brier,
}

impl Metric {
    /// Stored figures are in this order, so a new metric goes last.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> String {
        describe("metric", &self)
    }

    pub fn short_name(self) -> String {
        describe("short", &self)
    }

    pub fn meaning(self) -> String {
        describe("meaning", &self)
    }

    pub fn show(self, value: f64) -> String {
        if matches!(self, Self::TopTenth | Self::Recall | Self::Precision) {
            percent(value)
        } else {
            fixed(value, 3)
        }
    }

    /// Higher is always better.
    pub fn merit(self, value: f64) -> f64 {
        if self == Self::Brier { -value } else { value }
    }

    /// What guessing scores where `rate` of the places have an event, if that does not depend on how
    /// many alarms it raises.
    pub fn by_chance(self, rate: f64) -> Option<f64> {
        match self {
            Self::TopTenth => Some(0.1),
            Self::Auc => Some(0.5),
            Self::AveragePrecision | Self::Precision => Some(rate),
            Self::Kappa => Some(0.0),
            Self::Brier => Some(rate * (1.0 - rate)),
            Self::Recall | Self::F1 | Self::GMean => None,
        }
    }
}

/// One way of holding rows back, and how the model did. A figure is the mean over the folds in
/// which it is defined.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    pub scheme: Scheme,
    /// How many blocks or groups the rows moved in.
    pub blocks: usize,
    pub(super) figures: Vec<Option<Estimate>>,
    pub(super) by_fold: Vec<Vec<Option<f64>>>,
}

impl Validation {
    pub fn figure(&self, metric: Metric) -> Option<Estimate> {
        self.figures[metric as usize]
    }

    pub fn of_folds(&self, metric: Metric) -> Vec<Option<f64>> {
        self.by_fold.iter().map(|figures| figures[metric as usize]).collect()
    }

    /// The standard deviation over the folds.
    pub fn spread(&self, metric: Metric) -> Option<f64> {
        let values: ndarray::Array1<f64> = self.of_folds(metric).into_iter().flatten().collect();
        (values.len() > 1).then(|| values.std(1.0))
    }
}
