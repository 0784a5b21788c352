//! The fully connected layer, on a tile of rows.

use super::activation::Activation;
use crate::lanes::{Lanes, fold};
use crate::random::Random;
use rand::RngExt;
use wide::f32x4;

/// One parameter's gradient, still in four parts. They are added up once a batch.
pub(super) type PartialSum = f32x4;

/// Where one layer's parameters lie in a network's flat list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dense {
    start: usize,
    pub inputs: usize,
    pub outputs: usize,
}

impl Dense {
    /// A layer whose parameters begin at `start`.
    pub fn new(start: usize, inputs: usize, outputs: usize) -> Self {
        Self { start, inputs, outputs }
    }

    fn biases_start(&self) -> usize {
        self.start + self.inputs * self.outputs
    }

    /// Where the next layer's parameters begin.
    pub fn end(&self) -> usize {
        self.biases_start() + self.outputs
    }

    /// Draws weights uniformly within `±1/√inputs`, as PyTorch does.
    ///
    /// PyTorch's biases leave many units of a narrow ReLU layer off for every row, and then they
    /// never learn. Here a ReLU unit starts switched on for inputs in the middle of 0 to 1.
    pub fn draw(&self, activation: Option<Activation>, random: &mut Random) -> Vec<f32> {
        let bound = 1.0 / (self.inputs as f32).sqrt();
        let weights: Vec<f32> =
            (0..self.inputs * self.outputs).map(|_| random.random_range(-bound..bound)).collect();
        let bias = |row: &[f32]| {
            if activation == Some(Activation::Relu) {
                0.1 - (0.5 * row.iter().sum::<f32>()).min(0.0)
            } else {
                0.0
            }
        };
        let biases: Vec<f32> = weights.chunks(self.inputs).map(bias).collect();
        [weights, biases].concat()
    }

    /// Sets `output` to `W·input + b`.
    #[inline]
    pub fn forward(&self, parameters: &[f32], input: &[Lanes], output: &mut [Lanes]) {
        let weights = &parameters[self.start..self.biases_start()];
        let biases = &parameters[self.biases_start()..self.end()];
        for ((output, row), &bias) in
            output.iter_mut().zip(weights.chunks_exact(self.inputs)).zip(biases)
        {
            let mut sum = Lanes::splat(bias);
            for (&weight, &x) in row.iter().zip(input) {
                sum += x * Lanes::splat(weight);
            }
            *output = sum;
        }
    }

    /// Adds the gradient of the weights and biases, given the gradient `delta` at the output.
    #[inline]
    pub fn add_gradient(&self, input: &[Lanes], delta: &[Lanes], gradient: &mut [PartialSum]) {
        let (weights, biases) =
            gradient[self.start..self.end()].split_at_mut(self.inputs * self.outputs);
        for ((row, bias), &delta) in weights.chunks_exact_mut(self.inputs).zip(biases).zip(delta) {
            *bias += fold(delta);
            for (weight, &x) in row.iter_mut().zip(input) {
                *weight += fold(delta * x);
            }
        }
    }

    /// Sets `input_delta` to the gradient at the last `input_delta.len()` inputs.
    #[inline]
    pub fn backward(&self, parameters: &[f32], delta: &[Lanes], input_delta: &mut [Lanes]) {
        let weights = &parameters[self.start..self.biases_start()];
        let first = self.inputs - input_delta.len();
        for (input, target) in (first..).zip(input_delta) {
            let mut sum = Lanes::ZERO;
            for (output, &delta) in delta.iter().enumerate() {
                sum += delta * Lanes::splat(weights[output * self.inputs + input]);
            }
            *target = sum;
        }
    }
}
