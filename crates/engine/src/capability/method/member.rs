//! The classifiers whose answers are blended.

use crate::capability::{Recipe, RecipeSettings};
use learn::linear::OrdinalRegression;
use learn::neural::{Network, NetworkSettings, RowState};
use learn::random::part_seed;
use learn::trees::{Cuts, Forest, ForestSettings};
use learn::{Dataset, Examples};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

/// Networks differ by seed most when rows are few, which is also when more of them are cheap.
const NETWORK_ROWS: usize = 12_000;
const MOST_NETWORKS: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MemberSettings {
    Networks { count: usize, settings: NetworkSettings },
    Forest(ForestSettings),
    Ordinal { penalty: f64 },
}

impl MemberSettings {
    /// The recipe's members, slowest first, for a table of this many graded rows.
    pub fn of(settings: &RecipeSettings, rows: usize) -> Vec<Self> {
        let networks = |count| Self::Networks { count, settings: settings.network() };
        match settings.recipe {
            Recipe::Published => vec![networks(1)],
            Recipe::Default => vec![
                networks((NETWORK_ROWS / rows).clamp(1, MOST_NETWORKS)),
                Self::Forest(ForestSettings {
                    trees: (600_000 / rows).clamp(60, 200),
                    cuts: Cuts::Random { smallest_leaf: (rows / 2000).max(3), is_ordered: true },
                    tries_all_columns: false,
                }),
                Self::Ordinal { penalty: 4.0 },
            ],
        }
    }

    /// `on_epoch` hears the member's progress from 0 to 1, and the loss of its first network.
    /// Networks also tell how each row ended up.
    pub fn fit(
        &self,
        examples: Examples,
        seed: u64,
        on_epoch: &mut dyn FnMut(f32, Option<f32>),
    ) -> (Member, Vec<RowState>) {
        let mut states = Vec::new();
        let member = match self {
            Self::Networks { count, settings } => {
                let mut epochs = 0;
                let networks = (0..*count).map(|number| {
                    settings.fit_watching(examples, part_seed(seed, number), &mut |loss| {
                        epochs += 1;
                        on_epoch(
                            epochs as f32 / (count * settings.training.epochs) as f32,
                            (number == 0).then_some(loss),
                        );
                    })
                });
                let (networks, mut watched): (_, Vec<_>) = networks.unzip();
                states = watched.swap_remove(0);
                Member::Networks(networks)
            }
            Self::Forest(settings) => Member::Forest(settings.fit(
                &Dataset::new(
                    examples.features.to_owned(),
                    examples.labels.to_vec(),
                    examples.classes,
                    true,
                ),
                seed,
            )),
            Self::Ordinal { penalty } => {
                Member::Ordinal(OrdinalRegression::fit(examples, *penalty))
            }
        };
        (member, states)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Member {
    Networks(Vec<Network>),
    Forest(Forest),
    Ordinal(OrdinalRegression),
}

impl Member {
    /// Class shares for each row. They are not yet probabilities, since classes were weighted.
    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        match self {
            Self::Networks(networks) => {
                let total = networks
                    .iter()
                    .map(|network| network.predict(features))
                    .reduce(|total, next| total + next);
                total.unwrap_or_default() / networks.len() as f32
            }
            Self::Forest(forest) => forest.predict(features),
            Self::Ordinal(regression) => regression.predict(features),
        }
    }
}
