//! Sixteen rows side by side in SIMD lanes.
//!
//! A *tile* is a `[Lanes]` with one entry per column. Kernels work on a tile at a time, which
//! keeps every lane busy however few columns there are.

use ndarray::ArrayView2;
use wide::{f32x4, f32x16};

pub type Lanes = f32x16;
pub const LANES: usize = 16;

pub fn zeros(length: usize) -> Vec<Lanes> {
    vec![Lanes::ZERO; length]
}

/// Copies one row of `matrix` into one lane of `tile`.
#[inline]
pub fn load_row(tile: &mut [Lanes], lane: usize, matrix: &ArrayView2<f32>, row: usize) {
    let row = matrix.row(row);
    let store = |(column, &value): (&mut Lanes, &f32)| column.as_mut_array()[lane % LANES] = value;
    match row.as_slice() {
        Some(values) => tile.iter_mut().zip(values).for_each(store),
        None => tile.iter_mut().zip(&row).for_each(store),
    }
}

/// Copies up to [`LANES`] rows into `tile`. Lanes left over keep their old, finite values.
#[inline]
pub fn load_rows(tile: &mut [Lanes], matrix: &ArrayView2<f32>, rows: &[u32]) {
    for (lane, &row) in rows.iter().enumerate() {
        load_row(tile, lane, matrix, row as usize);
    }
}

/// One value for each of up to [`LANES`] items, and zero in the lanes left over.
#[inline]
pub fn per_lane<T>(items: &[T], value: impl Fn(&T) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (lane, item) in lanes.iter_mut().zip(items) {
        *lane = value(item);
    }
    Lanes::from_array(lanes)
}

/// Adds the four quarters, which needs no shuffle across lanes.
#[inline(always)]
pub fn fold(lanes: Lanes) -> f32x4 {
    let values = lanes.to_array();
    let quarter = |at: usize| f32x4::from_array(std::array::from_fn(|lane| values[at + lane]));
    (quarter(0) + quarter(4)) + (quarter(8) + quarter(12))
}
