//! Gaussian naive Bayes.

use crate::link::softmax_rows;
use crate::{Dataset, take_rows};
use ndarray::{Array1, Array2, ArrayView2, Axis};
use serde::{Deserialize, Serialize};

/// Added to every variance, as a share of the largest, so that none is 0.
const SMOOTHING: f64 = 1e-9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NaiveBayes(Vec<Option<Gaussian>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Gaussian {
    means: Array1<f64>,
    variances: Array1<f64>,
    /// The log of the class's weight over its density's normalising constant.
    offset: f64,
}

impl NaiveBayes {
    pub fn fit(data: &Dataset) -> Self {
        let smoothing = SMOOTHING
            * f64::from(
                data.features
                    .var_axis(Axis(0), 0.0)
                    .fold(1e-6, |largest, &variance| variance.max(largest)),
            );
        let gaussians =
            data.rows_by_class().iter().zip(&data.class_weights).map(|(rows, &weight)| {
                let values = take_rows(
                    data.features.view(),
                    &rows.iter().map(|&row| row as usize).collect::<Vec<_>>(),
                )
                .mapv(f64::from);
                let means = values.mean_axis(Axis(0))?;
                let variances = values.var_axis(Axis(0), 0.0) + smoothing;
                Some(Gaussian {
                    offset: (f64::from(weight) * rows.len() as f64).ln()
                        - 0.5 * variances.ln().sum(),
                    means,
                    variances,
                })
            });
        Self(gaussians.collect())
    }

    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        softmax_rows(Array2::from_shape_fn((features.nrows(), self.0.len()), |(row, class)| {
            self.0[class].as_ref().map_or(f32::MIN, |Gaussian { means, variances, offset }| {
                let distances =
                    features.row(row).into_iter().zip(means).zip(variances).map(
                        |((&value, mean), variance)| (f64::from(value) - mean).powi(2) / variance,
                    );
                (offset - 0.5 * distances.sum::<f64>()).max(-1e37) as f32
            })
        }))
    }
}
