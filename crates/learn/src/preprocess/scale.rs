//! Puts every column on one scale.

use ndarray::{Array2, ArrayView1, ArrayView2, aview1};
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
        let moments = if scaling == Scaling::Standard { moments_of(table) } else { Vec::new() };
        let line = |from: f32, to: f32| Curve { from: vec![from, to], to: vec![0.0, 1.0] };
        let curve = |(column, (low, high)): (usize, (f32, f32))| match scaling {
            _ if low >= high => Curve { from: Vec::new(), to: Vec::new() },
            Scaling::MinMax => line(low, high),
            Scaling::Rank => rank_curve(table.column(column), low, high),
            Scaling::Standard => {
                let (mean, deviation) = moments[column];
                line(mean, (mean + deviation).max(mean.next_up()))
            }
        };
        Self { scaling, curves: ranges.into_iter().enumerate().map(curve).collect() }
    }

    pub fn apply(&self, mut table: Array2<f32>) -> Array2<f32> {
        if self.scaling == Scaling::Rank {
            for row in table.outer_iter_mut() {
                let cells = row.into_iter().zip(&self.curves);
                cells.for_each(|(cell, curve)| *cell = curve.at(*cell).clamp(0.0, 1.0));
            }
            return table;
        }
        let line = |curve: &Curve| match curve.from[..] {
            [from, to] => (from, to - from),
            _ => (0.0, f32::INFINITY),
        };
        let (starts, spans): (Vec<f32>, Vec<f32>) = self.curves.iter().map(line).unzip();
        table -= &aview1(&starts);
        table / aview1(&spans)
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

/// Each column's mean and standard deviation, passing over gaps.
fn moments_of(table: ArrayView2<f32>) -> Vec<(f32, f32)> {
    let zeros = vec![0.0; table.ncols()];
    let means = mean_powers(table, &zeros, false);
    let variances = mean_powers(table, &means, true);
    means
        .iter()
        .zip(variances)
        .map(|(&mean, variance)| (mean as f32, variance.sqrt() as f32))
        .collect()
}

#[inline(never)]
fn mean_powers(table: ArrayView2<f32>, centers: &[f64], squares: bool) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0); table.ncols()];
    for row in table.outer_iter() {
        for (((sum, count), center), &value) in sums.iter_mut().zip(centers).zip(row) {
            let offset = f64::from(value) - center;
            if !value.is_nan() {
                (*sum, *count) =
                    (*sum + if squares { offset * offset } else { offset }, *count + 1.0);
            }
        }
    }
    sums.into_iter().map(|(sum, count)| sum / count).collect()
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
