//! Exact nearest-neighbour search by brute force, with no table of distances.
//!
//! The distance is the mean squared difference over the columns that both rows have, which orders
//! rows as scikit-learn's `nan_euclidean` does. Ties go to the lower row number.

mod sieve;

use crate::lanes::{self, LANES, Lanes};
use ndarray::{ArrayView1, ArrayView2, Axis};
use serde::{Deserialize, Serialize};
use sieve::{Probe, Sieve};

/// Tiles of reference rows that fit in the first-level cache while every query passes over them.
const CACHED_COLUMNS: usize = 768;

/// Queries searched together. Their collectors stay in cache.
pub(crate) const QUERY_BLOCK: usize = 128;

/// One query's neighbours, each with its distance and row.
pub type Found = Vec<(f32, u32)>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Wanted {
    Nearest(usize),
    /// Only for rows with no gaps.
    Farthest(usize),
}

/// Receives the candidates for one query.
pub trait Collector {
    /// If set, it is rows at the bound or nearer that are of no interest.
    const SEEKS_FARTHEST: bool = false;

    /// Rows at this distance or further are of no more interest.
    fn bound(&self) -> f32;
    fn offer(&mut self, row: u32, distance: f32);
}

/// The `k` nearest rows offered so far, nearest first.
#[derive(Clone, Debug)]
pub struct Nearest {
    k: usize,
    found: Found,
    own_row: u32,
}

impl Nearest {
    pub fn new(k: usize) -> Self {
        Self { k: k.max(1), found: Vec::with_capacity(k + 1), own_row: u32::MAX }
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
        if distance < self.bound() && row != self.own_row {
            let place = self.found.partition_point(|&(nearer, _)| nearer <= distance);
            self.found.insert(place, (distance, row));
            self.found.truncate(self.k);
        }
    }
}

/// The nearest by negated distance.
struct Farthest(Nearest);

impl Collector for Farthest {
    const SEEKS_FARTHEST: bool = true;

    fn bound(&self) -> f32 {
        -self.0.bound()
    }

    fn offer(&mut self, row: u32, distance: f32) {
        self.0.offer(row, -distance);
    }
}

/// Reference rows, laid out for searching.
pub struct NeighborIndex {
    /// Tile after tile, with 0 for a gap.
    values: Vec<Lanes>,
    /// For each tile that has gaps or padding: all bits set in the lanes that hold a value.
    present: Vec<Option<Vec<Lanes>>>,
    sieve: Sieve,
    columns: usize,
}

struct Query {
    values: Vec<f32>,
    /// The columns that hold a value.
    observed: Vec<usize>,
    probe: Probe,
}

impl NeighborIndex {
    pub fn new(reference: ArrayView2<f32>) -> Self {
        let columns = reference.ncols().max(1);
        let rows: Vec<u32> = (0..reference.nrows() as u32).collect();
        let mut index =
            Self { values: Vec::new(), present: Vec::new(), sieve: Sieve::new(reference), columns };
        for rows in rows.chunks(LANES) {
            let mut tile = vec![Lanes::splat(f32::NAN); columns];
            lanes::load_rows(&mut tile, &reference, rows);
            let has_gaps = tile.iter().any(|column| column.is_nan().any());
            index
                .present
                .push(has_gaps.then(|| tile.iter().map(|column| !column.is_nan()).collect()));
            index.values.extend(tile.into_iter().map(|column| column & !column.is_nan()));
        }
        index
    }

    /// Each query's neighbours, nearest or farthest first. `own_rows` gives, for as many queries as
    /// it covers, a reference row that is the query itself and no neighbour.
    pub fn find(&self, queries: ArrayView2<f32>, own_rows: &[u32], wanted: Wanted) -> Vec<Found> {
        let (Wanted::Nearest(k) | Wanted::Farthest(k)) = wanted;
        let mut own_rows = own_rows.iter().copied();
        let mut found = Vec::with_capacity(queries.nrows());
        for block in queries.axis_chunks_iter(Axis(0), QUERY_BLOCK) {
            let collectors = (0..block.nrows()).map(|_| Nearest {
                own_row: own_rows.next().unwrap_or(u32::MAX),
                ..Nearest::new(k)
            });
            if let Wanted::Nearest(_) = wanted {
                let mut collectors: Vec<Nearest> = collectors.collect();
                self.search(block, &mut collectors);
                found.extend(collectors.into_iter().map(|nearest| nearest.found));
            } else {
                let mut collectors: Vec<Farthest> = collectors.map(Farthest).collect();
                self.search(block, &mut collectors);
                found.extend(collectors.iter().map(|farthest| {
                    farthest.0.found.iter().map(|&(distance, row)| (-distance, row)).collect()
                }));
            }
        }
        found
    }

    /// Offers each query's collector every reference row that is within its bound, in row order.
    pub fn search<C: Collector>(&self, queries: ArrayView2<f32>, collectors: &mut [C]) {
        let query_of = |row: ArrayView1<f32>| Query {
            probe: self.sieve.probe(&row.to_vec()),
            values: row.to_vec(),
            observed: (0..row.len()).filter(|&column| !row[column].is_nan()).collect(),
        };
        let queries: Vec<Query> = queries.outer_iter().map(query_of).collect();
        let tiles_per_block = (CACHED_COLUMNS / self.columns).max(1);
        for (block, tiles) in self.values.chunks(tiles_per_block * self.columns).enumerate() {
            for (query, collector) in queries.iter().zip(collectors.iter_mut()) {
                self.search_block(tiles, block * tiles_per_block, query, collector);
            }
        }
    }

    #[inline(never)]
    fn search_block<C: Collector>(
        &self,
        tiles: &[Lanes],
        first_tile: usize,
        query: &Query,
        collector: &mut C,
    ) {
        // No row shares more columns than the query has, so a larger sum is out of bounds.
        let (observed, slack) =
            (query.observed.len(), if C::SEEKS_FARTHEST { 1.0 - 1e-6 } else { 1.0 + 1e-6 });
        let limits_of = |bound: f32| {
            let limit = bound * observed as f32 * slack;
            (Lanes::splat(limit), self.sieve.reach(&query.probe, limit))
        };
        let (mut limit, mut reach) = limits_of(collector.bound());
        for ((number, tile), present) in
            (first_tile..).zip(tiles.chunks_exact(self.columns)).zip(&self.present[first_tile..])
        {
            let sums = match present {
                None if observed == self.columns => {
                    if !C::SEEKS_FARTHEST && !self.sieve.may_hold(number, &query.probe, reach) {
                        continue;
                    }
                    whole_squares(tile, &query.values)
                }
                _ => {
                    let add = |sums, columns| {
                        add_squares(sums, tile, present.as_deref(), &query.values, columns)
                    };
                    let (first_half, second_half) = query.observed.split_at(observed / 2);
                    let partial = add(Lanes::ZERO, first_half);
                    if !C::SEEKS_FARTHEST && partial.simd_le(limit).none() {
                        continue;
                    }
                    add(partial, second_half)
                }
            };
            let is_candidate =
                if C::SEEKS_FARTHEST { sums.simd_ge(limit) } else { sums.simd_le(limit) };
            if is_candidate.none() {
                continue;
            }
            let count_shared = |present: &Vec<Lanes>| {
                query
                    .observed
                    .iter()
                    .fold(Lanes::ZERO, |shared, &column| shared + (present[column] & Lanes::ONE))
            };
            // Padding, and rows with no column in common, come out as NaN and are never taken.
            let distances = (sums
                / present.as_ref().map_or(Lanes::splat(observed as f32), count_shared))
            .to_array();
            let mut candidates = is_candidate.to_bitmask();
            while candidates != 0 {
                let lane = candidates.trailing_zeros() as usize;
                collector.offer((number * LANES + lane) as u32, distances[lane]);
                candidates &= candidates - 1;
            }
            (limit, reach) = limits_of(collector.bound());
        }
    }
}

/// Adds the columns in the same order as [`add_squares`], so that equal rows are equally far.
#[inline(always)]
fn whole_squares(tile: &[Lanes], query: &[f32]) -> Lanes {
    tile.iter().zip(query).fold(Lanes::ZERO, |sums, (&values, &value)| {
        let difference = values - Lanes::splat(value);
        sums + difference * difference
    })
}

#[inline(always)]
fn add_squares(
    sums: Lanes,
    tile: &[Lanes],
    present: Option<&[Lanes]>,
    query: &[f32],
    columns: &[usize],
) -> Lanes {
    columns.iter().fold(sums, |sums, &column| {
        let difference = tile[column] - Lanes::splat(query[column]);
        let difference = present.map_or(difference, |present| difference & present[column]);
        sums + difference * difference
    })
}
