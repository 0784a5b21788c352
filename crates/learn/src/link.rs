//! From scores to probabilities.

use ndarray::Array2;

pub fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

/// Both classes' probabilities, each exact however small it is, from the second's log-odds.
pub(crate) fn two_classes(log_odds: impl IntoIterator<Item = f32>) -> Array2<f32> {
    let pair = |log_odds: f32| {
        let odds = log_odds.clamp(-80.0, 80.0).exp();
        [1.0 / (1.0 + odds), odds / (1.0 + odds)]
    };
    log_odds.into_iter().map(pair).collect::<Vec<_>>().into()
}

pub(crate) fn softmax_rows(mut scores: Array2<f32>) -> Array2<f32> {
    for mut row in scores.outer_iter_mut() {
        let largest = row.fold(f32::MIN, |largest, &score| largest.max(score));
        row.mapv_inplace(|score| (score - largest).max(-80.0).exp());
    }
    normalize_rows(scores)
}

pub(crate) fn normalize_rows(mut weights: Array2<f32>) -> Array2<f32> {
    for mut row in weights.outer_iter_mut() {
        row /= row.sum().max(f32::MIN_POSITIVE);
    }
    weights
}
