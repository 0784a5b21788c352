//! Splits for many outputs at once: the best of a few random cuts, by the squared error over all.

use super::binning::{Binned, count_up_to};
use super::grow::{ColumnDraw, Split, Splitter};
use rand::RngExt;
use wide::f32x16 as Block;

const BLOCK: usize = 16;

/// Each row's outputs, as the blocks of sixteen in which it has any. A few outputs are then one or
/// two vectors, and thousands cost no more than the row uses.
pub(super) struct Outputs {
    starts: Vec<u32>,
    places: Vec<u32>,
    blocks: Vec<Block>,
}

impl Outputs {
    pub fn new(rows: &[Vec<(u32, f32)>]) -> Self {
        let mut all = Self { starts: vec![0], places: Vec::new(), blocks: Vec::new() };
        for row in rows {
            let start = all.places.len();
            for &(output, value) in row {
                let place = output / BLOCK as u32;
                let known = all.places[start..].iter().position(|&known| known == place);
                let at = known.map_or(all.places.len(), |known| start + known);
                if known.is_none() {
                    all.places.push(place);
                    all.blocks.push(Block::ZERO);
                }
                all.blocks[at].as_mut_array()[output as usize % BLOCK] += value;
            }
            all.starts.push(all.places.len() as u32);
        }
        all
    }

    pub fn zeros(&self) -> Vec<Block> {
        vec![Block::ZERO; self.places.iter().max().map_or(0, |&last| last as usize + 1)]
    }

    #[inline(always)]
    fn of(&self, row: u32) -> impl Iterator<Item = (usize, &Block)> {
        let span = self.starts[row as usize] as usize..self.starts[row as usize + 1] as usize;
        self.places[span.clone()].iter().map(|&place| place as usize).zip(&self.blocks[span])
    }

    #[inline(always)]
    fn add(&self, sums: &mut [Block], rows: impl Iterator<Item = u32>) {
        rows.for_each(|row| self.of(row).for_each(|(place, block)| sums[place] += block));
    }

    /// The sum of the squares of `sums`, which it leaves at zero.
    #[inline(always)]
    fn take_squares(&self, sums: &mut [Block], rows: impl ExactSizeIterator<Item = u32>) -> f32 {
        let (count, mut squares) = (sums.len(), Block::ZERO);
        let mut take = |place: usize| {
            let sum = std::mem::take(&mut sums[place]);
            squares += sum * sum;
        };
        if count <= rows.len() {
            (0..count).for_each(take);
        } else {
            rows.for_each(|row| self.of(row).for_each(|(place, _)| take(place)));
        }
        squares.reduce_add()
    }
}

pub(super) struct OutputSplitter<'a> {
    pub binned: &'a Binned,
    pub outputs: &'a Outputs,
    pub columns: ColumnDraw,
    pub smallest_leaf: usize,
    /// All zero between uses.
    pub sums: Vec<Block>,
    pub bins: Vec<u8>,
    /// For each row of the node, the dot product of its outputs and the node's sums.
    pub agreement: Vec<f32>,
    pub side: Vec<u32>,
    pub members: Vec<u32>,
}

impl Splitter for OutputSplitter<'_> {
    type Memo = ();

    fn root(&mut self, _: &[u32]) {}

    fn children(&mut self, (): (), _: &[u32], _: &[u32]) -> [(); 2] {
        [(); 2]
    }

    #[inline(never)]
    fn find(&mut self, rows: &[u32], (): &()) -> Option<Split> {
        if rows.len() < 2 * self.smallest_leaf {
            return None;
        }
        let Self { binned, outputs, sums, bins, agreement, side, smallest_leaf, .. } = self;
        outputs.add(sums, rows.iter().copied());
        agreement.clear();
        agreement.extend(rows.iter().map(|&row| {
            let products = outputs.of(row).map(|(place, &block)| block * sums[place]);
            products.fold(Block::ZERO, |total, product| total + product).reduce_add()
        }));
        let (total, count) = (outputs.take_squares(sums, rows.iter().copied()), rows.len() as f32);
        side.resize(rows.len(), 0);
        self.columns.best(|column, random| {
            let (low, high) = binned.gather(column, rows, bins)?;
            // A cut at a random row follows the ranks, so a few huge values cannot draw it away.
            let bin = bins[random.random_range(0..rows.len() as u32) as usize].clamp(low, high - 1);
            let below = count_up_to(bins, bin);
            let (smaller, is_below) = (below.min(rows.len() - below), 2 * below < rows.len());
            if smaller < *smallest_leaf {
                return Some(None);
            }
            let mut next = 0;
            for (place, &other) in (0..).zip(&*bins) {
                side[next] = place;
                next += usize::from((other <= bin) == is_below);
            }
            let of_side = || side[..smaller].iter().map(|&place| rows[place as usize]);
            outputs.add(sums, of_side());
            let squares = outputs.take_squares(sums, of_side());
            let shared: f32 = side[..smaller].iter().map(|&place| agreement[place as usize]).sum();
            let rest = (total - 2.0 * shared + squares) / (count - smaller as f32);
            let gain = squares / smaller as f32 + rest - total / count;
            Some((gain > 1e-4).then_some(Split { column, bin, next: bin + 1, gain }))
        })
    }

    /// A leaf's values are where its rows begin and end among the members.
    fn push_leaf(&mut self, rows: &[u32], (): (), values: &mut Vec<f32>) {
        values.extend([self.members.len(), self.members.len() + rows.len()].map(|at| at as f32));
        self.members.extend(rows);
    }
}
