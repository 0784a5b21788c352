//! A fitted tree.

use ndarray::{ArrayView2, ArrayViewMut2};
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
