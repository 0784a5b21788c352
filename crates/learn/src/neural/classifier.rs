//! A classifier network: an optional front, dense layers, and a softmax output.

use super::activation::{Activation, softmax};
use super::dense::{Dense, PartialSum};
use super::front::{Front, FrontPass};
use super::loss::{LossSettings, RowState, RowWeights};
use super::trainer::{Objective, Training, train};
use crate::Examples;
use crate::lanes::{self, LANES, Lanes};
use crate::random::seeded;
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetworkSettings {
    pub front: Front,
    pub hidden: Vec<usize>,
    pub activation: Activation,
    pub loss: LossSettings,
    pub training: Training,
}

impl NetworkSettings {
    /// Trains a network, and tells `on_epoch` the unweighted cross-entropy after each epoch.
    pub fn fit(&self, examples: Examples, seed: u64, on_epoch: &mut dyn FnMut(f32)) -> Network {
        self.fit_watching(examples, seed, on_epoch).0
    }

    /// Also tells how each training row ended up.
    pub fn fit_watching(
        &self,
        examples: Examples,
        seed: u64,
        on_epoch: &mut dyn FnMut(f32),
    ) -> (Network, Vec<RowState>) {
        let mut random = seeded(seed);
        let sizes =
            [&[examples.features.ncols()], self.hidden.as_slice(), &[examples.classes]].concat();
        let mut network = Network {
            front: self.front,
            sizes,
            activation: self.activation,
            parameters: Vec::new(),
        };
        network.parameters = self.front.draw(&mut random);
        for (number, layer) in network.layers().iter().enumerate() {
            network.parameters.extend(
                layer.draw((number < self.hidden.len()).then_some(self.activation), &mut random),
            );
        }
        let mut objective = Classification::new(&network, examples, self.loss);
        train(&mut objective, &mut network.parameters, self.training, &mut random, on_epoch);
        (network, objective.row_weights.states())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    pub(super) front: Front,
    /// Inputs, the units of each hidden layer, and classes.
    pub(super) sizes: Vec<usize>,
    pub(super) activation: Activation,
    pub(super) parameters: Vec<f32>,
}

impl Network {
    /// One row of class probabilities for each row of `features`.
    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let mut pass = Pass::new(self);
        let mut probabilities = Array2::zeros((features.nrows(), pass.output().len()));
        let rows: Vec<u32> = (0..features.nrows() as u32).collect();
        for rows in rows.chunks(LANES) {
            pass.forward(&self.parameters, &features, rows);
            for (class, lanes) in pass.output().iter().enumerate() {
                for (&row, &probability) in rows.iter().zip(lanes.as_array()) {
                    probabilities[[row as usize, class]] = probability;
                }
            }
        }
        probabilities
    }

    /// The dense layers.
    fn layers(&self) -> Vec<Dense> {
        let (mut start, mut inputs) =
            (self.front.layers().last().map_or(0, Dense::end), self.front.outputs(self.sizes[0]));
        let layers = self.sizes[1..].iter().map(|&outputs| {
            let layer = Dense::new(start, inputs, outputs);
            (start, inputs) = (layer.end(), outputs);
            layer
        });
        layers.collect()
    }
}

/// Room for one tile's way through the network and back.
struct Pass {
    front: Option<FrontPass>,
    layers: Vec<Dense>,
    activation: Activation,
    /// The first dense layer's input, then each layer's output.
    values: Vec<Vec<Lanes>>,
    /// The gradient before each layer's activation.
    deltas: Vec<Vec<Lanes>>,
}

impl Pass {
    fn new(network: &Network) -> Self {
        let layers = network.layers();
        let deltas: Vec<Vec<Lanes>> =
            layers.iter().map(|layer| lanes::zeros(layer.outputs)).collect();
        let values = [vec![lanes::zeros(layers[0].inputs)], deltas.clone()].concat();
        Self {
            front: FrontPass::new(network.front, network.sizes[0]),
            layers,
            activation: network.activation,
            values,
            deltas,
        }
    }

    fn output(&self) -> &[Lanes] {
        &self.values[self.layers.len()]
    }

    #[inline(never)]
    fn forward(&mut self, parameters: &[f32], features: &ArrayView2<f32>, rows: &[u32]) {
        match &mut self.front {
            Some(front) => {
                lanes::load_rows(front.input_mut(), features, rows);
                front.forward(parameters, &mut self.values[0]);
            }
            None => lanes::load_rows(&mut self.values[0], features, rows),
        }
        for (number, layer) in self.layers.iter().enumerate() {
            let (before, after) = self.values.split_at_mut(number + 1);
            layer.forward(parameters, &before[number], &mut after[0]);
            if number + 1 < self.layers.len() {
                self.activation.apply(&mut after[0]);
            } else {
                softmax(&mut after[0]);
            }
        }
    }

    /// The probability of each lane's own class.
    fn probability_of(&self, labels: Lanes) -> Lanes {
        let own = |(class, &p): (usize, &Lanes)| p & labels.simd_eq(Lanes::splat(class as f32));
        self.output().iter().enumerate().map(own).fold(Lanes::ZERO, |sum, p| sum + p)
    }

    /// Passes `scale·(p − y)` back from the logits.
    fn backward(
        &mut self,
        parameters: &[f32],
        labels: Lanes,
        scale: Lanes,
        gradient: &mut [PartialSum],
    ) {
        let last = self.layers.len() - 1;
        for (class, (delta, &p)) in
            self.deltas[last].iter_mut().zip(&self.values[last + 1]).enumerate()
        {
            *delta = scale * (p - (labels.simd_eq(Lanes::splat(class as f32)) & Lanes::ONE));
        }
        for (number, layer) in self.layers.iter().enumerate().rev() {
            let (before, after) = self.deltas.split_at_mut(number);
            layer.add_gradient(&self.values[number], &after[0], gradient);
            if let Some(input_delta) = before.last_mut() {
                layer.backward(parameters, &after[0], input_delta);
                self.activation.backward(&self.values[number], input_delta);
            } else if let Some(front) = &mut self.front {
                layer.backward(parameters, &after[0], &mut front.delta);
                front.backward(parameters, &self.values[0], gradient);
            }
        }
    }
}

pub(super) struct Classification<'a> {
    examples: Examples<'a>,
    loss: LossSettings,
    pass: Pass,
    all_rows: Vec<u32>,
    errors: Vec<f32>,
    pub row_weights: RowWeights,
}

impl<'a> Classification<'a> {
    pub fn new(network: &Network, examples: Examples<'a>, loss: LossSettings) -> Self {
        let rows = examples.labels.len();
        let mut objective = Self {
            examples,
            loss,
            pass: Pass::new(network),
            all_rows: (0..rows as u32).collect(),
            errors: vec![0.0; rows],
            row_weights: RowWeights::new(loss, examples.labels, examples.classes),
        };
        // The untrained network's errors are where the adaptive weights start from.
        objective.finish_epoch(&network.parameters);
        objective
    }

    fn labels_of(&self, rows: &[u32]) -> Lanes {
        lanes::per_lane(rows, |&row| f32::from(self.examples.labels[row as usize]))
    }
}

impl Objective for Classification<'_> {
    fn examples(&self) -> usize {
        self.all_rows.len()
    }

    fn add_gradient(&mut self, parameters: &[f32], batch: &[u32], gradient: &mut [PartialSum]) {
        let share = 1.0 / batch.len() as f32;
        for rows in batch.chunks(LANES) {
            self.pass.forward(parameters, &self.examples.features, rows);
            let labels = self.labels_of(rows);
            let weights = lanes::per_lane(rows, |&row| self.row_weights.weights[row as usize]);
            let scale = weights * share * self.loss.focus(self.pass.probability_of(labels));
            self.pass.backward(parameters, labels, scale, gradient);
        }
    }

    #[inline(never)]
    fn finish_epoch(&mut self, parameters: &[f32]) -> f32 {
        let mut total = 0.0;
        for (number, rows) in self.all_rows.chunks(LANES).enumerate() {
            self.pass.forward(parameters, &self.examples.features, rows);
            let own = self.pass.probability_of(self.labels_of(rows));
            total -= f64::from(own.ln().as_array()[..rows.len()].iter().sum::<f32>());
            self.errors[number * LANES..][..rows.len()]
                .copy_from_slice(&(Lanes::ONE - own).as_array()[..rows.len()]);
        }
        self.row_weights.adapt(&self.errors);
        (total / self.all_rows.len() as f64) as f32
    }
}
