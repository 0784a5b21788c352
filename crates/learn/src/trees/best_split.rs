//! CART's splits: the cut with the lowest Gini impurity, found from a histogram of each column.

use super::binning::{BINS, Binned};
use super::grow::{ColumnDraw, Split, Splitter, grow, is_pure, push_shares};
use super::tree::Tree;
use crate::{Class, Dataset, MOST_CLASSES};

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub depth: u32,
    /// By weight.
    pub smallest_leaf: f32,
}

impl Limits {
    pub const NONE: Self = Self { depth: u32::MAX, smallest_leaf: 0.0 };

    #[inline]
    fn allow(self, left: &[f32], totals: &[f32]) -> bool {
        let sum = |weights: &[f32]| weights.iter().sum::<f32>();
        self.smallest_leaf == 0.0 || sum(left).min(sum(totals) - sum(left)) >= self.smallest_leaf
    }
}

/// Grows a tree on `rows`, which are sorted by class and weigh `weights[row]` each.
pub(super) fn grow_cart(
    data: &Dataset,
    rows: Vec<u32>,
    weights: &[f32],
    columns: ColumnDraw,
    limits: Limits,
    gains: &mut [f32],
) -> Tree {
    // Two classes fit in registers, which doubles the speed.
    if data.classes <= 2 {
        grow(
            data.binned(),
            rows,
            &mut BestSplitter::<2>::new(data, weights, columns, limits),
            None,
            gains,
        )
    } else {
        grow(
            data.binned(),
            rows,
            &mut BestSplitter::<MOST_CLASSES>::new(data, weights, columns, limits),
            None,
            gains,
        )
    }
}

struct BestSplitter<'a, const WIDTH: usize> {
    binned: &'a Binned,
    labels: &'a [Class],
    classes: usize,
    weights: &'a [f32],
    columns: ColumnDraw,
    limits: Limits,
    node_weights: Vec<f32>,
    /// All zeros between columns.
    histogram: Box<[[f32; WIDTH]; BINS]>,
}

impl<'a, const WIDTH: usize> BestSplitter<'a, WIDTH> {
    fn new(data: &'a Dataset, weights: &'a [f32], columns: ColumnDraw, limits: Limits) -> Self {
        Self {
            binned: data.binned(),
            labels: &data.labels,
            classes: data.classes,
            weights,
            columns,
            limits,
            node_weights: Vec::new(),
            histogram: Box::new([[0.0; WIDTH]; BINS]),
        }
    }

    /// Where each class's run of `rows` ends, and its weight.
    fn weigh(&mut self, rows: &[u32]) -> ([usize; WIDTH], [f32; WIDTH]) {
        self.node_weights.clear();
        self.node_weights.extend(rows.iter().map(|&row| self.weights[row as usize]));
        let ends: [usize; WIDTH] = std::array::from_fn(|class| {
            rows.partition_point(|&row| usize::from(self.labels[row as usize]) <= class)
        });
        let start = |class: usize| class.checked_sub(1).map_or(0, |before| ends[before]);
        (
            ends,
            std::array::from_fn(|class| {
                ndarray::aview1(&self.node_weights[start(class)..ends[class]]).sum()
            }),
        )
    }
}

#[inline(always)]
fn purity<const WIDTH: usize>(weights: [f32; WIDTH]) -> f32 {
    weights.iter().map(|weight| weight * weight).sum::<f32>()
        / (weights.iter().map(|weight| weight.abs()).sum::<f32>() + 1e-20)
}

impl<const WIDTH: usize> Splitter for BestSplitter<'_, WIDTH> {
    /// The depth.
    type Memo = u32;

    fn root(&mut self, _: &[u32]) -> u32 {
        0
    }

    fn children(&mut self, depth: u32, _: &[u32], _: &[u32]) -> [u32; 2] {
        [depth + 1; 2]
    }

    #[inline(never)]
    fn find(&mut self, rows: &[u32], &depth: &u32) -> Option<Split> {
        if depth >= self.limits.depth || is_pure(rows, self.labels) {
            return None;
        }
        let (ends, totals) = self.weigh(rows);
        self.columns.best(|column, _| {
            let bins = self.binned.column(column);
            let (mut is_occupied, mut start) = ([0_u8; BINS], 0);
            for (class, end) in ends.into_iter().enumerate() {
                for (&row, weight) in rows[start..end].iter().zip(&self.node_weights[start..end]) {
                    let bin = usize::from(bins[row as usize]);
                    self.histogram[bin][class] += weight;
                    is_occupied[bin] = u8::MAX;
                }
                start = end;
            }
            // Small nodes fill few bins, and only those are visited.
            let (mut left, mut previous, mut best) = ([0.0; WIDTH], None, None::<Split>);
            for (block, flags) in is_occupied.as_chunks::<16>().0.iter().enumerate() {
                let mut mask = wide::u8x16::from_array(*flags).to_bitmask();
                while mask != 0 {
                    let next = (block * 16 + mask.trailing_zeros() as usize) as u8;
                    mask &= mask - 1;
                    if let Some(bin) = previous.replace(next) {
                        let gain = purity(left)
                            + purity::<WIDTH>(std::array::from_fn(|class| {
                                totals[class] - left[class]
                            }));
                        best = if best.is_none_or(|best| gain > best.gain)
                            && self.limits.allow(&left, &totals)
                        {
                            Some(Split { column, bin, next, gain })
                        } else {
                            best
                        };
                    }
                    let weights =
                        std::mem::replace(&mut self.histogram[usize::from(next)], [0.0; WIDTH]);
                    left = std::array::from_fn(|class| left[class] + weights[class]);
                }
            }
            best.map(|split| Some(Split { gain: split.gain - purity(totals), ..split }))
        })
    }

    fn push_leaf(&mut self, rows: &[u32], _: u32, values: &mut Vec<f32>) {
        push_shares(self.weigh(rows).1.into_iter().take(self.classes), values);
    }
}
