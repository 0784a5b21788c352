//! Lets a linear model bend: each column becomes cubic B-splines over its ranks.

use crate::preprocess::{Scaler, Scaling};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

/// Pieces between five knots.
const PIECES: usize = 4;
const SPLINES: usize = PIECES + 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splines {
    ranks: Scaler,
    /// A column of two values has nothing to bend, and stays one column.
    is_bent: Vec<bool>,
}

impl Splines {
    pub fn fit(features: ArrayView2<f32>) -> Self {
        let is_bent = features.columns().into_iter().map(|column| {
            let mut others = column.iter().filter(|&&value| value != column[0]);
            others.next().is_some_and(|second| others.any(|value| value != second))
        });
        Self { is_bent: is_bent.collect(), ranks: Scaler::fit(features, Scaling::Rank) }
    }

    #[inline(never)]
    pub fn expand(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let width = self.is_bent.iter().map(|&is_bent| if is_bent { SPLINES } else { 1 }).sum();
        let mut expanded = Array2::zeros((features.nrows(), width));
        for (ranks, mut row) in
            self.ranks.apply(features.to_owned()).outer_iter().zip(expanded.outer_iter_mut())
        {
            let mut start = 0;
            for (&rank, &is_bent) in ranks.iter().zip(&self.is_bent) {
                if is_bent {
                    let piece = ((rank * PIECES as f32) as usize).min(PIECES - 1);
                    let (t, u) = (
                        rank * PIECES as f32 - piece as f32,
                        (piece + 1) as f32 - rank * PIECES as f32,
                    );
                    let weights = [
                        u * u * u,
                        3.0 * t * t * (t - 2.0) + 4.0,
                        3.0 * u * u * (u - 2.0) + 4.0,
                        t * t * t,
                    ];
                    (start + piece..)
                        .zip(weights)
                        .for_each(|(column, weight)| row[column] = weight / 6.0);
                } else {
                    row[start] = rank;
                }
                start += if is_bent { SPLINES } else { 1 };
            }
        }
        expanded
    }
}
