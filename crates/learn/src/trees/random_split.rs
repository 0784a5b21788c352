//! The splits of extremely randomised trees (Geurts, Ernst and Wehenkel, 2006), for ordered
//! classes: the best of a few random cuts, by the Gini impurity of "this class or a lower one".

use super::binning::Binned;
use super::grow::{Split, Splitter};
use crate::Class;
use crate::random::Random;
use rand::RngExt;

/// Needs its rows sorted by class, so that counting a class is counting within one run of bytes.
pub(super) struct RandomSplitter<'a> {
    pub binned: &'a Binned,
    pub labels: &'a [Class],
    pub class_weights: &'a [f32],
    pub smallest_leaf: usize,
    pub columns_tried: usize,
    pub random: Random,
    pub scratch: Scratch,
}

#[derive(Default)]
pub(super) struct Scratch {
    columns: Vec<usize>,
    bins: Vec<u8>,
    counts: Vec<usize>,
    left_counts: Vec<usize>,
}

impl RandomSplitter<'_> {
    fn count_classes(&mut self, mut rows: &[u32]) {
        self.scratch.counts.clear();
        for class in 0..self.class_weights.len() {
            let count =
                rows.partition_point(|&row| usize::from(self.labels[row as usize]) <= class);
            self.scratch.counts.push(count);
            rows = &rows[count..];
        }
    }

    /// Draws a cut in `column` and scores it. `None` if the column is constant in these rows.
    fn try_column(&mut self, rows: &[u32], column: usize) -> Option<(f32, Split)> {
        let Scratch { bins, counts, left_counts, .. } = &mut self.scratch;
        let all_bins = self.binned.column(column);
        bins.clear();
        bins.extend(rows.iter().map(|&row| all_bins[row as usize]));
        let (low, high) =
            bins.iter().fold((u8::MAX, 0), |(low, high), &bin| (low.min(bin), high.max(bin)));
        if low == high {
            return None;
        }
        let bin = self.random.random_range(low..high);
        left_counts.clear();
        let mut rest = bins.as_slice();
        for &count in counts.iter() {
            let (run, after) = rest.split_at(count);
            left_counts
                .push(run.iter().map(|&other| u32::from(other <= bin)).sum::<u32>() as usize);
            rest = after;
        }
        let left: usize = left_counts.iter().sum();
        let score = if left.min(rows.len() - left) < self.smallest_leaf {
            f32::NEG_INFINITY
        } else {
            let right_counts = counts.iter().zip(left_counts.iter()).map(|(all, left)| all - left);
            purity(left_counts.iter().copied(), self.class_weights)
                + purity(right_counts, self.class_weights)
        };
        Some((score, Split { column, bin }))
    }
}

fn purity(counts: impl Iterator<Item = usize>, class_weights: &[f32]) -> f32 {
    let (mut up_to, mut squares) = (0.0, 0.0);
    for (count, weight) in counts.zip(class_weights) {
        up_to += count as f32 * weight;
        squares += up_to * up_to;
    }
    squares / up_to
}

impl Splitter for RandomSplitter<'_> {
    fn find(&mut self, rows: &[u32]) -> Option<Split> {
        let class_of = |row: Option<&u32>| row.map(|&row| self.labels[row as usize]);
        if rows.len() < 2 * self.smallest_leaf || class_of(rows.first()) == class_of(rows.last()) {
            return None;
        }
        self.count_classes(rows);
        let columns = self.binned.columns();
        if self.scratch.columns.is_empty() {
            self.scratch.columns.extend(0..columns);
        }
        let (mut best_score, mut best, mut tried) = (f32::NEG_INFINITY, None, 0);
        for drawn in 0..columns {
            self.scratch.columns.swap(drawn, self.random.random_range(drawn..columns));
            let Some((score, split)) = self.try_column(rows, self.scratch.columns[drawn]) else {
                continue;
            };
            if score > best_score {
                (best_score, best) = (score, Some(split));
            }
            tried += 1;
            if tried == self.columns_tried {
                break;
            }
        }
        best
    }

    fn push_leaf(&mut self, rows: &[u32], values: &mut Vec<f32>) {
        self.count_classes(rows);
        let weights = self
            .scratch
            .counts
            .iter()
            .zip(self.class_weights)
            .map(|(&count, weight)| count as f32 * weight);
        let total: f32 = weights.clone().sum();
        values.extend(weights.map(|weight| weight / total));
    }
}
