//! Columns as one byte a cell, which is all that a tree needs to find its splits.

use ndarray::ArrayView2;
use std::cell::OnceCell;

pub(super) const BINS: usize = 256;
/// Rows from which the levels are read, at even steps.
const LEVEL_ROWS: usize = 8192;

#[derive(Clone, Debug)]
pub struct Binned {
    /// For each column, the value that each bin stands for. A cell takes the nearest.
    levels: Vec<Vec<f32>>,
    /// Column after column.
    bins: Vec<u8>,
    by_row: OnceCell<Vec<u8>>,
    rows: usize,
}

/// The largest value that is nearer to `low` than to `high`.
fn between(low: f32, high: f32) -> f32 {
    low.midpoint(high).min(high.next_down())
}

#[inline(always)]
pub(super) fn count_up_to(bins: &[u8], bin: u8) -> usize {
    // Sums of bytes fill all sixteen lanes of a vector.
    let count = |part: &[u8]| part.iter().map(|&other| u8::from(other <= bin)).sum::<u8>();
    bins.chunks(240).map(|part| usize::from(count(part))).sum()
}

impl Binned {
    pub fn new(features: ArrayView2<f32>) -> Self {
        let mut binned = Self {
            levels: Vec::new(),
            bins: Vec::with_capacity(features.len()),
            by_row: OnceCell::new(),
            rows: features.nrows(),
        };
        for column in features.columns() {
            binned.add_column(&column.to_vec());
        }
        binned
    }

    #[inline(never)]
    fn add_column(&mut self, values: &[f32]) {
        let mut sorted: Vec<f32> =
            values.iter().copied().step_by(values.len().div_ceil(LEVEL_ROWS).max(1)).collect();
        // A rare value, such as the few ones of a yes/no column, may have missed the sample.
        sorted.extend(values.iter().fold([f32::MAX, f32::MIN], |[low, high], &value| {
            [if value < low { value } else { low }, if value > high { value } else { high }]
        }));
        sorted.sort_unstable_by(f32::total_cmp);
        let mut levels = sorted.clone();
        levels.dedup();
        if levels.len() > BINS {
            levels = (0..BINS).map(|bin| sorted[bin * (sorted.len() - 1) / (BINS - 1)]).collect();
            levels.dedup();
        }
        let mut cuts = [f32::INFINITY; BINS];
        cuts.iter_mut()
            .zip(levels.windows(2))
            .for_each(|(cut, pair)| *cut = between(pair[0], pair[1]));
        // Eight binary searches side by side, with no branch to mispredict.
        for values in values.chunks(8) {
            let values_at: [f32; 8] = std::array::from_fn(|at| values[at.min(values.len() - 1)]);
            let mut bins = [0_u8; 8];
            for bit in (0..8).rev() {
                for (bin, value) in bins.iter_mut().zip(values_at) {
                    *bin |= u8::from(cuts[usize::from(*bin | ((1 << bit) - 1))] < value) << bit;
                }
            }
            self.bins.extend(&bins[..values.len()]);
        }
        self.levels.push(levels);
    }

    pub(super) fn columns(&self) -> usize {
        self.levels.len()
    }

    pub(super) fn column(&self, column: usize) -> &[u8] {
        &self.bins[column * self.rows..][..self.rows]
    }

    /// Puts some rows' bins in `bins`, and gives the lowest and the highest unless they are the same.
    #[inline(always)]
    pub(super) fn gather(
        &self,
        column: usize,
        rows: &[u32],
        bins: &mut Vec<u8>,
    ) -> Option<(u8, u8)> {
        let all = self.column(column);
        bins.clear();
        bins.extend(rows.iter().map(|&row| all[row as usize]));
        let (low, high) =
            bins.iter().fold((u8::MAX, 0), |(low, high), &bin| (low.min(bin), high.max(bin)));
        (low < high).then_some((low, high))
    }

    /// Row after row, for work that reads every column of a row.
    pub(super) fn by_row(&self) -> &[u8] {
        self.by_row.get_or_init(|| {
            let mut by_row = vec![0; self.bins.len()];
            for column in 0..self.columns() {
                by_row[column..]
                    .iter_mut()
                    .step_by(self.columns())
                    .zip(self.column(column))
                    .for_each(|(target, &bin)| *target = bin);
            }
            by_row
        })
    }

    pub(super) fn levels(&self, column: usize) -> &[f32] {
        &self.levels[column]
    }

    /// A value halfway between two bins.
    pub(super) fn threshold(&self, column: usize, low: u8, high: u8) -> f32 {
        between(self.levels[column][usize::from(low)], self.levels[column][usize::from(high)])
    }
}
