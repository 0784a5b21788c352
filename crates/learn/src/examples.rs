//! Labelled rows, as every classifier takes them.

use ndarray::{Array2, ArrayView2};

/// A class number.
pub type Class = u8;

/// Training rows and their classes.
#[derive(Clone, Copy)]
pub struct Examples<'a> {
    pub features: ArrayView2<'a, f32>,
    pub labels: &'a [Class],
    /// How many classes exist. Some may have no row here.
    pub classes: usize,
}

impl Examples<'_> {
    pub fn class_counts(&self) -> Vec<usize> {
        class_counts(self.labels.iter().copied(), self.classes)
    }
}

/// How many of `labels` belong to each class.
pub fn class_counts(labels: impl IntoIterator<Item = Class>, classes: usize) -> Vec<usize> {
    let mut counts = vec![0; classes];
    for label in labels {
        counts[usize::from(label)] += 1;
    }
    counts
}

/// A row-major copy of some rows. `ndarray`'s own `select` is several times slower on short rows.
#[inline(never)]
pub fn take_rows(table: ArrayView2<f32>, rows: &[usize]) -> Array2<f32> {
    let mut taken = Array2::zeros((rows.len(), table.ncols()));
    for (mut target, &row) in taken.outer_iter_mut().zip(rows) {
        target.assign(&table.row(row));
    }
    taken
}
