//! Puts every column on one scale.

use ndarray::{Array1, Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

/// Quantiles kept for each column by rank scaling.
const QUANTILES: usize = 128;
/// Rows from which those quantiles are read, at even steps.
const QUANTILE_ROWS: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scaling {
    /// Linear between the smallest and the largest value. New values may fall outside 0 to 1.
    MinMax,
    /// By place in the column's distribution, which skew and outliers cannot flatten.
    Rank,
    /// To a mean of 0 and a standard deviation of 1.
    Standard,
}

/// A rising, piecewise linear map through `(from[i], to[i])`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Curve {
    from: Vec<f32>,
    to: Vec<f32>,
}

/// A fitted scaling. A constant or empty column maps to 0, and a gap stays a gap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaler {
    scaling: Scaling,
    curves: Vec<Curve>,
}

impl Scaler {
    /// ```
    /// use learn::preprocess::{Scaler, Scaling};
    /// let skewed = ndarray::array![[1.0], [2.0], [1001.0]];
    /// let scale = |scaling| Scaler::fit(skewed.view(), scaling).apply(skewed.clone())[[1, 0]];
    /// assert_eq!(scale(Scaling::MinMax), 0.001);
    /// assert_eq!(scale(Scaling::Rank), 0.5);
    /// ```
    pub fn fit(table: ArrayView2<f32>, scaling: Scaling) -> Self {
        let mut ranges = vec![(f32::INFINITY, f32::NEG_INFINITY); table.ncols()];
        for row in table.outer_iter() {
            for ((low, high), &value) in ranges.iter_mut().zip(row) {
                *low = if value < *low { value } else { *low };
                *high = if value > *high { value } else { *high };
            }
        }
        let curves =
            table.columns().into_iter().zip(ranges).map(|(column, (low, high))| match scaling {
                _ if low >= high => Curve { from: Vec::new(), to: Vec::new() },
                Scaling::MinMax => Curve { from: vec![low, high], to: vec![0.0, 1.0] },
                Scaling::Rank => rank_curve(column, low, high),
                Scaling::Standard => standard_curve(column),
            });
        Self { scaling, curves: curves.collect() }
    }

    pub fn apply(&self, mut table: Array2<f32>) -> Array2<f32> {
        for row in table.outer_iter_mut() {
            for (cell, curve) in row.into_iter().zip(&self.curves) {
                let scaled = curve.at(*cell);
                *cell = match self.scaling {
                    Scaling::MinMax | Scaling::Standard => scaled,
                    Scaling::Rank => scaled.clamp(0.0, 1.0),
                };
            }
        }
        table
    }
}

impl Curve {
    #[inline]
    fn at(&self, value: f32) -> f32 {
        let Some(inner) = self.from.get(1..self.from.len().saturating_sub(1)) else {
            return if value.is_nan() { value } else { 0.0 };
        };
        let left = inner.partition_point(|&knot| knot <= value);
        let share = (value - self.from[left]) / (self.from[left + 1] - self.from[left]);
        self.to[left] + share * (self.to[left + 1] - self.to[left])
    }
}

fn standard_curve(column: ArrayView1<f32>) -> Curve {
    let observed: Array1<f64> =
        column.iter().filter(|value| !value.is_nan()).map(|&value| f64::from(value)).collect();
    let mean = observed.mean().unwrap_or_default() as f32;
    Curve {
        from: vec![mean, (mean + observed.std(0.0) as f32).max(mean.next_up())],
        to: vec![0.0, 1.0],
    }
}

/// Equal values share their middle rank, and the ranks are stretched to reach 0 and 1.
fn rank_curve(column: ArrayView1<f32>, low: f32, high: f32) -> Curve {
    let observed: Vec<f32> = column.iter().copied().filter(|value| !value.is_nan()).collect();
    let mut sorted: Vec<f32> =
        observed.iter().copied().step_by(observed.len().div_ceil(QUANTILE_ROWS)).collect();
    sorted.sort_unstable_by(f32::total_cmp);
    let inner = (0..QUANTILES).map(|knot| sorted[knot * sorted.len() / QUANTILES]);
    let mut from: Vec<f32> = [low].into_iter().chain(inner).chain([high]).collect();
    from.dedup();
    let middle_rank = |value: f32| {
        (sorted.partition_point(|&other| other < value)
            + sorted.partition_point(|&other| other <= value)) as f32
    };
    let (first, last) = (middle_rank(low), middle_rank(high));
    let to = from.iter().map(|&value| (middle_rank(value) - first) / (last - first)).collect();
    Curve { from, to }
}
