//! The splits of extremely randomised trees (Geurts, Ernst and Wehenkel, 2006): the best of a few
//! random cuts, by Gini impurity.

use super::binning::{Binned, count_up_to};
use super::grow::{ColumnDraw, Split, Splitter, is_pure, push_shares};
use crate::{Class, MOST_CLASSES};
use rand::RngExt;

/// Needs its rows sorted by class, so that counting a class is counting within one run of bytes.
pub(super) struct RandomSplitter<'a> {
    pub binned: &'a Binned,
    pub labels: &'a [Class],
    pub class_weights: &'a [f32],
    pub smallest_leaf: usize,
    /// Measures the impurity of "this class or a lower one", so that near misses cost less.
    pub is_ordered: bool,
    pub columns: ColumnDraw,
    pub bins: Vec<u8>,
}

impl RandomSplitter<'_> {
    fn count_classes(&self, mut rows: &[u32]) -> [usize; MOST_CLASSES] {
        let mut counts = [0; MOST_CLASSES];
        if let Some(&row) = rows.first().filter(|_| is_pure(rows, self.labels)) {
            counts[usize::from(self.labels[row as usize])] = rows.len();
            return counts;
        }
        for (class, count) in counts.iter_mut().enumerate().take(self.class_weights.len()) {
            *count = rows.partition_point(|&row| usize::from(self.labels[row as usize]) <= class);
            rows = &rows[*count..];
        }
        counts
    }
}

#[inline]
fn purity(counts: impl Iterator<Item = usize>, class_weights: &[f32], is_ordered: bool) -> f32 {
    let (mut up_to, mut squares) = (0.0, 0.0);
    for (count, weight) in counts.zip(class_weights) {
        let own = count as f32 * weight;
        up_to += own;
        squares += if is_ordered { up_to * up_to } else { own * own };
    }
    squares / up_to
}

impl Splitter for RandomSplitter<'_> {
    type Memo = ();

    fn root(&mut self, _: &[u32]) {}

    fn children(&mut self, (): (), _: &[u32], _: &[u32]) -> [(); 2] {
        [(); 2]
    }

    #[inline(never)]
    fn find(&mut self, rows: &[u32], (): &()) -> Option<Split> {
        if rows.len() < 2 * self.smallest_leaf || is_pure(rows, self.labels) {
            return None;
        }
        let counts = &self.count_classes(rows)[..self.class_weights.len()];
        let before = purity(counts.iter().copied(), self.class_weights, self.is_ordered);
        self.columns.best(|column, random| {
            let (low, high) = self.binned.gather(column, rows, &mut self.bins)?;
            // The cut is even over the column's values, not over its bins.
            let levels = &self.binned.levels(column)[usize::from(low)..=usize::from(high)];
            let cut = levels[0] + random.random::<f32>() * (levels[levels.len() - 1] - levels[0]);
            let bin =
                low + levels[1..levels.len() - 1].partition_point(|&level| level <= cut) as u8;

            let (mut left_counts, mut rest) = ([0; MOST_CLASSES], self.bins.as_slice());
            for (left, &count) in left_counts.iter_mut().zip(counts) {
                let (run, after) = rest.split_at(count);
                *left = count_up_to(run, bin);
                rest = after;
            }
            let left: usize = left_counts[..counts.len()].iter().sum();
            let right_counts = counts.iter().zip(left_counts).map(|(all, left)| all - left);
            let gain = purity(left_counts.into_iter(), self.class_weights, self.is_ordered)
                + purity(right_counts, self.class_weights, self.is_ordered)
                - before;
            Some((left.min(rows.len() - left) >= self.smallest_leaf).then_some(Split {
                column,
                bin,
                next: bin + 1,
                gain,
            }))
        })
    }

    fn push_leaf(&mut self, rows: &[u32], (): (), values: &mut Vec<f32>) {
        push_shares(
            self.count_classes(rows)
                .iter()
                .zip(self.class_weights)
                .map(|(&count, weight)| count as f32 * weight),
            values,
        );
    }
}
