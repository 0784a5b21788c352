//! Fitted trees, and scoring with them.

use crate::Dataset;
use crate::link::{softmax_rows, two_classes};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis};
use serde::{Deserialize, Serialize};

/// Rows that walk down together, so that their memory reads overlap.
const WALKERS: usize = 8;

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
        // Rows that stay in cache while every tree passes over them.
        const BLOCK: usize = 2048;
        let features = features.as_standard_layout();
        let outputs = if matches!(self.link, Link::LogOdds { .. }) { 1 } else { self.classes };
        let mut sums = Array2::zeros((features.nrows(), outputs));
        for (block, mut sums) in
            features.axis_chunks_iter(Axis(0), BLOCK).zip(sums.axis_chunks_iter_mut(Axis(0), BLOCK))
        {
            self.trees.iter().for_each(|tree| tree.add_predictions(block, sums.view_mut()));
        }
        match self.link {
            Link::Mean => sums / self.trees.len() as f32,
            Link::Softmax => softmax_rows(sums),
            Link::LogOdds { start } => two_classes(sums.into_iter().map(|sum| start + sum)),
        }
    }
}
