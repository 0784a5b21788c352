//! Metrics of predicted classes.

use super::{mean, ratio};
use crate::Class;
use ndarray::{Array2, Axis, s};
use serde::{Deserialize, Serialize};

/// Counts by true class (rows) and predicted class (columns).
///
/// ```
/// let confusion = learn::metrics::Confusion::count(&[0, 0, 1, 1], &[0, 1, 1, 1], 2, |_| 1.0);
/// assert_eq!(confusion.accuracy(), Some(0.75));
/// assert_eq!(confusion.kappa(), Some(0.5));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confusion(pub Array2<f64>);

impl Confusion {
    /// Counts each row `weight(row)` times.
    pub fn count(
        truth: &[Class],
        predicted: &[Class],
        classes: usize,
        weight: impl Fn(usize) -> f64,
    ) -> Self {
        let mut counts = Array2::zeros((classes, classes));
        for (row, (&truth, &predicted)) in truth.iter().zip(predicted).enumerate() {
            counts[[usize::from(truth), usize::from(predicted)]] += weight(row);
        }
        Self(counts)
    }

    pub fn accuracy(&self) -> Option<f64> {
        ratio(self.0.diag().sum(), self.0.sum())
    }

    pub fn f1(&self, class: usize) -> Option<f64> {
        ratio(2.0 * self.0[[class, class]], self.0.row(class).sum() + self.0.column(class).sum())
    }

    pub fn recall(&self, class: usize) -> Option<f64> {
        ratio(self.0[[class, class]], self.0.row(class).sum())
    }

    pub fn precision(&self, class: usize) -> Option<f64> {
        ratio(self.0[[class, class]], self.0.column(class).sum())
    }

    /// The geometric mean of two classes' recalls.
    pub fn g_mean(&self) -> Option<f64> {
        Some((self.recall(0)? * self.recall(1)?).sqrt())
    }

    /// The mean F1 of the classes that occur or are predicted.
    pub fn macro_f1(&self) -> Option<f64> {
        mean((0..self.0.nrows()).map(|class| self.f1(class)))
    }

    /// Cohen's kappa with quadratic weights, which for two classes is the plain kappa.
    pub fn kappa(&self) -> Option<f64> {
        let (truth, predicted) = (self.0.sum_axis(Axis(1)), self.0.sum_axis(Axis(0)));
        let (mut observed, mut by_chance) = (0.0, 0.0);
        for ((row, column), count) in self.0.indexed_iter() {
            let cost = (row as f64 - column as f64).powi(2);
            observed += cost * count;
            by_chance += cost * truth[row] * predicted[column];
        }
        ratio(observed * truth.sum(), by_chance).map(|share| 1.0 - share)
    }

    /// Of the rows below class `limit`, the share that were predicted to be below it.
    pub fn recall_below(&self, limit: usize) -> Option<f64> {
        ratio(self.0.slice(s![..limit, ..limit]).sum(), self.0.slice(s![..limit, ..]).sum())
    }

    /// Of the rows predicted to be below class `limit`, the share that are.
    pub fn precision_below(&self, limit: usize) -> Option<f64> {
        ratio(self.0.slice(s![..limit, ..limit]).sum(), self.0.slice(s![.., ..limit]).sum())
    }
}
