//! The five classification losses, up to the weighted adaptive focal loss (WAFL).
//!
//! WAFL is `α·s·(−log p)`, where `p` is the probability of a row's own class, `α` favours rare
//! classes and `s` favours rows whose error still moves. Its gradient at the logits is
//! `α·s·(p − y)`. The WAFL paper prints an absolute value there and applies `α·s` again at each
//! layer; both are misprints, and are left out.

use crate::lanes::Lanes;
use crate::{Class, class_counts};
use serde::{Deserialize, Serialize};

/// Bounds on a row's `s` relative to the mean, when `steady` is set.
const STEADY_RANGE: (f32, f32) = (0.25, 4.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    CrossEntropy,
    /// Cross-entropy times `α`.
    Weighted,
    /// `−(1 − p)^γ · log p`.
    Focal,
    /// Cross-entropy times `s`.
    AdaptiveFocal,
    /// Cross-entropy times `α·s`.
    Wafl,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LossSettings {
    pub loss: Loss,
    /// How much of `s` is kept from one epoch to the next.
    pub rho: f32,
    pub gamma: f32,
    /// Divides `s` by its mean and clamps it, so that it neither fades away nor picks a few rows.
    pub steady: bool,
}

impl LossSettings {
    /// Each class's `α`: the share of rows that belong to other classes, or 1 if unweighted.
    pub(super) fn class_weights(&self, labels: &[Class], classes: usize) -> Vec<f32> {
        let weighted = matches!(self.loss, Loss::Weighted | Loss::Wafl);
        let counts = class_counts(labels.iter().copied(), classes);
        // A lone class would get no weight, and nothing would be learnt.
        let alpha = |count: usize| {
            if weighted && count < labels.len() {
                1.0 - count as f32 / labels.len() as f32
            } else {
                1.0
            }
        };
        counts.into_iter().map(alpha).collect()
    }

    /// What would multiply each row's cross-entropy in the next epoch.
    pub fn weights(&self, labels: &[Class], classes: usize, states: &[RowState]) -> Vec<f32> {
        if self.loss == Loss::Focal {
            return states.iter().map(|state| state.error.max(0.0).powf(self.gamma)).collect();
        }
        let mut rows = RowWeights::new(*self, labels, classes);
        rows.s = states.iter().map(|state| state.movement).collect();
        rows.weigh();
        rows.weights
    }

    /// What multiplies `p − y` in the gradient at the logits, apart from the row's weight.
    #[inline]
    pub(super) fn focus(&self, p: Lanes) -> Lanes {
        if self.loss != Loss::Focal {
            return Lanes::ONE;
        }
        let error = (Lanes::ONE - p).fast_max(Lanes::splat(1e-7));
        (error.ln() * self.gamma).exp() * (Lanes::ONE - p * p.ln() * self.gamma / error)
    }
}

/// A training row's error `1 − p`, and its `s`: how much that error has moved of late.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RowState {
    pub error: f32,
    pub movement: f32,
}

/// Each training row's weight, as it changes from epoch to epoch.
pub(super) struct RowWeights {
    settings: LossSettings,
    alpha: Vec<f32>,
    s: Vec<f32>,
    last_errors: Option<Vec<f32>>,
    pub weights: Vec<f32>,
}

impl RowWeights {
    pub fn new(settings: LossSettings, labels: &[Class], classes: usize) -> Self {
        let by_class = settings.class_weights(labels, classes);
        let alpha: Vec<f32> = labels.iter().map(|&label| by_class[usize::from(label)]).collect();
        Self {
            settings,
            s: vec![1.0; labels.len()],
            last_errors: None,
            weights: alpha.clone(),
            alpha,
        }
    }

    pub fn states(&self) -> Vec<RowState> {
        let rows = self.last_errors.iter().flatten().zip(&self.s);
        rows.map(|(&error, &movement)| RowState { error, movement }).collect()
    }

    /// Sets the weights for the coming epoch from each row's present error, `1 − p`.
    pub fn adapt(&mut self, errors: &[f32]) {
        let rho = self.settings.rho;
        let last_errors = self.last_errors.get_or_insert_with(|| errors.to_vec());
        for ((s, last), &error) in self.s.iter_mut().zip(last_errors).zip(errors) {
            let next = rho * *s + (1.0 - rho) * (error - *last).abs();
            // The floor keeps the gradient out of the slow subnormal range.
            *s = if next > 1e-12 { next } else { 1e-12 };
            *last = error;
        }
        self.weigh();
    }

    fn weigh(&mut self) {
        if !matches!(self.settings.loss, Loss::AdaptiveFocal | Loss::Wafl) {
            return;
        }
        let mean = self.s.iter().sum::<f32>() / self.s.len() as f32;
        for ((weight, alpha), &s) in self.weights.iter_mut().zip(&self.alpha).zip(&self.s) {
            *weight = alpha
                * if self.settings.steady {
                    (s / mean).clamp(STEADY_RANGE.0, STEADY_RANGE.1)
                } else {
                    s
                };
        }
    }
}
