//! Fitted trees, and scoring with them.

use crate::Dataset;
use crate::lanes::{LANES, Lanes, load_row, zeros};
use crate::link::{softmax_rows, two_classes};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis};
use serde::{Deserialize, Serialize};

/// Rows that walk down together, so that their memory reads overlap.
const WALKERS: usize = 8;
/// Rows that stay in cache while every tree passes over them.
const BLOCK: usize = 2048;

/// The column, the threshold and the left child, which the right child follows.
///
/// A leaf sends every row to itself: its threshold is infinite and its left child is its own
/// number, so a walk needs no branch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Node(pub u16, pub f32, pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    /// For each node, where a leaf's outputs begin in `values`.
    pub value_starts: Vec<u32>,
    pub values: Vec<f32>,
}

impl Tree {
    /// Adds each row's leaf to that row of `sums`. Both tables are in row-major order.
    #[inline(never)]
    pub fn add_predictions(&self, features: ArrayView2<f32>, mut sums: ArrayViewMut2<f32>) {
        let (columns, outputs) = (features.ncols(), sums.ncols());
        let (Some(features), Some(sums)) = (features.as_slice(), sums.as_slice_mut()) else {
            unreachable!("the forest passes row-major tables");
        };
        for (rows, sums) in
            features.chunks(WALKERS * columns).zip(sums.chunks_mut(WALKERS * outputs))
        {
            let starts: [usize; WALKERS] =
                std::array::from_fn(|walker| (walker * columns).min(rows.len() - columns));
            let mut places = [0_u32; WALKERS];
            loop {
                let mut moved = 0;
                for (place, start) in places.iter_mut().zip(starts) {
                    let Node(column, threshold, left) = self.nodes[*place as usize];
                    let next = left + u32::from(rows[start + usize::from(column)] > threshold);
                    moved |= next ^ *place;
                    *place = next;
                }
                if moved == 0 {
                    break;
                }
            }
            for (sums, place) in sums.chunks_exact_mut(outputs).zip(places) {
                let values = &self.values[self.value_starts[place as usize] as usize..];
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
            }
        }
    }
}

impl Tree {
    /// For a tree of few leaves with one value each, as in boosting. Every node is worked out for a
    /// whole tile of rows, from the leaves up, which costs less than a walk for each row.
    #[inline(never)]
    fn add_values(&self, tiles: &[Lanes], sums: &mut [Lanes], values: &mut Vec<Lanes>) {
        let leaf =
            |start: &u32| Lanes::splat(self.values.get(*start as usize).copied().unwrap_or(0.0));
        values.clear();
        values.extend(self.value_starts.iter().map(leaf));
        let splits: Vec<_> = self
            .nodes
            .iter()
            .enumerate()
            .rev()
            .filter(|(at, node)| node.2 as usize != *at)
            .collect();
        for (tile, sum) in tiles.chunks_exact(tiles.len() / sums.len()).zip(sums) {
            for &(at, &Node(column, threshold, left)) in &splits {
                let goes_right = tile[usize::from(column)].simd_gt(Lanes::splat(threshold));
                values[at] = goes_right.select(values[left as usize + 1], values[left as usize]);
            }
            *sum += values[0];
        }
    }
}

/// How the sum of the trees' leaves becomes probabilities.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Link {
    Mean,
    Softmax,
    /// One value a leaf, added to `start`, for the second of two classes.
    LogOdds {
        start: f32,
    },
}

/// Any fitted ensemble of trees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forest {
    pub(super) trees: Vec<Tree>,
    classes: usize,
    link: Link,
    /// How much each column's splits lowered the impurity or the loss.
    pub gains: Vec<f32>,
}

impl Forest {
    pub(super) fn new(data: &Dataset, link: Link) -> Self {
        Self {
            trees: Vec::new(),
            classes: data.classes,
            link,
            gains: vec![0.0; data.features.ncols()],
        }
    }

    pub fn predict(&self, features: ArrayView2<f32>) -> Array2<f32> {
        let features = features.as_standard_layout();
        let blocks = features.axis_chunks_iter(Axis(0), BLOCK);
        if let Link::LogOdds { start } = self.link {
            let sums = blocks.flat_map(|block| self.sums_of_values(block)).take(features.nrows());
            return two_classes(sums.map(|sum| start + sum));
        }
        let mut sums = Array2::zeros((features.nrows(), self.classes));
        for (block, mut sums) in blocks.zip(sums.axis_chunks_iter_mut(Axis(0), BLOCK)) {
            self.trees.iter().for_each(|tree| tree.add_predictions(block, sums.view_mut()));
        }
        if self.link == Link::Mean { sums / self.trees.len() as f32 } else { softmax_rows(sums) }
    }

    /// One for each row, and then any lanes that are left over.
    fn sums_of_values(&self, block: ArrayView2<f32>) -> Vec<f32> {
        let (mut sums, mut values) = (zeros(block.nrows().div_ceil(LANES)), Vec::new());
        let mut tiles = zeros(sums.len() * block.ncols());
        for row in 0..block.nrows() {
            load_row(&mut tiles[row / LANES * block.ncols()..], row, &block, row);
        }
        self.trees.iter().for_each(|tree| tree.add_values(&tiles, &mut sums, &mut values));
        sums.iter().flat_map(|sum| sum.to_array()).collect()
    }
}
