//! Gradients against finite differences, and training steps against PyTorch.

use super::autoencoder::Reconstruction;
use super::classifier::Classification;
use super::dense::PartialSum;
use super::loss::RowWeights;
use super::trainer::{Objective, train};
use super::*;
use crate::Examples;
use crate::random::seeded;
use ndarray::{Array2, array};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::Range;

const LOSSES: [Loss; 5] =
    [Loss::CrossEntropy, Loss::Weighted, Loss::Focal, Loss::AdaptiveFocal, Loss::Wafl];
const ACTIVATIONS: [Activation; 3] = [Activation::Relu, Activation::Tanh, Activation::Sigmoid];

struct Fixture(Value);

impl Fixture {
    fn classifier() -> Self {
        Self(
            serde_json::from_str(include_str!("../../tests/fixtures/classifier_steps.json"))
                .unwrap(),
        )
    }

    fn autoencoder() -> Self {
        Self(
            serde_json::from_str(include_str!("../../tests/fixtures/autoencoder_steps.json"))
                .unwrap(),
        )
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> T {
        serde_json::from_value(self.0[key].clone()).unwrap()
    }

    fn cases(&self) -> Vec<Self> {
        self.get::<Vec<Value>>("cases").into_iter().map(Self).collect()
    }

    fn features(&self) -> Array2<f32> {
        let rows: Vec<Vec<f32>> = self.get("features");
        Array2::from_shape_vec((rows.len(), rows[0].len()), rows.concat()).unwrap()
    }

    fn spans(&self) -> Vec<Range<u32>> {
        let lengths: Vec<u32> = self.get("lengths");
        lengths
            .iter()
            .scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end))
            .collect()
    }

    fn network(&self, activation: Activation) -> Network {
        Network {
            front: Front::None,
            sizes: self.get("sizes"),
            activation,
            parameters: self.get("before"),
        }
    }

    fn model(&self, activation: Activation) -> Autoencoder {
        Autoencoder {
            inputs: 4,
            code_size: self.get("code_size"),
            activation,
            parameters: self.get("before"),
        }
    }

    fn assert_steps_match(&self, case: &Self, objective: &mut impl Objective) {
        let training = Training {
            optimizer: case.get("optimizer"),
            rate: self.get("rate"),
            batch: 64,
            epochs: case.get("steps"),
            error_limit: 0.0,
        };
        let mut parameters: Vec<f32> = self.get("before");
        train(objective, &mut parameters, training, &mut seeded(0), &mut |_| ());
        let expected: Vec<f32> = case.get("after");
        assert_eq!(parameters.len(), expected.len());
        assert_ne!(expected, self.get::<Vec<f32>>("before"));
        // RMSProp's first steps are ten times the rate, and magnify rounding as much.
        let tolerance =
            if training.optimizer == Optimizer::Sgd { 1e-6 } else { 2e-3 * training.rate };
        for (ours, theirs) in parameters.iter().zip(expected) {
            assert!(
                (ours - theirs).abs() < tolerance,
                "{ours} is not {theirs} in {training:?} {}",
                case.0["activation"]
            );
        }
    }
}

fn loss_settings(loss: Loss) -> LossSettings {
    LossSettings { loss, rho: 0.5, gamma: 0.5, steady: false }
}

fn gradient_of(objective: &mut impl Objective, parameters: &[f32]) -> Vec<f32> {
    let mut gradient = vec![PartialSum::ZERO; parameters.len()];
    let batch: Vec<u32> = (0..objective.examples() as u32).collect();
    objective.add_gradient(parameters, &batch, &mut gradient);
    gradient.into_iter().map(PartialSum::reduce_add).collect()
}

fn assert_matches_differences(
    gradient: &[f32],
    parameters: &[f32],
    mut loss: impl FnMut(&[f32]) -> f64,
) {
    assert!(gradient.iter().any(|slope| slope.abs() > 0.01));
    for (at, &slope) in gradient.iter().enumerate() {
        let mut loss_at = |shift: f32| {
            let mut shifted = parameters.to_vec();
            shifted[at] += shift;
            loss(&shifted)
        };
        let (below, here, above) = (loss_at(-1e-3), loss_at(0.0), loss_at(1e-3));
        // Where a ReLU switches within the step, only the other side measures the slope here.
        let differences = [(above - below) / 2e-3, (above - here) / 1e-3, (here - below) / 1e-3];
        let matches = |difference: &f64| {
            (difference - f64::from(slope)).abs() < 1e-4 + 0.01 * difference.abs()
        };
        assert!(differences.iter().any(matches), "parameter {at}: {slope} against {differences:?}");
    }
}

#[test]
fn classifier_steps_match_pytorch() {
    let fixture = Fixture::classifier();
    let (features, labels) = (fixture.features(), fixture.get::<Vec<u8>>("labels"));
    let examples = Examples { features: features.view(), labels: &labels, classes: 3 };
    for case in fixture.cases() {
        let network = fixture.network(case.get("activation"));
        fixture.assert_steps_match(
            &case,
            &mut Classification::new(&network, examples, loss_settings(case.get("loss"))),
        );
    }
}

#[test]
fn autoencoder_steps_match_pytorch() {
    let fixture = Fixture::autoencoder();
    let (steps, spans) = (fixture.features(), fixture.spans());
    for case in fixture.cases() {
        let model = fixture.model(case.get("activation"));
        fixture.assert_steps_match(
            &case,
            &mut Reconstruction::new(&model, Sequences { steps: steps.view(), spans: &spans }),
        );
    }
}

#[test]
fn classifier_gradients_match_finite_differences() {
    let fixture = Fixture::classifier();
    let (features, labels) = (fixture.features(), fixture.get::<Vec<u8>>("labels"));
    let examples = Examples { features: features.view(), labels: &labels, classes: 3 };
    for (loss, activation) in
        LOSSES.into_iter().flat_map(|loss| ACTIVATIONS.map(|activation| (loss, activation)))
    {
        let network = fixture.network(activation);
        let mut objective = Classification::new(&network, examples, loss_settings(loss));
        // Other errors than before give each row an `s` of its own.
        objective
            .row_weights
            .adapt(&(0..labels.len()).map(|row| row as f32 / 21.0).collect::<Vec<_>>());
        let gradient = gradient_of(&mut objective, &network.parameters);
        let gamma = if loss == Loss::Focal { 0.5 } else { 0.0 };
        assert_matches_differences(&gradient, &network.parameters, |parameters| {
            let probabilities = Network { parameters: parameters.to_vec(), ..network.clone() }
                .predict(features.view());
            let losses = labels.iter().enumerate().map(|(row, &label)| {
                let p = f64::from(probabilities[[row, usize::from(label)]]);
                -f64::from(objective.row_weights.weights[row]) * (1.0 - p).powf(gamma) * p.ln()
            });
            losses.sum::<f64>() / labels.len() as f64
        });
    }
}

#[test]
fn autoencoder_gradients_match_finite_differences() {
    let fixture = Fixture::autoencoder();
    let (steps, spans) = (fixture.features(), fixture.spans());
    for activation in ACTIVATIONS {
        let model = fixture.model(activation);
        let mut objective =
            Reconstruction::new(&model, Sequences { steps: steps.view(), spans: &spans });
        let gradient = gradient_of(&mut objective, &model.parameters);
        objective.finish_epoch(&model.parameters);
        assert_matches_differences(&gradient, &model.parameters, |parameters| {
            gradient_of(&mut objective, parameters);
            f64::from(objective.finish_epoch(parameters))
        });
    }
}

#[test]
fn a_code_depends_only_on_the_steps_up_to_its_own() {
    let fixture = Fixture::autoencoder();
    let (steps, model) = (fixture.features(), fixture.model(Activation::Tanh));
    let encode = |spans: &[Range<u32>]| model.encode(Sequences { steps: steps.view(), spans });
    let (whole, cut) = (encode(&[0..5, 5..7]), encode(&[0..3, 3..7]));
    assert_eq!(whole.row(2), cut.row(2));
    assert_ne!(whole.row(3), cut.row(3));
}

#[test]
fn wafl_weights_follow_the_worked_example() {
    let labels = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1];
    let mut rows = RowWeights::new(loss_settings(Loss::Wafl), &labels, 2);
    for (error, s) in [(0.8, 0.5), (0.6, 0.35), (0.5, 0.225)] {
        rows.adapt(&[error; 10]);
        assert!(
            (rows.weights[0] - 0.2 * s).abs() < 1e-6 && (rows.weights[9] - 0.8 * s).abs() < 1e-6
        );
    }
}

#[test]
fn wafl_that_forgets_nothing_is_weighted_cross_entropy() {
    let labels = [0, 0, 0, 1];
    let mut wafl =
        RowWeights::new(LossSettings { rho: 1.0, ..loss_settings(Loss::Wafl) }, &labels, 2);
    wafl.adapt(&[0.9, 0.1, 0.5, 0.3]);
    wafl.adapt(&[0.2, 0.4, 0.5, 0.1]);
    assert_eq!(wafl.weights, RowWeights::new(loss_settings(Loss::Weighted), &labels, 2).weights);
}

#[test]
fn steady_weights_stay_within_their_range() {
    let mut rows = RowWeights::new(
        LossSettings { rho: 0.0, steady: true, ..loss_settings(Loss::AdaptiveFocal) },
        &[0; 8],
        2,
    );
    rows.adapt(&[0.5; 8]);
    rows.adapt(&[0.9, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]);
    assert_eq!(rows.weights[..2], [4.0, 0.25]);
}

#[test]
fn focal_gradients_are_finite_at_extreme_logits() {
    let network = Network {
        front: Front::None,
        sizes: vec![1, 2],
        activation: Activation::Relu,
        parameters: vec![100.0, -100.0, 0.0, 0.0],
    };
    let features = array![[1.0], [1.0], [-1.0], [-1.0]];
    let examples = Examples { features: features.view(), labels: &[0, 1, 0, 1], classes: 2 };
    let gradient = |settings| {
        gradient_of(&mut Classification::new(&network, examples, settings), &network.parameters)
    };
    let focal = |gamma| gradient(LossSettings { gamma, ..loss_settings(Loss::Focal) });
    assert!(focal(0.5).iter().all(|slope| slope.is_finite()));
    assert_eq!(focal(0.0), gradient(loss_settings(Loss::CrossEntropy)));
}

#[test]
fn the_error_limit_is_tested_against_the_unweighted_loss() {
    let features = array![[0.0], [0.1], [0.9], [1.0]];
    let examples = Examples { features: features.view(), labels: &[0, 0, 1, 1], classes: 2 };
    let training = Training {
        optimizer: Optimizer::Adam,
        rate: 0.05,
        batch: 4,
        epochs: 5000,
        error_limit: 0.2,
    };
    let settings = NetworkSettings {
        front: Front::None,
        hidden: vec![4],
        activation: Activation::Tanh,
        loss: LossSettings { steady: true, ..loss_settings(Loss::Wafl) },
        training,
    };
    let mut losses = Vec::new();
    let probabilities =
        settings.fit(examples, 0, &mut |loss| losses.push(loss)).predict(features.view());
    let plain =
        -[(0, 0), (1, 0), (2, 1), (3, 1)].map(|cell| probabilities[cell].ln()).iter().sum::<f32>()
            / 4.0;
    assert!(plain < 0.2 && losses[losses.len() - 2] >= 0.2);
    assert!((plain - losses[losses.len() - 1]).abs() < 1e-5);
}

#[test]
fn convolution_and_gru_match_pytorch_and_finite_differences() {
    let all: Vec<Value> =
        serde_json::from_str(include_str!("../../tests/fixtures/front_steps.json")).unwrap();
    for fixture in all.into_iter().map(Fixture) {
        let (features, labels) = (fixture.features(), fixture.get::<Vec<u8>>("labels"));
        let examples = Examples { features: features.view(), labels: &labels, classes: 2 };
        let network = Network { front: fixture.get("front"), ..fixture.network(Activation::Relu) };
        let mut objective =
            Classification::new(&network, examples, loss_settings(Loss::CrossEntropy));
        fixture.assert_steps_match(&fixture, &mut objective);
        let gradient = gradient_of(&mut objective, &network.parameters);
        assert_matches_differences(&gradient, &network.parameters, |parameters| {
            f64::from(objective.finish_epoch(parameters))
        });
    }
}
