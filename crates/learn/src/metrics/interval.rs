//! 90% intervals, by resampling whole groups of rows.

use crate::random::seeded;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// A measured value and its 90% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// For a share of `count` cases. Resampling cannot leave 0 or 1 if no case differs, though the
    /// truth can, so there the interval is the exact binomial one.
    ///
    /// ```
    /// let all_six = learn::metrics::Estimate { value: 1.0, low: 1.0, high: 1.0 }.of_share(6.0);
    /// assert!((all_six.low - 0.607).abs() < 1e-3);
    /// ```
    pub fn of_share(self, count: f64) -> Self {
        let nearest = 0.05_f64.powf(1.0 / count);
        match self.value {
            0.0 => Self { high: 1.0 - nearest, ..self },
            1.0 => Self { low: nearest, ..self },
            _ => self,
        }
    }
}

/// How many resamplings to draw. A large table's intervals are narrow, and need fewer.
pub fn resampling_rounds(rows: usize) -> usize {
    (1_000_000 / rows.max(1)).clamp(100, 1000)
}

/// Percentile intervals for each figure that `measure` gives from a weight for each row.
///
/// Rows of one group resemble each other, so they are drawn together: drawing single rows would
/// make the intervals too narrow.
pub fn bootstrap(
    groups: &[u32],
    rounds: usize,
    seed: u64,
    measure: impl Fn(&[f64]) -> Vec<Option<f64>>,
) -> Vec<Option<Estimate>> {
    let mut distinct = groups.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let places: Vec<usize> =
        groups.iter().map(|group| distinct.partition_point(|other| other < group)).collect();

    let mut weights = vec![1.0; groups.len()];
    let values = measure(&weights);
    let mut resampled = vec![Vec::with_capacity(rounds); values.len()];
    let mut random = seeded(seed);
    for _ in 0..rounds {
        let mut draws = vec![0.0; distinct.len()];
        distinct.iter().for_each(|_| draws[random.random_range(0..distinct.len())] += 1.0);
        weights.iter_mut().zip(&places).for_each(|(weight, &place)| *weight = draws[place]);
        for (figures, figure) in resampled.iter_mut().zip(measure(&weights)) {
            figures.extend(figure);
        }
    }
    let estimates = values.into_iter().zip(resampled).map(|(value, mut figures)| {
        figures.sort_unstable_by(f64::total_cmp);
        let tail = figures.len() / 20;
        let value = value?;
        let (low, high) = (
            *figures.get(tail).unwrap_or(&value),
            *figures.iter().nth_back(tail).unwrap_or(&value),
        );
        Some(Estimate { value, low: low.min(value), high: high.max(value) })
    });
    estimates.collect()
}
