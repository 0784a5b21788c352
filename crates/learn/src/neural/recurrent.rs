//! The recurrent layer `h_t = g(W·[x_t, h_(t−1)] + b)`, unrolled over one tile of sequences.

use super::activation::Activation;
use super::dense::{Dense, PartialSum};
use crate::lanes::{self, Lanes};

pub(super) struct Recurrent {
    layer: Dense,
    activation: Activation,
    /// For each step, its input followed by the state before it. One more holds the last state.
    frames: Vec<Lanes>,
    /// The gradient at the state that [`Self::step_back`] is about to pass through.
    pub delta: Vec<Lanes>,
    earlier_delta: Vec<Lanes>,
}

impl Recurrent {
    /// `layer` takes the step's input, which may be empty, and then the state.
    pub fn new(layer: Dense, activation: Activation, longest: usize) -> Self {
        let delta = lanes::zeros(layer.outputs);
        Self {
            layer,
            activation,
            frames: lanes::zeros((longest + 1) * layer.inputs),
            earlier_delta: delta.clone(),
            delta,
        }
    }

    fn input_size(&self) -> usize {
        self.layer.inputs - self.layer.outputs
    }

    pub fn input(&self, step: usize) -> &[Lanes] {
        &self.frames[step * self.layer.inputs..][..self.input_size()]
    }

    pub fn input_mut(&mut self, step: usize) -> &mut [Lanes] {
        let size = self.input_size();
        &mut self.frames[step * self.layer.inputs..][..size]
    }

    /// The state before the first step. It is zero unless set here.
    pub fn initial_state_mut(&mut self) -> &mut [Lanes] {
        let start = self.input_size();
        &mut self.frames[start..self.layer.inputs]
    }

    pub fn state_after(&self, step: usize) -> &[Lanes] {
        &self.frames[(step + 1) * self.layer.inputs + self.input_size()..][..self.layer.outputs]
    }

    pub fn forward(&mut self, parameters: &[f32], steps: usize) {
        let (width, input_size) = (self.layer.inputs, self.input_size());
        for step in 0..steps {
            let (frame, next) = self.frames[step * width..].split_at_mut(width);
            let state = &mut next[input_size..width];
            self.layer.forward(parameters, frame, state);
            self.activation.apply(state);
        }
    }

    /// Moves [`Self::delta`] from the state after `step` to the state before it.
    pub fn step_back(&mut self, parameters: &[f32], step: usize, gradient: &mut [PartialSum]) {
        let (frame, next) = self.frames[step * self.layer.inputs..].split_at(self.layer.inputs);
        self.activation.backward(&next[self.layer.inputs - self.layer.outputs..], &mut self.delta);
        self.layer.add_gradient(frame, &self.delta, gradient);
        self.layer.backward(parameters, &self.delta, &mut self.earlier_delta);
        std::mem::swap(&mut self.delta, &mut self.earlier_delta);
    }
}
