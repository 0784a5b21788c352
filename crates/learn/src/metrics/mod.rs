//! How well predictions match the truth. Values agree with scikit-learn's, and a metric that has
//! no value is `None`, never 0.

mod confusion;
mod friedman;
mod interval;
mod ranking;
mod retrieval;

pub use confusion::Confusion;
pub use friedman::{Friedman, nemenyi_q};
pub use interval::{Estimate, bootstrap, resampling_rounds};
pub use ranking::{Ranking, Rates};
pub use retrieval::{Discount, ndcg_at, precision_at};

/// The mean of the values that exist.
pub fn mean(values: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    let (sum, count) = values
        .into_iter()
        .flatten()
        .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    ratio(sum, count)
}

pub fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}

/// The mean squared error of the probabilities of class 1.
pub fn brier(
    probabilities: &[f64],
    labels: &[crate::Class],
    weight: impl Fn(usize) -> f64,
) -> Option<f64> {
    let errors = (0..labels.len())
        .map(|row| weight(row) * (probabilities[row] - f64::from(labels[row])).powi(2));
    ratio(errors.sum(), (0..labels.len()).map(&weight).sum())
}

/// The mean probability and the share of events, in bands of rows that each expect about a tenth of
/// the events. Bands of equal size would nearly all lie at 0.
pub fn calibration_curve(probabilities: &[f64], labels: &[crate::Class]) -> Vec<Rates> {
    const BANDS: f64 = 10.0;
    let mut rows: Vec<(f64, f64)> =
        probabilities.iter().copied().zip(labels.iter().map(|&label| f64::from(label))).collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    let total: f64 = probabilities.iter().sum();
    let (mut bands, mut so_far) = (vec![[0.0; 3]; BANDS as usize], 0.0);
    for tied in rows.chunk_by(|a, b| a.0 == b.0) {
        let band = &mut bands[((so_far / total * BANDS) as usize).min(BANDS as usize - 1)];
        for (probability, event) in tied {
            *band = [band[0] + probability, band[1] + event, band[2] + 1.0];
            so_far += probability;
        }
    }
    bands
        .into_iter()
        .filter(|band| band[2] > 0.0)
        .map(|[expected, events, rows]| ((expected / rows) as f32, (events / rows) as f32))
        .collect()
}
