//! The tree grower. What a good split is, and what a leaf holds, is up to a [`Splitter`].

use super::binning::Binned;
use super::tree::{Node, Tree};
use crate::Class;
use crate::random::Random;
use rand::RngExt;
use std::ops::Range;

/// Rows whose bin in `column` is `bin` or lower go left. `next` is the lowest bin that goes right.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub column: usize,
    pub bin: u8,
    pub next: u8,
    pub gain: f32,
}

pub(super) trait Splitter {
    /// What the splitter remembers of a node until it is split.
    type Memo;

    fn root(&mut self, rows: &[u32]) -> Self::Memo;
    fn children(&mut self, parent: Self::Memo, left: &[u32], right: &[u32]) -> [Self::Memo; 2];
    /// A split that leaves rows on both sides, or `None` to make a leaf.
    fn find(&mut self, rows: &[u32], memo: &Self::Memo) -> Option<Split>;
    fn push_leaf(&mut self, rows: &[u32], memo: Self::Memo, values: &mut Vec<f32>);
}

struct Open<Memo> {
    node: usize,
    span: Range<usize>,
    memo: Memo,
    split: Option<Split>,
}

/// Grows a tree on `rows`, which keep their relative order in every node, and adds each split's
/// gain to its column in `gains`. With a limit on leaves, the best split goes first.
#[inline(never)]
pub(super) fn grow<S: Splitter>(
    binned: &Binned,
    mut rows: Vec<u32>,
    splitter: &mut S,
    most_leaves: Option<usize>,
    gains: &mut [f32],
) -> Tree {
    const UNSET: Node = Node(0, 0.0, 0);
    let mut tree = Tree { nodes: vec![UNSET], value_starts: vec![0], values: Vec::new() };
    let mut spare = vec![0; rows.len()];
    let has_room = |tree: &Tree| most_leaves.is_none_or(|most| tree.nodes.len().div_ceil(2) < most);
    let memo = splitter.root(&rows);
    let mut open =
        vec![Open { node: 0, span: 0..rows.len(), split: splitter.find(&rows, &memo), memo }];
    while let Some(Open { node, span, memo, split }) = take_next(&mut open, most_leaves.is_some()) {
        let Some(split) = split.filter(|_| has_room(&tree)) else {
            tree.nodes[node] = Node(0, f32::INFINITY, node as u32);
            tree.value_starts[node] = tree.values.len() as u32;
            splitter.push_leaf(&rows[span], memo, &mut tree.values);
            continue;
        };
        gains[split.column] += split.gain;
        let middle = span.start
            + partition(
                &mut rows[span.clone()],
                &mut spare,
                binned.column(split.column),
                split.bin,
            );
        let left = tree.nodes.len();
        tree.nodes[node] = Node(
            split.column as u16,
            binned.threshold(split.column, split.bin, split.next),
            left as u32,
        );
        tree.nodes.extend([UNSET; 2]);
        tree.value_starts.extend([0; 2]);
        let [left_memo, right_memo] =
            splitter.children(memo, &rows[span.start..middle], &rows[middle..span.end]);
        for (node, span, memo) in
            [(left + 1, middle..span.end, right_memo), (left, span.start..middle, left_memo)]
        {
            let split =
                if has_room(&tree) { splitter.find(&rows[span.clone()], &memo) } else { None };
            open.push(Open { node, span, memo, split });
        }
    }
    tree
}

fn take_next<Memo>(open: &mut Vec<Open<Memo>>, best_first: bool) -> Option<Open<Memo>> {
    if !best_first {
        return open.pop();
    }
    let gain = |at: &usize| open[*at].split.map_or(f32::MIN, |split| split.gain);
    let best = (0..open.len()).max_by(|a, b| gain(a).total_cmp(&gain(b)))?;
    Some(open.swap_remove(best))
}

/// Moves the rows that go left to the front, without a branch, and counts them.
#[inline(never)]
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

/// Draws columns for a node until enough of them vary within it.
pub(super) struct ColumnDraw {
    order: Vec<usize>,
    tried: usize,
    pub random: Random,
}

impl ColumnDraw {
    pub fn new(columns: usize, tried: usize, random: Random) -> Self {
        Self { order: (0..columns).collect(), tried, random }
    }

    /// `try_column` gives `None` for a constant column, and `Some(None)` if it has no split.
    #[inline]
    pub fn best(
        &mut self,
        mut try_column: impl FnMut(usize, &mut Random) -> Option<Option<Split>>,
    ) -> Option<Split> {
        let (mut best, mut tried) = (None::<Split>, 0);
        for drawn in 0..self.order.len() {
            let other = self.random.random_range(drawn..self.order.len());
            self.order.swap(drawn, other);
            let Some(split) = try_column(self.order[drawn], &mut self.random) else { continue };
            best = split.filter(|split| best.is_none_or(|best| split.gain > best.gain)).or(best);
            tried += 1;
            if tried >= self.tried {
                break;
            }
        }
        best
    }
}

/// Whether rows that are sorted by class all have the same one.
pub(super) fn is_pure(rows: &[u32], labels: &[Class]) -> bool {
    rows.first().map(|&row| labels[row as usize]) == rows.last().map(|&row| labels[row as usize])
}

/// Appends `weights` as shares of their total.
pub(super) fn push_shares(weights: impl Iterator<Item = f32> + Clone, values: &mut Vec<f32>) {
    let total = weights.clone().sum::<f32>().max(f32::MIN_POSITIVE);
    values.extend(weights.map(|weight| weight / total));
}
