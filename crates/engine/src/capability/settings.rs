//! The two recipes, and every setting that a user may change.

use crate::settings::Allowed::{Decimal, List, Whole};
use crate::settings::{Choice, declare_settings};
use learn::neural::{
    Activation, AutoencoderSettings, Front, Loss, LossSettings, NetworkSettings, Optimizer,
    Training,
};
use learn::preprocess::Scaling;
use learn::resample::Sampler;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recipe {
    /// The WAFL network blended with extra trees and an ordinal regression, and the last grade.
    #[default]
    Default,
    /// The network on the code alone, as the papers print it.
    Published,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecipeSettings {
    pub recipe: Recipe,
    pub seed: u32,
    pub sparse_limit: f32,
    pub neighbors: usize,
    pub scaling: Scaling,
    /// Applied to the training rows of each fold. Left to itself, Seawall does not resample.
    pub sampler: Option<Sampler>,
    pub code_size: usize,
    pub encoder_activation: Activation,
    pub encoder_epochs: usize,
    pub encoder_rate: f32,
    pub encoder_error_limit: f32,
    pub layers: Vec<usize>,
    pub activation: Activation,
    pub loss: Loss,
    pub rho: f32,
    pub gamma: f32,
    pub epochs: usize,
    pub rate: f32,
    pub error_limit: f32,
    pub optimizer: Optimizer,
    pub batch: usize,
}

declare_settings!(RecipeSettings {
    "prepare": {
        sparse_limit: Decimal(0.0, 100.0),
        neighbors: Whole(1.0, 50.0),
        scaling: Scaling::allowed(),
        sampler: Option::<Sampler>::allowed(),
    }
    "autoencoder": {
        code_size: Whole(1.0, 64.0),
        encoder_activation: Activation::allowed(),
        encoder_epochs: Whole(1.0, 5000.0),
        encoder_rate: Decimal(0.0001, 1.0),
        encoder_error_limit: Decimal(0.0, 10.0),
    }
    "classifier": {
        layers: List { most: 10, largest: 256 },
        activation: Activation::allowed(),
        loss: Loss::allowed(),
        rho: Decimal(0.0, 1.0),
        gamma: Decimal(0.0, 5.0),
        epochs: Whole(1.0, 5000.0),
        rate: Decimal(0.0001, 1.0),
        error_limit: Decimal(0.0, 10.0),
    }
    "training": {
        optimizer: Optimizer::allowed(),
        batch: Whole(1.0, 1024.0),
        seed: Whole(0.0, f64::from(u32::MAX)),
    }
});

impl Default for RecipeSettings {
    fn default() -> Self {
        Self::of(Recipe::Default)
    }
}

impl RecipeSettings {
    pub fn of(recipe: Recipe) -> Self {
        let published = Self {
            recipe,
            seed: 0,
            sparse_limit: 80.0,
            neighbors: 5,
            scaling: Scaling::MinMax,
            sampler: None,
            code_size: 3,
            encoder_activation: Activation::Relu,
            encoder_epochs: 100,
            encoder_rate: 0.001,
            encoder_error_limit: 0.0,
            layers: vec![7, 5, 5, 3],
            activation: Activation::Relu,
            loss: Loss::Wafl,
            rho: 0.5,
            gamma: 0.5,
            epochs: 300,
            rate: 0.005,
            error_limit: 0.0,
            optimizer: Optimizer::Adam,
            batch: 64,
        };
        match recipe {
            Recipe::Published => published,
            Recipe::Default => Self {
                scaling: Scaling::Rank,
                code_size: 8,
                encoder_activation: Activation::Tanh,
                encoder_epochs: 40,
                encoder_rate: 0.01,
                layers: vec![32],
                epochs: 40,
                rate: 0.003,
                ..published
            },
        }
    }

    pub(super) fn autoencoder(&self) -> AutoencoderSettings {
        let training =
            self.training(self.encoder_rate, self.encoder_epochs, self.encoder_error_limit);
        AutoencoderSettings {
            code_size: self.code_size,
            activation: self.encoder_activation,
            training,
        }
    }

    pub(super) fn network(&self) -> NetworkSettings {
        NetworkSettings {
            front: Front::None,
            hidden: self.layers.clone(),
            activation: self.activation,
            loss: LossSettings {
                loss: self.loss,
                rho: self.rho,
                gamma: self.gamma,
                steady: self.recipe == Recipe::Default,
            },
            training: self.training(self.rate, self.epochs, self.error_limit),
        }
    }

    fn training(&self, rate: f32, epochs: usize, error_limit: f32) -> Training {
        Training { optimizer: self.optimizer, rate, batch: self.batch, epochs, error_limit }
    }
}
