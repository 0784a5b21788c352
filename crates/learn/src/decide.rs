//! Choosing one class from calibrated probabilities.
//!
//! The most probable class is seldom a rare one, so it scores badly on metrics that give every
//! class a voice. The rule here is the one with the best expected sum of macro-F1 and kappa. It is
//! found from the probabilities alone, by the Frank-Wolfe method (Narasimhan and others, 2015), which is
//! far steadier than tuning cut-offs on the few rows of a rare class.

use crate::Class;
use crate::metrics::Confusion;
use ndarray::{Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

const ROUNDS: usize = 20;
/// Kappa is hardly moved by the choice of rule, so macro-F1 leads.
const F1_WEIGHT: f64 = 4.0;
/// The gain of answering a class that no row can have.
const NEVER: f32 = -1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DecisionRule {
    /// The gain of each answer (columns) under each true class (rows).
    gains: Array2<f32>,
}

impl DecisionRule {
    pub fn most_probable(classes: usize) -> Self {
        Self { gains: Array2::eye(classes) }
    }

    /// The rule that suits rows like those of `probabilities`.
    pub fn balanced(probabilities: ArrayView2<f32>) -> Self {
        let mut rule = Self::most_probable(probabilities.ncols());
        let mut expected = rule.expected_confusion(probabilities);
        for round in 0..ROUNDS {
            rule.gains = gradient(&expected);
            let step = 2.0 / (round as f64 + 3.0);
            expected = expected * (1.0 - step) + rule.expected_confusion(probabilities) * step;
        }
        Self { gains: gradient(&expected) }
    }

    pub fn decide(&self, probabilities: ArrayView2<f32>) -> Vec<Class> {
        probabilities.dot(&self.gains).outer_iter().map(largest).collect()
    }

    fn expected_confusion(&self, probabilities: ArrayView2<f32>) -> Array2<f64> {
        let mut shares = Array2::zeros(self.gains.dim());
        for (row, answer) in probabilities.outer_iter().zip(self.decide(probabilities)) {
            shares
                .column_mut(usize::from(answer))
                .zip_mut_with(&row, |share, &probability| *share += f64::from(probability));
        }
        shares / probabilities.nrows().max(1) as f64
    }
}

/// The place of the largest value, or of the first among equals.
pub(crate) fn largest(values: ArrayView1<f32>) -> Class {
    (0..values.len()).rev().max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0) as Class
}

fn gradient(shares: &Array2<f64>) -> Array2<f32> {
    const NUDGE: f64 = 1e-7;
    let worth = |shares: Array2<f64>| {
        // A trace in every cell keeps a class that never occurs from dropping out of the mean.
        let confusion = Confusion(shares + 1e-5);
        F1_WEIGHT * confusion.macro_f1().unwrap_or(0.0) + confusion.kappa().unwrap_or(0.0)
    };
    let before = worth(shares.clone());
    Array2::from_shape_fn(shares.dim(), |cell| {
        if shares.row(cell.1).sum() == 0.0 {
            return NEVER;
        }
        let mut nudged = shares.clone();
        nudged[cell] += NUDGE;
        ((worth(nudged) - before) / NUDGE) as f32
    })
}
