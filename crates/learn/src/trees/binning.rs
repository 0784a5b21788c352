//! Columns as one byte a cell, which is all that a tree needs to find its splits.

use ndarray::ArrayView2;

const MOST_CUTS: usize = 255;
/// Rows from which the cuts are read, at even steps.
const CUT_ROWS: usize = 4096;

pub(super) struct Binned {
    /// For each column, the largest value of each bin but the last.
    cuts: Vec<Vec<f32>>,
    /// Column after column.
    bins: Vec<u8>,
    rows: usize,
}

impl Binned {
    pub fn new(features: ArrayView2<f32>) -> Self {
        let rows = features.nrows();
        let mut binned = Self { cuts: Vec::new(), bins: Vec::with_capacity(features.len()), rows };
        for column in features.columns() {
            binned.add_column(&column.to_vec());
        }
        binned
    }

    #[inline(never)]
    fn add_column(&mut self, values: &[f32]) {
        let mut sorted: Vec<f32> =
            values.iter().copied().step_by(values.len().div_ceil(CUT_ROWS).max(1)).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let mut distinct = sorted.clone();
        distinct.dedup();
        // A rare value, such as the few ones of a yes/no column, may have missed the sample.
        let extremes = values
            .iter()
            .fold([f32::MAX, f32::MIN], |[low, high], &value| [low.min(value), high.max(value)]);
        if distinct.len() > MOST_CUTS - 1 {
            distinct = (1..MOST_CUTS).map(|cut| sorted[cut * sorted.len() / MOST_CUTS]).collect();
        }
        distinct.extend(extremes);
        distinct.sort_unstable_by(f32::total_cmp);
        distinct.dedup();
        let cuts: Vec<f32> = distinct
            .windows(2)
            .map(|pair| pair[0].midpoint(pair[1]).min(pair[1].next_down()))
            .collect();
        self.bins
            .extend(values.iter().map(|&value| cuts.partition_point(|&cut| cut < value) as u8));
        self.cuts.push(cuts);
    }

    pub fn columns(&self) -> usize {
        self.cuts.len()
    }

    pub fn column(&self, column: usize) -> &[u8] {
        &self.bins[column * self.rows..][..self.rows]
    }

    /// The largest value that falls in `bin` or a lower one.
    pub fn threshold(&self, column: usize, bin: u8) -> f32 {
        self.cuts[column][usize::from(bin)]
    }
}
