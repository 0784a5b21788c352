//! Histories of different lengths, as runs of rows in one table.

use ndarray::ArrayView2;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Sequences<'a> {
    /// One row per step, each sequence's rows together and in order.
    pub steps: ArrayView2<'a, f32>,
    /// Each sequence's rows. None is empty.
    pub spans: &'a [Range<u32>],
}

impl Sequences<'_> {
    pub(super) fn longest(&self) -> usize {
        self.spans.iter().map(|span| span.len()).max().unwrap_or(0)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().flat_map(|span| span.start as usize..span.end as usize)
    }

    /// The mean squared error of guessing each column's mean: what an autoencoder has to beat.
    pub fn variance(&self) -> f32 {
        let mut sums = vec![(0.0, 0.0); self.steps.ncols()];
        for row in self.rows() {
            for ((sum, squares), &value) in sums.iter_mut().zip(self.steps.row(row)) {
                *sum += f64::from(value);
                *squares += f64::from(value) * f64::from(value);
            }
        }
        let count = self.rows().count() as f64;
        let total: f64 =
            sums.iter().map(|(sum, squares)| squares / count - (sum / count).powi(2)).sum();
        (total / sums.len() as f64) as f32
    }
}
