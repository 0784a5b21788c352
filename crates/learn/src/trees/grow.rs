//! The tree grower. What a good split is, and what a leaf holds, is up to a [`Splitter`].

use super::binning::Binned;
use super::tree::{Node, Tree};

/// Rows whose bin in `column` is `bin` or lower go left.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub column: usize,
    pub bin: u8,
}

pub(super) trait Splitter {
    /// A split that leaves rows on both sides, or `None` to make a leaf.
    fn find(&mut self, rows: &[u32]) -> Option<Split>;
    fn push_leaf(&mut self, rows: &[u32], values: &mut Vec<f32>);
}

/// Grows a tree on `rows`, which keep their relative order in every node.
#[inline(never)]
pub(super) fn grow(binned: &Binned, mut rows: Vec<u32>, splitter: &mut impl Splitter) -> Tree {
    const UNSET: Node = Node(0, 0.0, 0);
    let mut tree = Tree { nodes: vec![UNSET], value_starts: vec![0], values: Vec::new() };
    let mut spare = vec![0; rows.len()];
    let mut open = vec![(0, 0..rows.len())];
    while let Some((node, span)) = open.pop() {
        let members = &mut rows[span.clone()];
        let Some(split) = splitter.find(members) else {
            tree.nodes[node] = Node(0, f32::INFINITY, node as u32);
            tree.value_starts[node] = tree.values.len() as u32;
            splitter.push_leaf(members, &mut tree.values);
            continue;
        };
        let middle =
            span.start + partition(members, &mut spare, binned.column(split.column), split.bin);
        let left = tree.nodes.len();
        tree.nodes[node] =
            Node(split.column as u16, binned.threshold(split.column, split.bin), left as u32);
        tree.nodes.extend([UNSET; 2]);
        tree.value_starts.extend([0; 2]);
        open.extend([(left + 1, middle..span.end), (left, span.start..middle)]);
    }
    tree
}

/// Moves the rows that go left to the front, without a branch, and counts them.
fn partition(rows: &mut [u32], spare: &mut [u32], bins: &[u8], bin: u8) -> usize {
    let (mut left, mut right) = (0, 0);
    for at in 0..rows.len() {
        let row = rows[at];
        let goes_left = usize::from(bins[row as usize] <= bin);
        rows[left] = row;
        spare[right] = row;
        left += goes_left;
        right += 1 - goes_left;
    }
    rows[left..].copy_from_slice(&spare[..right]);
    left
}
