//! An RNN autoencoder that compresses a history into a short code.
//!
//! The code is the encoder's last state. The decoder starts from the code, takes no input, and
//! rebuilds each step through a linear output. This follows the algorithm and gradients of the RNN
//! autoencoder paper, and not its equations 12 and 14, which disagree with them.

use super::activation::Activation;
use super::dense::{Dense, PartialSum};
use super::recurrent::Recurrent;
use super::sequences::Sequences;
use super::trainer::{Objective, Training, train};
use crate::lanes::{self, LANES, Lanes};
use crate::random::seeded;
use ndarray::Array2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AutoencoderSettings {
    pub code_size: usize,
    pub activation: Activation,
    pub training: Training,
}

impl AutoencoderSettings {
    /// Trains through time, and tells `on_epoch` each epoch's mean squared error.
    pub fn fit(
        &self,
        sequences: Sequences,
        seed: u64,
        on_epoch: &mut dyn FnMut(f32),
    ) -> Autoencoder {
        let mut random = seeded(seed);
        let mut model = Autoencoder {
            inputs: sequences.steps.ncols(),
            code_size: self.code_size,
            activation: self.activation,
            parameters: Vec::new(),
        };
        for (layer, activation) in
            model.layers().iter().zip([Some(self.activation), Some(self.activation), None])
        {
            model.parameters.extend(layer.draw(activation, &mut random));
        }
        let mut objective = Reconstruction::new(&model, sequences);
        train(&mut objective, &mut model.parameters, self.training, &mut random, on_epoch);
        model
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Autoencoder {
    pub(super) inputs: usize,
    pub(super) code_size: usize,
    pub(super) activation: Activation,
    pub(super) parameters: Vec<f32>,
}

impl Autoencoder {
    /// For each row, the code of its sequence up to and including that row.
    pub fn encode(&self, sequences: Sequences) -> Array2<f32> {
        let mut encoder = Recurrent::new(self.layers()[0], self.activation, sequences.longest());
        let mut codes = Array2::zeros((sequences.steps.nrows(), self.code_size));
        let all: Vec<u32> = (0..sequences.spans.len() as u32).collect();
        for members in all.chunks(LANES) {
            run_encoder(&mut encoder, &self.parameters, &sequences, members);
            for (lane, &member) in members.iter().enumerate() {
                for (step, row) in sequences.spans[member as usize].clone().enumerate() {
                    for (code, state) in
                        codes.row_mut(row as usize).into_iter().zip(encoder.state_after(step))
                    {
                        *code = state.as_array()[lane];
                    }
                }
            }
        }
        codes
    }

    /// `W_hh`: by row a dimension of the code, and by column the dimension a step earlier.
    pub fn memory(&self) -> Array2<f32> {
        let width = self.inputs + self.code_size;
        Array2::from_shape_fn((self.code_size, self.code_size), |(row, column)| {
            self.parameters[row * width + self.inputs + column]
        })
    }

    /// The encoder, the decoder and the output.
    fn layers(&self) -> [Dense; 3] {
        let encoder = Dense::new(0, self.inputs + self.code_size, self.code_size);
        let decoder = Dense::new(encoder.end(), self.code_size, self.code_size);
        [encoder, decoder, Dense::new(decoder.end(), self.code_size, self.inputs)]
    }
}

/// Encodes one tile of sequences, and gives the length of the longest.
#[inline(never)]
fn run_encoder(
    encoder: &mut Recurrent,
    parameters: &[f32],
    sequences: &Sequences,
    members: &[u32],
) -> usize {
    let mut steps = 0;
    for (lane, &member) in members.iter().enumerate() {
        let span = sequences.spans[member as usize].clone();
        steps = steps.max(span.len());
        for (step, row) in span.enumerate() {
            lanes::load_row(encoder.input_mut(step), lane, &sequences.steps, row as usize);
        }
    }
    encoder.forward(parameters, steps);
    steps
}

pub(super) struct Reconstruction<'a> {
    sequences: Sequences<'a>,
    encoder: Recurrent,
    decoder: Recurrent,
    output: Dense,
    residual: Vec<Lanes>,
    state_delta: Vec<Lanes>,
    epoch_squares: f64,
    epoch_cells: f64,
}

impl<'a> Reconstruction<'a> {
    pub fn new(model: &Autoencoder, sequences: Sequences<'a>) -> Self {
        let [encoder, decoder, output] = model.layers();
        let longest = sequences.longest();
        Self {
            sequences,
            encoder: Recurrent::new(encoder, model.activation, longest),
            decoder: Recurrent::new(decoder, model.activation, longest),
            output,
            residual: lanes::zeros(model.inputs),
            state_delta: lanes::zeros(model.code_size),
            epoch_squares: 0.0,
            epoch_cells: 0.0,
        }
    }

    /// Lanes run on past the end of a short sequence, where masks keep them out of the result.
    fn add_tile(
        &mut self,
        parameters: &[f32],
        members: &[u32],
        scale: f32,
        gradient: &mut [PartialSum],
    ) {
        let steps = run_encoder(&mut self.encoder, parameters, &self.sequences, members);
        let lengths =
            lanes::per_lane(members, |&member| self.sequences.spans[member as usize].len() as f32);
        let ends_at = |step: usize| lengths.simd_eq(Lanes::splat((step + 1) as f32));

        let code = self.decoder.initial_state_mut();
        code.fill(Lanes::ZERO);
        for step in 0..steps {
            add_masked(code, self.encoder.state_after(step), ends_at(step));
        }
        self.decoder.forward(parameters, steps);

        self.decoder.delta.fill(Lanes::ZERO);
        let mut squares = Lanes::ZERO;
        for step in (0..steps).rev() {
            let present = lengths.simd_gt(Lanes::splat(step as f32));
            let state = self.decoder.state_after(step);
            self.output.forward(parameters, state, &mut self.residual);
            for (residual, &target) in self.residual.iter_mut().zip(self.encoder.input(step)) {
                let difference = (*residual - target) & present;
                squares += difference * difference;
                *residual = difference * scale;
            }
            self.output.add_gradient(state, &self.residual, gradient);
            self.output.backward(parameters, &self.residual, &mut self.state_delta);
            add_masked(&mut self.decoder.delta, &self.state_delta, present);
            self.decoder.step_back(parameters, step, gradient);
        }
        self.epoch_squares += f64::from(squares.reduce_add());

        self.encoder.delta.fill(Lanes::ZERO);
        for step in (0..steps).rev() {
            add_masked(&mut self.encoder.delta, &self.decoder.delta, ends_at(step));
            self.encoder.step_back(parameters, step, gradient);
        }
    }
}

#[inline]
fn add_masked(target: &mut [Lanes], values: &[Lanes], mask: Lanes) {
    target.iter_mut().zip(values).for_each(|(sum, &value)| *sum += value & mask);
}

impl Objective for Reconstruction<'_> {
    fn examples(&self) -> usize {
        self.sequences.spans.len()
    }

    fn add_gradient(&mut self, parameters: &[f32], batch: &[u32], gradient: &mut [PartialSum]) {
        let steps: usize =
            batch.iter().map(|&member| self.sequences.spans[member as usize].len()).sum();
        let cells = (steps * self.output.outputs) as f32;
        self.epoch_cells += f64::from(cells);
        for members in batch.chunks(LANES) {
            self.add_tile(parameters, members, 2.0 / cells, gradient);
        }
    }

    fn finish_epoch(&mut self, _parameters: &[f32]) -> f32 {
        (std::mem::take(&mut self.epoch_squares) / std::mem::take(&mut self.epoch_cells)) as f32
    }
}
