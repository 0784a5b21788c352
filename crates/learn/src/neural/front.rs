//! Layers that read a row as a sequence of its values, before the dense layers of a classifier.

use super::activation::Activation;
use super::dense::{Dense, PartialSum};
use crate::lanes::{self, Lanes};
use crate::random::Random;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// Values under a convolution's window.
const WINDOW: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Front {
    #[default]
    None,
    /// A 1-D convolution with zero padding and ReLU. Its outputs go position by position.
    Convolution { filters: usize },
    /// A gated recurrent unit, with PyTorch's gates. Its output is the last state.
    Gru { units: usize },
}

impl Front {
    pub(super) fn outputs(self, inputs: usize) -> usize {
        match self {
            Self::None => inputs,
            Self::Convolution { filters } => inputs * filters,
            Self::Gru { units } => units,
        }
    }

    /// Starting parameters. A GRU's are all within `±1/√units`, as in PyTorch.
    pub(super) fn draw(self, random: &mut Random) -> Vec<f32> {
        let layers = self.layers();
        let Self::Gru { units } = self else {
            return layers.iter().flat_map(|layer| layer.draw(None, random)).collect();
        };
        let bound = 1.0 / (units as f32).sqrt();
        (0..layers[1].end()).map(|_| random.random_range(-bound..bound)).collect()
    }

    /// Its layers, which come first in the network's parameters.
    pub(super) fn layers(self) -> Vec<Dense> {
        match self {
            Self::None => Vec::new(),
            Self::Convolution { filters } => vec![Dense::new(0, WINDOW, filters)],
            Self::Gru { units } => {
                let from_input = Dense::new(0, 1, 3 * units);
                vec![from_input, Dense::new(from_input.end(), units, 3 * units)]
            }
        }
    }
}

/// Room for one tile's way through a front that is not [`Front::None`].
pub(super) struct FrontPass {
    layers: Vec<Dense>,
    /// The row's values, with a zero at each end.
    padded: Vec<Lanes>,
    /// For each GRU step: the state before it, the three gates, and what the state gave the gates.
    steps: Vec<Lanes>,
    scratch: Vec<Lanes>,
    /// The gradient at the front's output.
    pub delta: Vec<Lanes>,
}

impl FrontPass {
    pub fn new(front: Front, inputs: usize) -> Option<Self> {
        let units = if let Front::Gru { units } = front { units } else { 0 };
        let (padded, steps, scratch, delta) = (
            lanes::zeros(inputs + 2),
            lanes::zeros(inputs * 7 * units),
            lanes::zeros(7 * units),
            lanes::zeros(front.outputs(inputs)),
        );
        (front != Front::None).then(|| Self {
            layers: front.layers(),
            padded,
            steps,
            scratch,
            delta,
        })
    }

    pub fn input_mut(&mut self) -> &mut [Lanes] {
        let end = self.padded.len() - 1;
        &mut self.padded[1..end]
    }

    pub fn forward(&mut self, parameters: &[f32], output: &mut [Lanes]) {
        let [from_input, from_state] = self.layers[..] else {
            let filter = self.layers[0];
            self.padded
                .windows(WINDOW)
                .zip(output.chunks_mut(filter.outputs))
                .for_each(|(window, output)| filter.forward(parameters, window, output));
            return Activation::Relu.apply(output);
        };
        let (units, state) = (from_state.inputs, output);
        state.fill(Lanes::ZERO);
        for (value, step) in self.padded[1..].chunks(1).zip(self.steps.chunks_mut(7 * units)) {
            let (before, rest) = step.split_at_mut(units);
            let (gates, recalled) = rest.split_at_mut(3 * units);
            before.copy_from_slice(state);
            from_input.forward(parameters, value, gates);
            from_state.forward(parameters, state, recalled);
            let (switches, candidates) = gates.split_at_mut(2 * units);
            switches.iter_mut().zip(&*recalled).for_each(|(gate, &recalled)| *gate += recalled);
            Activation::Sigmoid.apply(switches);
            (0..units)
                .for_each(|unit| candidates[unit] += switches[unit] * recalled[2 * units + unit]);
            Activation::Tanh.apply(candidates);
            (0..units).for_each(|unit| {
                state[unit] =
                    candidates[unit] + switches[units + unit] * (state[unit] - candidates[unit])
            });
        }
    }

    /// Passes [`Self::delta`] back.
    pub fn backward(&mut self, parameters: &[f32], output: &[Lanes], gradient: &mut [PartialSum]) {
        let [from_input, from_state] = self.layers[..] else {
            let filter = self.layers[0];
            Activation::Relu.backward(output, &mut self.delta);
            return self
                .padded
                .windows(WINDOW)
                .zip(self.delta.chunks(filter.outputs))
                .for_each(|(window, delta)| filter.add_gradient(window, delta, gradient));
        };
        let units = from_state.inputs;
        let (at_gates, rest) = self.scratch.split_at_mut(3 * units);
        let (at_recalled, at_state) = rest.split_at_mut(3 * units);
        for (number, step) in self.steps.chunks(7 * units).enumerate().rev() {
            for (unit, delta) in self.delta.iter_mut().enumerate() {
                let [before, reset, keep, candidate, recalled] =
                    [0, 1, 2, 3, 6].map(|part| step[part * units + unit]);
                let at_candidate =
                    *delta * (Lanes::ONE - keep) * (Lanes::ONE - candidate * candidate);
                let at_reset = at_candidate * recalled * reset * (Lanes::ONE - reset);
                let at_keep = *delta * (before - candidate) * keep * (Lanes::ONE - keep);
                for (part, (gate, recalled)) in
                    [(at_reset, at_reset), (at_keep, at_keep), (at_candidate, at_candidate * reset)]
                        .into_iter()
                        .enumerate()
                {
                    (at_gates[part * units + unit], at_recalled[part * units + unit]) =
                        (gate, recalled);
                }
                *delta *= keep;
            }
            from_input.add_gradient(&self.padded[number + 1..number + 2], at_gates, gradient);
            from_state.add_gradient(&step[..units], at_recalled, gradient);
            from_state.backward(parameters, at_recalled, at_state);
            // A gradient that has faded over many steps would otherwise turn subnormal, and slow.
            self.delta.iter_mut().zip(&*at_state).for_each(|(delta, &more)| {
                *delta = (*delta + more) & (*delta + more).abs().simd_gt(Lanes::splat(1e-18))
            });
        }
    }
}
