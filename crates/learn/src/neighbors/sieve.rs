//! Rules out tiles of rows that are too far from a query, in 16-bit whole numbers, which go through
//! a vector three times as fast as floats. Its bound allows for the rounding, so nothing near is lost.

use crate::lanes::LANES;
use ndarray::ArrayView2;
use wide::{i16x8, i32x4};

const QUARTERS: usize = LANES / 4;

pub struct Sieve {
    /// Each column's lowest and highest value.
    ranges: Vec<(f32, f32)>,
    /// Whole numbers to one unit, the same for all columns.
    scale: f64,
    /// For each tile and pair of columns: four vectors, each with that pair for four rows.
    pairs: Vec<[i16x8; QUARTERS]>,
    /// For each tile, its rows' squared lengths.
    lengths: Vec<[i32x4; QUARTERS]>,
}

/// A query in the sieve's whole numbers.
pub struct Probe {
    pairs: Vec<i16x8>,
    length: i32,
}

impl Sieve {
    #[inline(never)]
    pub fn new(reference: ArrayView2<f32>) -> Self {
        let mut ranges = vec![(f32::MAX, f32::MIN); reference.ncols()];
        for row in reference.outer_iter() {
            for ((low, high), &value) in ranges.iter_mut().zip(row) {
                (*low, *high) = (
                    if value < *low { value } else { *low },
                    if value > *high { value } else { *high },
                );
            }
        }
        // With this scale the longest distance, squared, is a quarter of what 32 bits hold.
        let spans = ranges.iter().map(|&(low, high)| (f64::from(high) - f64::from(low)).max(0.0));
        let scale = 23_000.0 / spans.map(|span| span * span).sum::<f64>().sqrt().max(1e-30);
        let (width, tiles) = (reference.ncols().div_ceil(2), reference.nrows().div_ceil(LANES));
        let mut sieve = Self {
            ranges,
            scale,
            pairs: vec![[i16x8::ZERO; QUARTERS]; tiles * width],
            lengths: vec![[i32x4::ZERO; QUARTERS]; tiles],
        };
        for (number, row) in reference.outer_iter().enumerate() {
            let (tile, quarter, lane) = (number / LANES, number % LANES / 4, number % 4);
            for (column, &value) in row.iter().enumerate() {
                let whole = sieve.round(column, value);
                sieve.pairs[tile * width + column / 2][quarter].as_mut_array()
                    [2 * lane + column % 2] = whole;
                sieve.lengths[tile][quarter].as_mut_array()[lane] += i32::from(whole).pow(2);
            }
        }
        sieve
    }

    /// A value outside the range is drawn in, which can only shorten a distance.
    #[inline]
    fn round(&self, column: usize, value: f32) -> i16 {
        let (low, high) = self.ranges[column];
        let inside = if value > high {
            high
        } else if value > low {
            value
        } else {
            low
        };
        ((f64::from(inside) - f64::from(low)) * self.scale + 0.5) as i16
    }

    pub fn probe(&self, query: &[f32]) -> Probe {
        let whole = |column: usize| query.get(column).map_or(0, |&value| self.round(column, value));
        let pair = |first: usize| {
            let both = [whole(first), whole(first + 1)];
            i16x8::from_array(std::array::from_fn(|lane| both[lane % 2]))
        };
        Probe {
            pairs: (0..query.len()).step_by(2).map(pair).collect(),
            length: (0..query.len()).map(|column| i32::from(whole(column)).pow(2)).sum(),
        }
    }

    /// What [`Self::may_hold`] needs for a limit on the sum of squares. Rounding moves each
    /// difference by at most 1.
    pub fn reach(&self, probe: &Probe, limit: f32) -> i32x4 {
        let length =
            f64::from(limit).sqrt() * self.scale * 1.0001 + (self.ranges.len() as f64).sqrt();
        i32x4::splat((length * length + 1.0 - f64::from(probe.length)) as i32)
    }

    /// Whether a row of a tile with no gaps may be within reach.
    #[inline(always)]
    pub fn may_hold(&self, tile: usize, probe: &Probe, reach: i32x4) -> bool {
        let pairs = &self.pairs[tile * probe.pairs.len()..][..probe.pairs.len()];
        let mut products = [i32x4::ZERO; QUARTERS];
        for (rows, &query) in pairs.iter().zip(&probe.pairs) {
            products = std::array::from_fn(|at| products[at] + rows[at].dot(query));
        }
        let gaps = products
            .iter()
            .zip(&self.lengths[tile])
            .map(|(&product, &length)| length - product - product);
        gaps.fold(i32x4::splat(i32::MAX), i32x4::min).simd_le(reach).any()
    }
}
