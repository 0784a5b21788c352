//! Every classifier behind one name. Defaults are scikit-learn's, imbalanced-learn's and LightGBM's.
//!
//! A classifier is fitted in independent parts, which may run anywhere and are then averaged.
//! Those that tell only two classes apart take several as one against the rest.

mod bayes;
mod knn;
mod model;
mod select;
mod svm;

pub use model::Model;
pub use select::select_columns;

use crate::Dataset;
use crate::linear::{LinearSettings, Splines};
use crate::neural::{Activation, Front, Loss, LossSettings, NetworkSettings, Optimizer, Training};
use crate::random::part_seed;
use crate::trees::{AdaBoostSettings, BoostingSettings, Cuts, Draw, ForestSettings};
use serde::{Deserialize, Serialize};

/// Parts of an ensemble. It is fixed, so that sums do not depend on how many workers there are.
const PARTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Classifier {
    Tree,
    RandomForest,
    ExtraTrees,
    AdaBoost,
    GradientBoosting,
    Logistic,
    LassoLogistic,
    SplineLogistic,
    Svm,
    LinearSvm,
    Knn,
    NaiveBayes,
    Mlp,
    Cnn,
    Gru,
    BalancedForest,
    RusBoost,
    EasyEnsemble,
    UnderBagging,
    /// Extra trees with leaves of several rows, whose shares rank rare events more finely.
    SmoothExtraTrees,
    /// Many slow, small, randomised boosted trees, for few events.
    GentleBoosting,
    /// Larger boosted trees, for many events and sharp patterns.
    DeepBoosting,
    /// A tree of depth 2, with at least 6 rows in a leaf.
    ShallowTree,
    /// An RBF SVM with γ = 0.33, whatever the data.
    FixedSvm,
}

impl Classifier {
    pub fn parts(self) -> usize {
        use Classifier::*;
        if matches!(
            self,
            RandomForest
                | ExtraTrees
                | BalancedForest
                | EasyEnsemble
                | UnderBagging
                | SmoothExtraTrees
        ) {
            PARTS
        } else {
            1
        }
    }

    /// If so, the scale of a column makes no difference.
    pub fn is_made_of_trees(self) -> bool {
        use Classifier::*;
        self.parts() > 1
            || matches!(
                self,
                Tree | ShallowTree
                    | AdaBoost
                    | RusBoost
                    | GradientBoosting
                    | GentleBoosting
                    | DeepBoosting
            )
    }

    /// What to add to a probability before its logarithm. Votes and leaves can be exactly 0.
    pub fn doubt(self) -> f32 {
        if self.parts() > 1 || matches!(self, Self::Tree | Self::Knn) { 0.002 } else { 1e-36 }
    }

    pub fn fit(self, data: &Dataset, seed: u64) -> Model {
        Model::mean((0..self.parts()).map(|part| self.fit_part(data, seed, part)).collect())
    }

    pub fn fit_part(self, data: &Dataset, seed: u64, part: usize) -> Model {
        let counts = data.examples().class_counts();
        if counts.iter().filter(|&&count| count > 0).count() < 2 {
            return Model::Constant(counts.iter().map(|&count| f32::from(count > 0)).collect());
        }
        let seed = part_seed(seed, part);
        let forest = |trees: usize, cuts, tries_all_columns| {
            Model::Trees(
                ForestSettings { trees: trees / self.parts(), cuts, tries_all_columns }
                    .fit(data, seed),
            )
        };
        let adaboost = |rows, undersamples_rounds| {
            Model::Trees(AdaBoostSettings { rows, undersamples_rounds }.fit(data, seed))
        };
        let boosting = |settings: BoostingSettings| {
            Model::each_against_rest(&counts, |class| Model::Trees(settings.fit(data, class, seed)))
        };
        let linear = |settings: LinearSettings, data: &Dataset| {
            Model::each_against_rest(&counts, |class| Model::Linear(settings.fit(data, class)))
        };
        let network = |front, hidden: &[usize]| {
            Model::Network(network_settings(data, front, hidden).fit(
                data.examples(),
                seed,
                &mut |_| (),
            ))
        };
        let extra = |smallest_leaf| Cuts::Random { smallest_leaf, is_ordered: false };
        match self {
            Self::Tree => forest(1, Cuts::Best(Draw::All), true),
            Self::ShallowTree => forest(1, Cuts::Shallow { depth: 2, smallest_leaf: 6.0 }, true),
            Self::RandomForest => forest(100, Cuts::Best(Draw::Bootstrap), false),
            Self::ExtraTrees => forest(100, extra(1), false),
            Self::BalancedForest => forest(100, Cuts::Best(Draw::BalancedBootstrap), false),
            Self::UnderBagging => forest(50, Cuts::Best(Draw::Undersample { times: 2 }), true),
            Self::SmoothExtraTrees => forest(200, extra(3), false),
            Self::AdaBoost => adaboost(Draw::All, false),
            Self::RusBoost => adaboost(Draw::All, true),
            Self::EasyEnsemble => adaboost(Draw::Undersample { times: 1 }, false),
            Self::GradientBoosting => boosting(BoostingSettings::default()),
            Self::GentleBoosting => boosting(BoostingSettings {
                trees: 300,
                leaves: 8,
                rate: 0.03,
                smallest_leaf: 10,
                penalty: 3.0,
                has_random_cuts: true,
            }),
            Self::DeepBoosting => boosting(BoostingSettings {
                trees: 150,
                leaves: 24,
                rate: 0.05,
                smallest_leaf: 10,
                penalty: 1.0,
                has_random_cuts: false,
            }),
            Self::Logistic => linear(LinearSettings::Logistic, data),
            Self::LassoLogistic => linear(LinearSettings::Lasso, data),
            Self::LinearSvm => linear(LinearSettings::Svm, data),
            Self::SplineLogistic => {
                let splines = Splines::fit(data.features.view());
                let model = linear(
                    LinearSettings::Logistic,
                    &data.with_features(splines.expand(data.features.view())),
                );
                Model::OnSplines(splines, Box::new(model))
            }
            Self::Svm | Self::FixedSvm => {
                let gamma = (self == Self::FixedSvm).then_some(0.33);
                Model::each_against_rest(&counts, |class| {
                    Model::Svm(svm::Svm::fit(data, class, gamma))
                })
            }
            Self::Knn => Model::Knn(knn::Knn::fit(data)),
            Self::NaiveBayes => Model::NaiveBayes(bayes::NaiveBayes::fit(data)),
            Self::Mlp => network(Front::None, &[100]),
            Self::Cnn => network(Front::Convolution { filters: 8 }, &[16]),
            Self::Gru => network(Front::Gru { units: 16 }, &[]),
        }
    }
}

/// Adam at 0.003 on batches of 64, for about 300,000 rows in all and 10 to 50 epochs.
fn network_settings(data: &Dataset, front: Front, hidden: &[usize]) -> NetworkSettings {
    let is_weighted = data.class_weights.iter().any(|&weight| weight != 1.0);
    NetworkSettings {
        front,
        hidden: hidden.to_vec(),
        activation: Activation::Relu,
        loss: LossSettings {
            loss: if is_weighted { Loss::Weighted } else { Loss::CrossEntropy },
            rho: 0.0,
            gamma: 0.0,
            steady: false,
        },
        training: Training {
            optimizer: Optimizer::Adam,
            rate: 0.003,
            batch: 64,
            epochs: (300_000 / data.labels.len()).clamp(10, 50),
            error_limit: 0.0,
        },
    }
}
