//! Conditional logit (McFadden 1974): each class of each row has its own evidence, and all classes
//! share one set of weights.
//!
//! With log-probabilities as the evidence, this blends and calibrates models in one step.

use super::newton::{Convex, Penalty, minimize};
use crate::Class;
use ndarray::{Array1, Array2, ArrayView2, ArrayView3};
use serde::{Deserialize, Serialize};

/// What is believed of one weight before any row is seen.
#[derive(Clone, Copy, Debug)]
pub struct Prior {
    pub mean: f64,
    pub spread: f64,
    /// Holds the weight at 0 where the rows would make it negative.
    pub never_negative: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoiceModel {
    weights: Array1<f64>,
}

impl ChoiceModel {
    /// `evidence` is indexed by row, class and weight. With no rows, the weights are the priors'.
    pub fn fit(evidence: ArrayView3<f32>, labels: &[Class], priors: &[Prior]) -> Self {
        let mut penalty = Penalty {
            center: priors.iter().map(|prior| prior.mean).collect(),
            precision: priors.iter().map(|prior| prior.spread.powi(-2)).collect(),
            lasso: None,
        };
        let mut free: Vec<usize> =
            (0..priors.len()).filter(|&at| priors[at].never_negative).collect();
        loop {
            let weights = minimize(&Likelihood { evidence, labels }, &penalty);
            let negative = free.iter().enumerate().filter(|&(_, &at)| weights[at] < 0.0);
            let Some((place, &worst)) =
                negative.min_by(|a, b| weights[*a.1].total_cmp(&weights[*b.1]))
            else {
                return Self { weights };
            };
            (penalty.center[worst], penalty.precision[worst]) = (0.0, 1e12);
            free.remove(place);
        }
    }

    pub fn weights(&self) -> &Array1<f64> {
        &self.weights
    }

    pub fn predict(&self, evidence: ArrayView3<f32>) -> Array2<f32> {
        let (rows, classes, _) = evidence.dim();
        let mut shares = vec![0.0; classes];
        let mut probabilities = Array2::zeros((rows, classes));
        for (row, target) in evidence.outer_iter().zip(probabilities.outer_iter_mut()) {
            choose(row, &self.weights, &mut shares);
            target
                .into_iter()
                .zip(&shares)
                .for_each(|(probability, &share)| *probability = share as f32);
        }
        probabilities
    }
}

/// Sets `shares` to one row's class probabilities.
#[inline(never)]
fn choose(evidence: ArrayView2<f32>, weights: &Array1<f64>, shares: &mut [f64]) {
    for (share, class) in shares.iter_mut().zip(evidence.outer_iter()) {
        *share = class.iter().zip(weights).map(|(&value, weight)| f64::from(value) * weight).sum();
    }
    let largest = shares.iter().copied().fold(f64::MIN, f64::max);
    shares.iter_mut().for_each(|share| *share = (*share - largest).exp());
    let total: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
}

pub(super) struct Likelihood<'a, 'b> {
    pub evidence: ArrayView3<'a, f32>,
    pub labels: &'b [Class],
}

impl Convex for Likelihood<'_, '_> {
    #[inline(never)]
    fn loss(&self, weights: &Array1<f64>) -> f64 {
        let mut shares = vec![0.0; self.evidence.dim().1];
        let losses = self.evidence.outer_iter().zip(self.labels).map(|(row, &label)| {
            choose(row, weights, &mut shares);
            -shares[usize::from(label)].max(1e-300).ln()
        });
        losses.sum()
    }

    #[inline(never)]
    fn derivatives(&self, weights: &Array1<f64>) -> (Array1<f64>, Array2<f64>) {
        let (rows, classes, size) = self.evidence.dim();
        let mut gradient = Array1::zeros(size);
        let mut shares = vec![0.0; classes];
        // The Hessian is the covariance of the evidence under each row's shares: a Gram matrix.
        let mut spread = Array2::<f32>::zeros((rows * classes, size));
        for (number, (row, &label)) in self.evidence.outer_iter().zip(self.labels).enumerate() {
            choose(row, weights, &mut shares);
            for at in 0..size {
                let mean: f64 =
                    (0..classes).map(|class| shares[class] * f64::from(row[[class, at]])).sum();
                gradient[at] += mean - f64::from(row[[usize::from(label), at]]);
                for class in (0..classes).filter(|&class| shares[class] > 1e-12) {
                    spread[[number * classes + class, at]] =
                        (shares[class].sqrt() * (f64::from(row[[class, at]]) - mean)) as f32;
                }
            }
        }
        (gradient, spread.t().dot(&spread).mapv(f64::from))
    }
}
