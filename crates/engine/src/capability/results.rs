//! What a rating leaves behind for the page to show and store.

use super::index::IndexResults;
use super::input::{Histories, Period, Unit};
use super::method::Ratings;
use crate::Notice;
use learn::metrics::{Confusion, Estimate, Rates};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Worst first.
    pub grades: Vec<String>,
    pub units: Vec<Unit>,
    pub periods: Vec<Period>,
    pub histories: Histories,
    /// The rows in the order of the file.
    pub file_order: Vec<u32>,
    /// For each row. A graded row is rated by a model that never saw any grade of its unit.
    pub ratings: Ratings,
    /// For each row, the share of the model's indicators that the file gave.
    pub known_shares: Vec<f32>,
    pub by_unit: Option<Validation>,
    pub by_year: Option<Validation>,
    pub technical: Technical,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<Notice>,
}

/// The result of either approach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Model(Arc<Results>),
    Index(Arc<IndexResults>),
}

/// A graded row that the model cannot square with the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub row: usize,
    pub kind: RowKind,
    /// The out-of-fold expected grade, less the official one.
    pub miss: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RowKind {
    /// Its error is high and still moves.
    Difficult,
    /// Its error is high and has settled.
    Anomalous,
}

/// Grades before this one count as low: those below the middle of the scale.
pub fn low_limit(grades: usize) -> usize {
    grades / 2
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Technical {
    pub autoencoder_losses: Vec<f32>,
    /// The autoencoder's error if it guessed each indicator's mean.
    pub mean_baseline: f32,
    pub classifier_losses: Vec<f32>,
    /// Rows, each with its place in the plane of the codes.
    pub code_space: Vec<(u32, f32, f32)>,
}

/// One way of holding grades back, and how each rater did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Validation {
    pub rows: usize,
    pub units: usize,
    /// The years that were held back, if it was years.
    pub rounds: Vec<String>,
    /// The model first, and last the rule that it must beat.
    pub scores: Vec<Scores>,
}

impl Validation {
    pub fn model(&self) -> &Scores {
        &self.scores[0]
    }

    pub fn rival(&self) -> &Scores {
        &self.scores[self.scores.len() - 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rater {
    Model,
    MostCommon,
    SameAsLast,
}

/// Pooled over all held-out rows. A figure that is undefined is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub rater: Rater,
    pub accuracy: Option<Estimate>,
    pub macro_f1: Option<Estimate>,
    /// One against the rest, averaged over the grades that occur.
    pub auc: Option<Estimate>,
    /// With quadratic weights.
    pub kappa: Option<Estimate>,
    pub low_recall: Option<Estimate>,
    pub low_precision: Option<Estimate>,
    /// How far `kappa` is ahead of the rival rule's, on the same resampled units.
    pub kappa_lead: Option<Estimate>,
    pub confusion: Confusion,
    /// Each grade's AUC and curve.
    pub roc_curves: Vec<(Option<f64>, Vec<Rates>)>,
}
