//! Mini-batch training, shared by every network.

use super::dense::PartialSum;
use super::optimizer::{Descent, Optimizer};
use crate::random::Random;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub optimizer: Optimizer,
    pub rate: f32,
    pub batch: usize,
    pub epochs: usize,
    /// Training stops once the plain, unweighted loss is below this.
    pub error_limit: f32,
}

/// What a network minimises.
pub(super) trait Objective {
    fn examples(&self) -> usize;

    /// Adds the gradient of the mean loss over `batch`.
    fn add_gradient(&mut self, parameters: &[f32], batch: &[u32], gradient: &mut [PartialSum]);

    /// Closes an epoch and gives its unweighted loss.
    fn finish_epoch(&mut self, parameters: &[f32]) -> f32;
}

/// Trains `parameters` in place, and tells `on_epoch` the loss after each epoch.
pub(super) fn train(
    objective: &mut impl Objective,
    parameters: &mut Vec<f32>,
    training: Training,
    random: &mut Random,
    on_epoch: &mut dyn FnMut(f32),
) {
    let count = parameters.len();
    parameters.resize(count.next_multiple_of(4), 0.0);
    let mut gradient = vec![PartialSum::ZERO; parameters.len()];
    let mut descent = Descent::new(training.optimizer, training.rate, count);
    let mut order: Vec<u32> = (0..objective.examples() as u32).collect();
    for _ in 0..training.epochs {
        order.shuffle(random);
        for batch in order.chunks(training.batch.max(1)) {
            step(objective, &mut descent, batch, parameters, &mut gradient);
        }
        let loss = objective.finish_epoch(parameters);
        on_epoch(loss);
        if loss < training.error_limit || !loss.is_finite() {
            break;
        }
    }
    parameters.truncate(count);
}

// A call of its own, because browsers optimise a function only between calls.
#[inline(never)]
fn step(
    objective: &mut impl Objective,
    descent: &mut Descent,
    batch: &[u32],
    parameters: &mut [f32],
    gradient: &mut [PartialSum],
) {
    objective.add_gradient(parameters, batch, gradient);
    descent.step(parameters, gradient);
}
