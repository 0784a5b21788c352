//! Gradient boosting's splits, as in LightGBM: histograms of all columns at once, built for the
//! smaller child and subtracted for the larger.

use super::binning::{BINS, Binned};
use super::boosting::BoostingSettings;
use super::grow::{Split, Splitter};
use crate::random::Random;
use rand::RngExt;
use wide::f32x4;

const LEAST_HESSIAN: f32 = 1e-3;

/// For each column and bin: the sums of the gradient and the Hessian, and the count of rows.
type Histogram = Vec<[f32x4; BINS]>;

pub(super) struct GradientSplitter<'a> {
    pub binned: &'a Binned,
    pub settings: BoostingSettings,
    /// Each row's gradient, Hessian and a 1.
    pub derivatives: Vec<f32x4>,
    /// Each row's log-odds so far. A leaf adds its value here.
    pub scores: Vec<f32>,
    pub random: Random,
    pub spare: Vec<Histogram>,
}

impl GradientSplitter<'_> {
    #[inline(never)]
    fn histogram_of(&mut self, rows: &[u32]) -> Histogram {
        let columns = self.binned.columns();
        let mut histogram = self.spare.pop().unwrap_or_else(|| vec![[f32x4::ZERO; BINS]; columns]);
        histogram.as_flattened_mut().fill(f32x4::ZERO);
        let by_row = self.binned.by_row();
        for &row in rows {
            let derivatives = self.derivatives[row as usize];
            for (column, &bin) in
                histogram.iter_mut().zip(&by_row[row as usize * columns..][..columns])
            {
                column[usize::from(bin)] += derivatives;
            }
        }
        histogram
    }

    /// What a leaf with these sums takes off the loss, if such a leaf is allowed.
    #[inline(always)]
    fn worth(&self, sums: f32x4) -> Option<f32> {
        let [gradient, hessian, count, _] = sums.to_array();
        (count >= self.settings.smallest_leaf as f32 && hessian >= LEAST_HESSIAN)
            .then(|| gradient * gradient / (hessian + self.settings.penalty))
    }

    fn best_cut(&mut self, column: usize, bins: &[f32x4; BINS], total: f32x4) -> Option<Split> {
        let is_occupied = |sums: &f32x4| sums.as_array()[2] > 0.0;
        let (first, last) =
            (bins.iter().position(is_occupied)?, bins.iter().rposition(is_occupied)?);
        let cuts = if self.settings.has_random_cuts && first < last {
            let cut = self.random.random_range(first..last);
            cut..cut + 1
        } else {
            first..last
        };
        let mut left: f32x4 =
            bins[first..cuts.start].iter().fold(f32x4::ZERO, |sum, &sums| sum + sums);
        let (mut best_gain, mut best_bin) = (f32::MIN, None);
        for bin in cuts {
            left += bins[bin];
            if let (Some(left), Some(right)) = (self.worth(left), self.worth(total - left))
                && left + right > best_gain
            {
                (best_gain, best_bin) = (left + right, Some(bin as u8));
            }
        }
        best_bin.map(|bin| Split { column, bin, next: bin + 1, gain: best_gain })
    }
}

fn total_of(histogram: &Histogram) -> f32x4 {
    histogram[0].iter().fold(f32x4::ZERO, |sum, &sums| sum + sums)
}

impl Splitter for GradientSplitter<'_> {
    type Memo = Histogram;

    fn root(&mut self, rows: &[u32]) -> Histogram {
        self.histogram_of(rows)
    }

    fn children(&mut self, mut larger: Histogram, left: &[u32], right: &[u32]) -> [Histogram; 2] {
        let smaller = self.histogram_of(if left.len() < right.len() { left } else { right });
        larger
            .as_flattened_mut()
            .iter_mut()
            .zip(smaller.as_flattened())
            .for_each(|(sums, &part)| *sums -= part);
        if left.len() < right.len() { [smaller, larger] } else { [larger, smaller] }
    }

    #[inline(never)]
    fn find(&mut self, rows: &[u32], histogram: &Histogram) -> Option<Split> {
        let total = total_of(histogram);
        let before = self.worth(total).filter(|_| rows.len() >= 2 * self.settings.smallest_leaf)?;
        let splits = histogram
            .iter()
            .enumerate()
            .filter_map(|(column, bins)| self.best_cut(column, bins, total));
        let best =
            splits.reduce(|best, split| if split.gain > best.gain { split } else { best })?;
        (best.gain > before).then_some(Split { gain: best.gain - before, ..best })
    }

    fn push_leaf(&mut self, rows: &[u32], histogram: Histogram, values: &mut Vec<f32>) {
        let [gradient, hessian, ..] = total_of(&histogram).to_array();
        let value =
            -self.settings.rate * gradient / (hessian.max(LEAST_HESSIAN) + self.settings.penalty);
        rows.iter().for_each(|&row| self.scores[row as usize] += value);
        values.push(value);
        self.spare.push(histogram);
    }
}
