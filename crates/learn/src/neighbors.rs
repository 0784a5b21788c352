//! Exact nearest-neighbour search by brute force, with no table of distances.
//!
//! The distance is the mean squared difference over the columns that both rows have, which orders
//! rows as scikit-learn's `nan_euclidean` does. Ties go to the lower row number.

use crate::lanes::{self, LANES, Lanes};
use ndarray::ArrayView2;

/// Tiles of reference rows that fit in the first-level cache while every query passes over them.
const CACHED_COLUMNS: usize = 192;

/// Receives the candidates for one query.
pub trait Collector {
    /// Rows at this distance or further are of no more interest.
    fn bound(&self) -> f32;
    fn offer(&mut self, row: u32, distance: f32);
}

/// The `k` nearest rows offered so far, nearest first.
#[derive(Clone, Debug)]
pub struct Nearest {
    k: usize,
    found: Vec<(f32, u32)>,
}

impl Nearest {
    pub fn new(k: usize) -> Self {
        Self { k: k.max(1), found: Vec::with_capacity(k + 1) }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.found.iter().map(|&(_, row)| row as usize)
    }
}

impl Collector for Nearest {
    fn bound(&self) -> f32 {
        self.found.get(self.k - 1).map_or(f32::INFINITY, |&(distance, _)| distance)
    }

    fn offer(&mut self, row: u32, distance: f32) {
        if distance < self.bound() {
            let place = self.found.partition_point(|&(nearer, _)| nearer <= distance);
            self.found.insert(place, (distance, row));
            self.found.truncate(self.k);
        }
    }
}

/// One column of one tile. `present` has all bits set in the lanes that hold a value.
#[derive(Clone, Copy)]
struct TileColumn {
    values: Lanes,
    present: Lanes,
}

/// Reference rows, laid out for searching.
pub struct NeighborIndex {
    tiles: Vec<TileColumn>,
    /// For each tile, the most gaps that any one row has.
    most_gaps: Vec<f32>,
    columns: usize,
}

impl NeighborIndex {
    pub fn new(reference: ArrayView2<f32>) -> Self {
        let columns = reference.ncols().max(1);
        let rows: Vec<u32> = (0..reference.nrows() as u32).collect();
        let mut index = Self { tiles: Vec::new(), most_gaps: Vec::new(), columns };
        for rows in rows.chunks(LANES) {
            let mut tile = vec![Lanes::splat(f32::NAN); columns];
            lanes::load_rows(&mut tile, &reference, rows);
            let gaps =
                tile.iter().fold(Lanes::ZERO, |gaps, column| gaps + (column.is_nan() & Lanes::ONE));
            index.most_gaps.push(gaps.reduce_max());
            index.tiles.extend(tile.into_iter().map(|values| {
                let present = !values.is_nan();
                TileColumn { values: values & present, present }
            }));
        }
        index
    }

    /// Offers each query's collector every reference row that is within its bound, in row order.
    pub fn search<C: Collector>(&self, queries: ArrayView2<f32>, collectors: &mut [C]) {
        let observed: Vec<Vec<(usize, f32)>> = queries
            .outer_iter()
            .map(|query| {
                query.iter().copied().enumerate().filter(|(_, value)| !value.is_nan()).collect()
            })
            .collect();
        let tiles_per_block = (CACHED_COLUMNS / self.columns).max(1);
        for (block, tiles) in self.tiles.chunks(tiles_per_block * self.columns).enumerate() {
            for (query, collector) in observed.iter().zip(collectors.iter_mut()) {
                self.search_block(tiles, block * tiles_per_block, query, collector);
            }
        }
    }

    #[inline(never)]
    fn search_block(
        &self,
        tiles: &[TileColumn],
        first_tile: usize,
        query: &[(usize, f32)],
        collector: &mut impl Collector,
    ) {
        // No row shares more columns than the query has, so a larger sum is out of bounds.
        let limit_of = |bound: f32| Lanes::splat(bound * query.len() as f32 * (1.0 + 1e-6));
        let mut limit = limit_of(collector.bound());
        let (first_half, second_half) = query.split_at(query.len() / 2);
        for (number, tile) in (first_tile..).zip(tiles.chunks_exact(self.columns)) {
            let partial = add_squares(Lanes::ZERO, tile, first_half);
            if partial.simd_le(limit).none() {
                continue;
            }
            let sums = add_squares(partial, tile, second_half);
            let mut candidates = sums.simd_le(limit).to_bitmask();
            if candidates == 0 {
                continue;
            }
            let shared = if self.most_gaps[number] == 0.0 {
                Lanes::splat(query.len() as f32)
            } else {
                query.iter().fold(Lanes::ZERO, |shared, &(column, _)| {
                    shared + (tile[column].present & Lanes::ONE)
                })
            };
            // Padding, and rows with no column in common, come out as NaN and are never nearer.
            let distances = (sums / shared).to_array();
            while candidates != 0 {
                let lane = candidates.trailing_zeros() as usize;
                collector.offer((number * LANES + lane) as u32, distances[lane]);
                candidates &= candidates - 1;
            }
            limit = limit_of(collector.bound());
        }
    }
}

#[inline(always)]
fn add_squares(mut sums: Lanes, tile: &[TileColumn], query: &[(usize, f32)]) -> Lanes {
    for &(column, value) in query {
        let difference = (tile[column].values - Lanes::splat(value)) & tile[column].present;
        sums += difference * difference;
    }
    sums
}
