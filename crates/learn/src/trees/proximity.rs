//! A forest used as a way to find neighbours (Lin and Jeon, 2006).
//!
//! Its trees are split to tell apart many outputs at once, and its leaves keep their rows. A new
//! row then gives each old one a weight, and any mean under those weights is the forest's answer.

use super::binning::Binned;
use super::grow::{ColumnDraw, grow};
use super::output_split::{OutputSplitter, Outputs};
use super::tree::{Node, Tree};
use crate::random::{part_seed, sample_sorted, seeded};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::ops::Range;

const MOST_ROWS: usize = 10_000;
const MOST_TRIED: usize = 32;

/// Rows with no gaps, each with the outputs that are not zero for it.
#[derive(Serialize, Deserialize)]
pub struct Outcomes {
    #[serde(with = "crate::as_bytes")]
    features: Array2<f32>,
    outputs: Vec<Vec<(u32, f32)>>,
    #[serde(skip)]
    binned: OnceCell<Binned>,
}

impl Outcomes {
    pub fn new(features: Array2<f32>, outputs: Vec<Vec<(u32, f32)>>) -> Self {
        Self { features, outputs, binned: OnceCell::new() }
    }

    /// Grows the trees with these numbers.
    pub fn grow(&self, trees: Range<usize>, seed: u64) -> Proximity {
        let binned = self.binned.get_or_init(|| Binned::new(self.features.view()));
        let (rows, columns) = self.features.dim();
        let outputs = &Outputs::new(&self.outputs);
        let mut forest = Proximity { trees: Vec::new(), gains: vec![0.0; columns] };
        for number in trees {
            let seed = part_seed(seed, number);
            let tried = (columns / 3).clamp(columns.min(4), MOST_TRIED);
            let mut splitter = OutputSplitter {
                binned,
                outputs,
                columns: ColumnDraw::new(columns, tried, seeded(part_seed(seed, 0))),
                smallest_leaf: (3 + rows / 1500).min(7),
                sums: outputs.zeros(),
                bins: Vec::new(),
                agreement: Vec::new(),
                side: Vec::new(),
                members: Vec::new(),
            };
            let drawn = sample_sorted(rows, MOST_ROWS, seed).into_iter().map(|row| row as u32);
            let tree = grow(binned, drawn.collect(), &mut splitter, None, &mut forest.gains);
            forest.trees.push(MemberTree::new(tree, splitter.members));
        }
        forest
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct MemberTree {
    nodes: Vec<Node>,
    /// For each node, where its rows begin in `members`, and how many it has.
    spans: Vec<(u32, u32)>,
    members: Vec<u32>,
}

impl MemberTree {
    fn new(tree: Tree, members: Vec<u32>) -> Self {
        let mut spans = vec![(0, 0); tree.nodes.len()];
        for (node, &Node(_, _, left)) in tree.nodes.iter().enumerate().rev() {
            let (left, ends) = (left as usize, &tree.values[tree.value_starts[node] as usize..]);
            spans[node] = if left == node {
                (ends[0] as u32, (ends[1] - ends[0]) as u32)
            } else {
                (spans[left].0, spans[left].1 + spans[left + 1].1)
            };
        }
        Self { nodes: tree.nodes, spans, members }
    }

    #[inline(never)]
    fn add_weights(&self, row: &[f32], open: &mut Vec<(usize, f32)>, weights: &mut [f32]) {
        while let Some((node, share)) = open.pop() {
            let Node(column, threshold, left) = self.nodes[node];
            let (left, (start, count)) = (left as usize, self.spans[node]);
            if left == node {
                for &member in &self.members[start as usize..][..count as usize] {
                    weights[member as usize] += share / count as f32;
                }
            } else if row[usize::from(column)].is_nan() {
                let part =
                    |child: usize| (child, share * self.spans[child].1 as f32 / count as f32);
                open.extend([part(left), part(left + 1)]);
            } else {
                open.push((left + usize::from(row[usize::from(column)] > threshold), share));
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Proximity {
    trees: Vec<MemberTree>,
    /// How much each column's splits lowered the error.
    pub gains: Vec<f32>,
}

impl Proximity {
    pub fn merge(mut self, other: Self) -> Self {
        self.trees.extend(other.trees);
        self.gains.iter_mut().zip(other.gains).for_each(|(gain, more)| *gain += more);
        self
    }

    /// A weight for each of the `rows` training rows. They add up to 1.
    ///
    /// NaN is a value that is not known yet: the row goes both ways, as the training rows did.
    pub fn weights(&self, row: &[f32], rows: usize) -> Vec<f32> {
        let (mut weights, mut open) = (vec![0.0; rows], Vec::new());
        for tree in &self.trees {
            open.push((0, 1.0 / self.trees.len() as f32));
            tree.add_weights(row, &mut open, &mut weights);
        }
        weights
    }
}
