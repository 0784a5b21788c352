//! Four optimisers, with PyTorch's formulas and default constants.

use super::dense::PartialSum;
use serde::{Deserialize, Serialize};
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Optimizer {
    Sgd,
    AdaGrad,
    RmsProp,
    Adam,
}

/// What an optimiser remembers between steps, four parameters to an entry.
pub(super) struct Descent {
    optimizer: Optimizer,
    rate: f32,
    steps: i32,
    /// Running means of the gradient and of its square.
    moments: Vec<(f32x4, f32x4)>,
}

impl Descent {
    pub fn new(optimizer: Optimizer, rate: f32, parameters: usize) -> Self {
        Self {
            optimizer,
            rate,
            steps: 0,
            moments: vec![(f32x4::ZERO, f32x4::ZERO); parameters.div_ceil(4)],
        }
    }

    /// Takes one step and clears `gradient`. Both lists are padded to a multiple of four.
    pub fn step(&mut self, parameters: &mut [f32], gradient: &mut [PartialSum]) {
        self.steps = self.steps.saturating_add(1);
        let rate = self.rate;
        match self.optimizer {
            Optimizer::Sgd => self.update(parameters, gradient, |g, _, _| g * rate),
            Optimizer::AdaGrad => self.update(parameters, gradient, |g, _, square| {
                *square += g * g;
                g * rate / (square.sqrt() + 1e-10)
            }),
            Optimizer::RmsProp => self.update(parameters, gradient, |g, _, square| {
                *square = flush(*square * 0.99 + g * g * 0.01, 1e-34);
                g * rate / (square.sqrt() + 1e-8)
            }),
            Optimizer::Adam => {
                let rate = rate / (1.0 - 0.9_f64.powi(self.steps.min(1000))) as f32;
                let unbias = 1.0 / (1.0 - 0.999_f64.powi(self.steps)).sqrt() as f32;
                self.update(parameters, gradient, |g, mean, square| {
                    *mean = flush(*mean * 0.9 + g * 0.1, 1e-20);
                    *square = flush(*square * 0.999 + g * g * 0.001, 1e-34);
                    *mean * rate / (square.sqrt() * unbias + 1e-8)
                });
            }
        }
    }

    #[inline]
    fn update(
        &mut self,
        parameters: &mut [f32],
        gradient: &mut [PartialSum],
        change: impl Fn(f32x4, &mut f32x4, &mut f32x4) -> f32x4,
    ) {
        let fours =
            parameters.as_chunks_mut::<4>().0.iter_mut().zip(gradient.as_chunks_mut::<4>().0);
        for ((values, parts), (mean, square)) in fours.zip(&mut self.moments) {
            let [a, b, c, d] = f32x4::transpose(std::mem::take(parts));
            let gradient = flush((a + b) + (c + d), 1e-17);
            *values = (f32x4::from_array(*values) - change(gradient, mean, square)).to_array();
        }
    }
}

/// The moments of a dead unit decay into subnormal numbers, which are many times slower.
#[inline]
fn flush(value: f32x4, smallest: f32) -> f32x4 {
    value & !value.abs().simd_lt(f32x4::splat(smallest))
}
