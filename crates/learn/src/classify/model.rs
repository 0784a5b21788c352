//! Any fitted classifier.

use super::bayes::NaiveBayes;
use super::knn::Knn;
use super::svm::Svm;
use crate::linear::{LinearModel, Splines};
use crate::link::normalize_rows;
use crate::neural::Network;
use crate::trees::Forest;
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Model {
    Constant(Vec<f32>),
    Trees(Forest),
    Linear(LinearModel),
    OnSplines(Splines, Box<Model>),
    Svm(Svm),
    Knn(Knn),
    NaiveBayes(NaiveBayes),
    Network(Network),
    Mean(Vec<Model>),
    /// For each class that had rows, a model of it against the rest.
    AgainstRest(Vec<Option<Model>>),
}

impl Model {
    /// Joins a classifier's parts.
    pub fn mean(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Mean(parts) }
    }

    pub(super) fn each_against_rest(counts: &[usize], fit: impl Fn(usize) -> Self) -> Self {
        if counts.len() == 2 {
            fit(1)
        } else {
            Self::AgainstRest(
                (0..counts.len()).map(|class| (counts[class] > 0).then(|| fit(class))).collect(),
            )
        }
    }

    /// One row of class shares for each row of `features`. They are not calibrated.
    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        match self {
            Self::Constant(shares) => {
                Array2::from_shape_fn((features.nrows(), shares.len()), |(_, class)| shares[class])
            }
            Self::Trees(forest) => forest.predict(features),
            Self::Linear(model) => model.predict(features),
            Self::OnSplines(splines, model) => model.predict(splines.expand(features).view()),
            Self::Svm(model) => model.predict(features),
            Self::Knn(model) => model.predict(features),
            Self::NaiveBayes(model) => model.predict(features),
            Self::Network(network) => network.predict(features),
            Self::Mean(parts) => {
                parts
                    .iter()
                    .map(|part| part.predict(features))
                    .reduce(|total, next| total + next)
                    .unwrap_or_default()
                    / parts.len() as f32
            }
            Self::AgainstRest(models) => {
                let mut shares = Array2::zeros((features.nrows(), models.len()));
                for (mut column, model) in shares.columns_mut().into_iter().zip(models) {
                    model
                        .iter()
                        .for_each(|model| column.assign(&model.predict(features).column(1)));
                }
                normalize_rows(shares)
            }
        }
    }
}
