//! The Friedman test of whether methods differ, and Nemenyi's critical difference (Demšar 2006).

use ndarray::ArrayView2;
use serde::{Deserialize, Serialize};
use statrs::distribution::{ChiSquared, Continuous, ContinuousCDF, Normal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friedman {
    /// 1 is best, and tied methods share their ranks.
    pub mean_ranks: Vec<f64>,
    /// 1 if all methods tie everywhere.
    pub p_value: f64,
    /// Two mean ranks differ at the 5% level if they are further apart than this.
    pub critical_difference: f64,
}

impl Friedman {
    /// `scores` has a row for each block and a column for each method, and higher is better.
    /// There must be two of each.
    pub fn test(scores: ArrayView2<f64>) -> Option<Self> {
        let (n, k) = (scores.nrows() as f64, scores.ncols() as f64);
        let distribution = ChiSquared::new(k - 1.0).ok().filter(|_| n >= 2.0)?;
        let (mut mean_ranks, mut scatter) = (vec![0.0; scores.ncols()], 0.0);
        for block in scores.outer_iter() {
            for (mean, score) in mean_ranks.iter_mut().zip(&block) {
                let rank = 0.5
                    + block
                        .iter()
                        .map(|other| f64::from(other > score) + 0.5 * f64::from(other == score))
                        .sum::<f64>();
                *mean += rank / n;
                scatter += (rank - (k + 1.0) / 2.0).powi(2);
            }
        }
        // Dividing by the ranks' own scatter is the correction for ties.
        let spread: f64 =
            mean_ranks.iter().map(|mean| (n * (mean - (k + 1.0) / 2.0)).powi(2)).sum();
        let p_value =
            if scatter > 0.0 { distribution.sf((k - 1.0) * spread / scatter) } else { 1.0 };
        Some(Self {
            mean_ranks,
            p_value,
            critical_difference: nemenyi_q(scores.ncols()) * (k * (k + 1.0) / (6.0 * n)).sqrt(),
        })
    }
}

/// The 95th percentile of the range of `methods` standard normal values, over √2.
///
/// ```
/// let published = [1.960, 2.343, 2.569, 2.728, 2.850, 2.949, 3.031, 3.102, 3.164];
/// assert!((2..).zip(published).all(|(methods, q)| (learn::metrics::nemenyi_q(methods) - q).abs() < 1e-3));
/// ```
pub fn nemenyi_q(methods: usize) -> f64 {
    const STEP: f64 = 0.05;
    let normal = Normal::standard();
    let chance_within = |range: f64| {
        let lowest = (-160..160).map(|step| f64::from(step) * STEP);
        lowest
            .map(|x| {
                methods as f64
                    * normal.pdf(x)
                    * (normal.cdf(x + range) - normal.cdf(x)).powi(methods as i32 - 1)
                    * STEP
            })
            .sum::<f64>()
    };
    let (low, _) = (0..30).fold((0.0, 12.0), |(low, high), _| {
        let middle = f64::midpoint(low, high);
        if chance_within(middle) < 0.95 { (middle, high) } else { (low, middle) }
    });
    low / std::f64::consts::SQRT_2
}
