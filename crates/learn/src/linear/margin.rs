//! Linear classifiers for two classes: logistic regression with an L2 or L1 penalty, and the linear
//! SVM with the squared hinge loss. All have scikit-learn's objectives, at `C = 1`.

use super::newton::{Convex, Penalty, minimize, weighted_gram};
use crate::Dataset;
use crate::link::{sigmoid, two_classes};
use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinearSettings {
    Logistic,
    Lasso,
    Svm,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinearModel {
    pub weights: Array1<f32>,
    intercept: f32,
}

impl LinearSettings {
    /// Fits `class` against the rest.
    pub fn fit(self, data: &Dataset, class: usize) -> LinearModel {
        let columns = data.features.ncols();
        let mut features = Array2::ones((data.labels.len(), columns + 1));
        features.slice_mut(s![.., ..columns]).assign(&data.features);
        let problem = Margins {
            features,
            signs: data.signs(class),
            weights: data.row_weights(),
            is_hinge: self == Self::Svm,
        };
        let with_intercept = |weight: f64, intercept: f64| {
            Array1::from_shape_fn(columns + 1, |at| if at < columns { weight } else { intercept })
        };
        let (precision, lasso) = match self {
            Self::Logistic => (with_intercept(1.0, 1e-8), None),
            Self::Lasso => (with_intercept(1e-6, 1e-8), Some(with_intercept(1.0, 0.0))),
            Self::Svm => (with_intercept(1.0, 1.0), None),
        };
        let events = problem
            .signs
            .iter()
            .zip(&problem.weights)
            .filter(|(sign, _)| **sign > 0.0)
            .map(|(_, &weight)| f64::from(weight))
            .sum::<f64>();
        let start = if self == Self::Svm {
            0.0
        } else {
            (events
                / (problem.weights.iter().map(|&weight| f64::from(weight)).sum::<f64>() - events))
                .ln()
        };
        let fitted =
            minimize(&problem, &Penalty { center: with_intercept(0.0, start), precision, lasso })
                .mapv(|value| value as f32);
        LinearModel { weights: fitted.slice(s![..columns]).to_owned(), intercept: fitted[columns] }
    }
}

impl LinearModel {
    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        two_classes(features.dot(&self.weights) + self.intercept)
    }
}

pub(super) struct Margins {
    pub features: Array2<f32>,
    pub signs: Vec<f32>,
    pub weights: Vec<f32>,
    pub is_hinge: bool,
}

impl Margins {
    /// Each row's weight and margin.
    fn rows(&self, parameters: &Array1<f64>) -> impl Iterator<Item = (f64, f64)> {
        let scores = self.features.dot(&parameters.mapv(|value| value as f32));
        scores
            .into_iter()
            .zip(&self.signs)
            .zip(&self.weights)
            .map(|((score, sign), &weight)| (f64::from(weight), f64::from(score * sign)))
    }
}

impl Convex for Margins {
    #[inline(never)]
    fn loss(&self, parameters: &Array1<f64>) -> f64 {
        let loss = |margin: f64| {
            if self.is_hinge {
                (1.0 - margin).max(0.0).powi(2)
            } else {
                (-margin).max(0.0) + (-margin.abs()).exp().ln_1p()
            }
        };
        self.rows(parameters).map(|(weight, margin)| weight * loss(margin)).sum()
    }

    #[inline(never)]
    fn derivatives(&self, parameters: &Array1<f64>) -> (Array1<f64>, Array2<f64>) {
        let by_row = self.rows(parameters).zip(&self.signs).map(|((weight, margin), &sign)| {
            let miss = if self.is_hinge {
                2.0 * (1.0 - margin).max(0.0)
            } else {
                sigmoid(-margin.min(25.0))
            };
            let curvature =
                if self.is_hinge { 2.0 * f64::from(margin < 1.0) } else { miss * (1.0 - miss) };
            (-(weight * miss) as f32 * sign, (weight * curvature) as f32)
        });
        let (slopes, curvatures): (Vec<f32>, Vec<f32>) = by_row.unzip();
        let gradient =
            Array1::from(slopes).insert_axis(Axis(0)).dot(&self.features).row(0).mapv(f64::from);
        (gradient, weighted_gram(self.features.view(), &curvatures))
    }
}
