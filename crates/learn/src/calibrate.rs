//! From the scores of one or more models to the probability of an event, and to an alarm.

use crate::Class;
use crate::linear::{ChoiceModel, Prior};
use crate::link::sigmoid;
use crate::metrics::Ranking;
use ndarray::{Array1, Array3, ArrayView2, Axis};
use serde::{Deserialize, Serialize};

/// The flattest that the map may be, so that it still rises when the scores are no use.
const LEAST_SLOPE: f64 = 0.01;

/// A weighted mean of the models' log-odds, through a strictly rising logistic map (Platt 1999).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    /// They add up to 1.
    pub weights: Array1<f32>,
    slope: f64,
    intercept: f64,
}

impl Calibration {
    /// `log_odds` has a column for each model, from rows that the models did not train on.
    /// `leeway` is how far the rows may move a model's weight from an equal share.
    pub fn fit(log_odds: ArrayView2<f32>, labels: &[Class], leeway: f64) -> Self {
        let models = log_odds.ncols();
        let mut weights = Array1::from_elem(models, 1.0 / models as f32);
        if models > 1 {
            let overall =
                logistic(log_odds.dot(&weights).insert_axis(Axis(1)).view(), labels, 1.0, 2.0)[0]
                    .max(LEAST_SLOPE);
            let fitted = logistic(log_odds, labels, overall / models as f64, overall * leeway);
            let fitted: Array1<f32> =
                fitted.iter().take(models).map(|&weight| weight.max(0.0) as f32 + 1e-6).collect();
            weights = &fitted / fitted.sum();
        }
        let scores = log_odds.dot(&weights);
        let slope =
            logistic(scores.view().insert_axis(Axis(1)), labels, 1.0, 10.0)[0].max(LEAST_SLOPE);
        Self { intercept: intercept_for_rate(&scores, slope, labels), weights, slope }
    }

    pub fn apply(&self, log_odds: ArrayView2<f32>) -> Vec<f64> {
        log_odds
            .dot(&self.weights)
            .iter()
            .map(|&score| sigmoid(self.slope * f64::from(score) + self.intercept))
            .collect()
    }
}

/// Weights that are never negative, each near `mean`, and then a free intercept.
fn logistic(scores: ArrayView2<f32>, labels: &[Class], mean: f64, spread: f64) -> Array1<f64> {
    let (rows, columns) = scores.dim();
    let evidence = Array3::from_shape_fn((rows, 2, columns + 1), |(row, class, at)| {
        class as f32 * scores.get((row, at)).unwrap_or(&1.0)
    });
    let mut priors = vec![Prior { mean, spread, never_negative: true }; columns];
    priors.push(Prior { mean: 0.0, spread: 30.0, never_negative: false });
    ChoiceModel::fit(evidence.view(), labels, &priors).weights().clone()
}

/// Makes the mean probability the rate of events, by bisection.
fn intercept_for_rate(scores: &Array1<f32>, slope: f64, labels: &[Class]) -> f64 {
    let events = labels.iter().map(|&label| f64::from(label)).sum::<f64>().max(0.5);
    let (mut low, mut high) = (-200.0, 200.0);
    for _ in 0..24 {
        let middle = f64::midpoint(low, high);
        let expected: f64 =
            scores.iter().map(|&score| sigmoid(slope * f64::from(score) + middle)).sum();
        (low, high) = if expected < events { (middle, high) } else { (low, middle) };
    }
    f64::midpoint(low, high)
}

/// The probability above which to raise an alarm. With the cost of a miss in false alarms, it is
/// where the two expected costs are equal. Without, it gives the best F1 on these rows.
///
/// ```
/// use learn::calibrate::alarm_threshold;
/// assert_eq!(alarm_threshold(&[0.125, 0.25, 0.5], &[0, 1, 1], None), 0.1875);
/// assert_eq!(alarm_threshold(&[], &[], Some(9.0)), 0.1);
/// ```
pub fn alarm_threshold(probabilities: &[f64], labels: &[Class], miss_cost: Option<f64>) -> f64 {
    miss_cost.map_or_else(
        || Ranking::of_events(probabilities, labels).best_f1_threshold(),
        |cost| 1.0 / (1.0 + cost),
    )
}
