//! Proportional-odds regression (McCullagh 1980): one score for each row, and a cut between each
//! class and the next. Sharing the score lets a rare class learn from all the others.

use super::newton::{Convex, Penalty, minimize, weighted_gram};
use crate::Examples;
use crate::link::sigmoid;
use ndarray::{Array1, Array2, ArrayView2, Axis, s};
use serde::{Deserialize, Serialize};

/// A weak pull on the cuts, which keeps them finite beside a class that has no rows.
const CUT_PRECISION: f64 = 0.01;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrdinalRegression {
    weights: Array1<f32>,
    /// The cut above each class. An absent class has no width.
    cuts: Vec<f32>,
}

impl OrdinalRegression {
    /// `penalty` is the strength of the L2 penalty, as scikit-learn's `1/C`.
    pub fn fit(examples: Examples, penalty: f64) -> Self {
        let counts = examples.class_counts();
        let columns = examples.features.ncols();
        // Only classes that have rows take part, renumbered from 0.
        let rank_of = |class: usize| counts[..class].iter().filter(|&&count| count > 0).count();
        let cuts = rank_of(counts.len()).saturating_sub(1);
        let mut below = 0;
        let start = counts.iter().filter(|&&count| count > 0).take(cuts).map(|&count| {
            below += count;
            (below as f64 / (examples.labels.len() - below) as f64).ln()
        });
        let center: Array1<f64> = std::iter::repeat_n(0.0, columns).chain(start).collect();
        let precision =
            Array1::from_shape_fn(
                center.len(),
                |at| if at < columns { penalty } else { CUT_PRECISION },
            );
        let ranks = examples.labels.iter().map(|&label| rank_of(usize::from(label))).collect();
        let fitted = minimize(
            &Likelihood { features: examples.features, ranks },
            &Penalty { center, precision, lasso: None },
        )
        .mapv(|value| value as f32);
        let cut_above = |class: usize| match rank_of(class + 1) {
            0 => f32::MIN,
            rank if rank > cuts => f32::MAX,
            rank => fitted[columns + rank - 1],
        };
        Self {
            weights: fitted.slice(s![..columns]).to_owned(),
            cuts: (0..counts.len()).map(cut_above).collect(),
        }
    }

    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let mut probabilities = Array2::zeros((features.nrows(), self.cuts.len()));
        for (row, score) in probabilities.outer_iter_mut().zip(features.dot(&self.weights)) {
            let mut below = 0.0;
            for (probability, &cut) in row.into_iter().zip(&self.cuts) {
                let up_to = sigmoid(f64::from(cut) - f64::from(score));
                *probability = (up_to - below) as f32;
                below = up_to;
            }
        }
        probabilities
    }
}

pub(super) struct Likelihood<'a> {
    pub features: ArrayView2<'a, f32>,
    pub ranks: Vec<usize>,
}

impl Likelihood<'_> {
    /// For each row, the probabilities of falling below its class's lower and upper cuts.
    fn bounds(&self, parameters: &Array1<f64>) -> Vec<(f64, f64)> {
        let (weights, cuts) = parameters.view().split_at(Axis(0), self.features.ncols());
        let scores = self.features.dot(&weights.mapv(|weight| weight as f32));
        let bounds = self.ranks.iter().zip(scores).map(|(&rank, score)| {
            let below = |cut: &f64| sigmoid(cut - f64::from(score));
            (
                rank.checked_sub(1).map_or(0.0, |lower| below(&cuts[lower])),
                cuts.get(rank).map_or(1.0, below),
            )
        });
        bounds.collect()
    }
}

impl Convex for Likelihood<'_> {
    #[inline(never)]
    fn loss(&self, parameters: &Array1<f64>) -> f64 {
        self.bounds(parameters)
            .into_iter()
            .map(|(lower, upper)| -(upper - lower).max(0.0).ln())
            .sum()
    }

    #[inline(never)]
    fn derivatives(&self, parameters: &Array1<f64>) -> (Array1<f64>, Array2<f64>) {
        let (rows, columns) = self.features.dim();
        let cuts = parameters.len() - columns;
        let mut gradient = Array1::zeros(parameters.len());
        let mut hessian = Array2::zeros((parameters.len(), parameters.len()));
        // Per row: the first and second derivatives by its score, and the mixed ones with each cut.
        let mut slopes = Array1::<f32>::zeros(rows);
        let mut curvatures = vec![0.0; rows];
        let mut mixed = Array2::<f32>::zeros((rows, cuts));
        for (row, (&rank, (lower, upper))) in
            self.ranks.iter().zip(self.bounds(parameters)).enumerate()
        {
            let likelihood = (upper - lower).max(1e-12);
            let (lower_density, upper_density) = (lower * (1.0 - lower), upper * (1.0 - upper));
            let (by_lower, by_upper) = (lower_density / likelihood, -upper_density / likelihood);
            slopes[row] = (1.0 - lower - upper) as f32;
            curvatures[row] = (lower_density + upper_density) as f32;
            let sides = [
                (rank.checked_sub(1), by_lower, lower, lower_density),
                ((rank < cuts).then_some(rank), by_upper, upper, upper_density),
            ];
            for (cut, slope, share, density) in sides {
                let Some(cut) = cut else { continue };
                gradient[columns + cut] += slope;
                hessian[[columns + cut, columns + cut]] += slope * (slope + 1.0 - 2.0 * share);
                mixed[[row, cut]] = -density as f32;
            }
            if (1..cuts).contains(&rank) {
                hessian[[columns + rank, columns + rank - 1]] += by_lower * by_upper;
                hessian[[columns + rank - 1, columns + rank]] += by_lower * by_upper;
            }
        }
        gradient
            .slice_mut(s![..columns])
            .assign(&slopes.insert_axis(Axis(0)).dot(&self.features).row(0).mapv(f64::from));
        let cross = mixed.t().dot(&self.features).mapv(f64::from);
        hessian.slice_mut(s![columns.., ..columns]).assign(&cross);
        hessian.slice_mut(s![..columns, columns..]).assign(&cross.t());
        hessian
            .slice_mut(s![..columns, ..columns])
            .assign(&weighted_gram(self.features, &curvatures));
        (gradient, hessian)
    }
}
