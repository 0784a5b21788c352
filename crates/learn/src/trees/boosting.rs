//! Gradient boosting for two classes, under the log loss (Friedman 2001), leaf by leaf.

use super::gradient_split::GradientSplitter;
use super::grow::grow;
use super::tree::{Forest, Link};
use crate::Dataset;
use crate::random::seeded;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoostingSettings {
    pub trees: usize,
    pub leaves: usize,
    pub rate: f32,
    pub smallest_leaf: usize,
    /// The L2 penalty on a leaf's value.
    pub penalty: f32,
    /// Tries one random cut in each column, which overfits less.
    pub has_random_cuts: bool,
}

impl Default for BoostingSettings {
    /// LightGBM's defaults.
    fn default() -> Self {
        Self {
            trees: 100,
            leaves: 31,
            rate: 0.1,
            smallest_leaf: 20,
            penalty: 0.0,
            has_random_cuts: false,
        }
    }
}

impl BoostingSettings {
    /// Fits `class` against the rest. Both sides must have a row.
    pub fn fit(&self, data: &Dataset, class: usize, seed: u64) -> Forest {
        let targets: Vec<f32> =
            data.labels.iter().map(|&label| f32::from(usize::from(label) == class)).collect();
        let weights = data.row_weights();
        let [events, total] = targets.iter().zip(&weights).fold(
            [0.0_f64; 2],
            |[events, total], (target, &weight)| {
                [events + f64::from(target * weight), total + f64::from(weight)]
            },
        );
        let start = (events / (total - events)).ln() as f32;
        let rows = targets.len();
        let mut splitter = GradientSplitter {
            binned: data.binned(),
            settings: *self,
            derivatives: vec![f32x4::ZERO; rows],
            scores: vec![start; rows],
            random: seeded(seed),
            spare: Vec::new(),
        };
        let mut forest = Forest::new(data, Link::LogOdds { start });
        for _ in 0..self.trees {
            differentiate(&splitter.scores, &targets, &weights, &mut splitter.derivatives);
            forest.trees.push(grow(
                data.binned(),
                (0..rows as u32).collect(),
                &mut splitter,
                Some(self.leaves),
                &mut forest.gains,
            ));
        }
        forest
    }
}

#[inline(never)]
fn differentiate(scores: &[f32], targets: &[f32], weights: &[f32], derivatives: &mut [f32x4]) {
    for (start, derivatives) in (0..).step_by(4).zip(derivatives.chunks_mut(4)) {
        let four = |values: &[f32]| {
            f32x4::from_array(std::array::from_fn(|lane| {
                values.get(start + lane).copied().unwrap_or_default()
            }))
        };
        let p = f32x4::ONE
            / (f32x4::ONE
                + (-four(scores)).fast_max(f32x4::splat(-30.0)).fast_min(f32x4::splat(30.0)).exp());
        let by_row = f32x4::transpose([
            (p - four(targets)) * four(weights),
            p * (f32x4::ONE - p) * four(weights),
            f32x4::ONE,
            f32x4::ZERO,
        ]);
        derivatives.iter_mut().zip(by_row).for_each(|(target, row)| *target = row);
    }
}
