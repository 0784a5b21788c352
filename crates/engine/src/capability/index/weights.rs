//! The four ways to weigh the indicators.

use super::Index;
use crate::ahp::Judgements;
use crate::capability::input::Weighting;
use ndarray::{Array1, Array2, ArrayView1, Axis};

/// `qualities` run from 0 to 1, with NaN for a gap. Where the data cannot tell the indicators
/// apart, the weights are equal.
pub fn of(
    weighting: Weighting,
    index: &Index,
    qualities: &Array2<f64>,
    judgements: &Judgements,
) -> Vec<f64> {
    let mut sizes = vec![0.0; index.dimensions.len()];
    index.indicators.iter().for_each(|scaled| sizes[scaled.dimension] += 1.0);
    let shared_out = |by_dimension: &[f64]| -> Vec<f64> {
        let dimensions = index.indicators.iter().map(|scaled| scaled.dimension);
        dimensions.map(|dimension| by_dimension[dimension] / sizes[dimension]).collect()
    };
    let equal = shared_out(&vec![1.0 / sizes.len() as f64; sizes.len()]);
    let merits = match weighting {
        Weighting::Equal => return equal,
        Weighting::Ahp => shared_out(&judgements.weights()),
        Weighting::Entropy => qualities.columns().into_iter().map(divergence).collect(),
        Weighting::Critic => contrasts(qualities),
    };
    let total: f64 = merits.iter().sum();
    if total > 1e-9 { merits.iter().map(|merit| merit / total).collect() } else { equal }
}

fn known(column: ArrayView1<f64>) -> Array1<f64> {
    column.iter().copied().filter(|quality| !quality.is_nan()).collect()
}

/// One less the entropy of the rows' shares of the column's total.
fn divergence(column: ArrayView1<f64>) -> f64 {
    let known = known(column);
    let total = known.sum();
    if known.len() < 2 || total == 0.0 {
        return 0.0;
    }
    let shares = known.iter().map(|quality| quality / total).filter(|&share| share > 0.0);
    let entropy = -shares.map(|share| share * share.ln()).sum::<f64>() / (known.len() as f64).ln();
    (1.0 - entropy).max(0.0)
}

/// CRITIC (Diakoulaki and others, 1995): a column's spread, times its disagreement with the others.
/// For the correlations, a gap counts as the mean.
fn contrasts(qualities: &Array2<f64>) -> Vec<f64> {
    let (mut directions, mut spreads) = (qualities.clone(), Vec::new());
    for mut column in directions.columns_mut() {
        let mean = known(column.view()).mean().unwrap_or_default();
        let count = known(column.view()).len().max(1) as f64;
        column.mapv_inplace(|quality| if quality.is_nan() { 0.0 } else { quality - mean });
        let length = column.iter().map(|offset| offset * offset).sum::<f64>().sqrt();
        spreads.push(length / count.sqrt());
        column /= length.max(f64::MIN_POSITIVE);
    }
    // A column's correlations add up to its product with the sum of all the columns.
    let all = directions.sum_axis(Axis(1));
    let contrast = |(column, spread): (ArrayView1<f64>, &f64)| {
        spread * (spreads.len() as f64 - column.dot(&all)).max(0.0)
    };
    directions.columns().into_iter().zip(&spreads).map(contrast).collect()
}
