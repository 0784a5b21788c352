//! Labelled rows, as every classifier takes them.

use crate::trees::Binned;
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;

/// A class number.
pub type Class = u8;
pub const MOST_CLASSES: usize = 10;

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

/// Examples with no gaps, which remember what several models would each work out from them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dataset {
    #[serde(with = "crate::as_bytes")]
    pub(crate) features: Array2<f32>,
    pub(crate) labels: Vec<Class>,
    pub(crate) classes: usize,
    pub(crate) class_weights: Vec<f32>,
    #[serde(skip)]
    binned: OnceCell<Binned>,
    #[serde(skip)]
    rows_by_class: OnceCell<Vec<Vec<u32>>>,
}

impl Dataset {
    /// If `is_balanced`, every class has the same total weight, and the mean weight is 1.
    pub fn new(
        features: Array2<f32>,
        labels: Vec<Class>,
        classes: usize,
        is_balanced: bool,
    ) -> Self {
        let counts = class_counts(labels.iter().copied(), classes);
        let share = labels.len() as f32 / counts.iter().filter(|&&count| count > 0).count() as f32;
        let class_weights = counts
            .iter()
            .map(|&count| if is_balanced { share / count.max(1) as f32 } else { 1.0 })
            .collect();
        Self {
            features,
            labels,
            classes,
            class_weights,
            binned: OnceCell::new(),
            rows_by_class: OnceCell::new(),
        }
    }

    pub fn examples(&self) -> Examples<'_> {
        Examples { features: self.features.view(), labels: &self.labels, classes: self.classes }
    }

    pub fn with_features(&self, features: Array2<f32>) -> Self {
        Self {
            class_weights: self.class_weights.clone(),
            ..Self::new(features, self.labels.clone(), self.classes, false)
        }
    }

    pub(crate) fn binned(&self) -> &Binned {
        self.binned.get_or_init(|| Binned::new(self.features.view()))
    }

    pub(crate) fn rows_by_class(&self) -> &[Vec<u32>] {
        self.rows_by_class.get_or_init(|| {
            let mut by_class = vec![Vec::new(); self.classes];
            (0..)
                .zip(&self.labels)
                .for_each(|(row, &label)| by_class[usize::from(label)].push(row));
            by_class
        })
    }

    pub(crate) fn row_weights(&self) -> Vec<f32> {
        self.labels.iter().map(|&label| self.class_weights[usize::from(label)]).collect()
    }

    /// +1 for the rows of `class`, and −1 for the rest.
    pub(crate) fn signs(&self, class: usize) -> Vec<f32> {
        self.labels
            .iter()
            .map(|&label| if usize::from(label) == class { 1.0 } else { -1.0 })
            .collect()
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
    let table = table.as_standard_layout();
    let (cells, width) = (table.as_slice().unwrap_or_default(), table.ncols());
    let mut taken = Vec::with_capacity(rows.len() * width);
    rows.iter().for_each(|&row| taken.extend_from_slice(&cells[row * width..][..width]));
    Array2::from_shape_vec((rows.len(), width), taken).unwrap_or_default()
}

/// A row-major copy of some columns.
#[inline(never)]
pub fn take_columns(table: ArrayView2<f32>, columns: &[usize]) -> Array2<f32> {
    Array2::from_shape_fn((table.nrows(), columns.len()), |(row, at)| table[[row, columns[at]]])
}

/// Columns side by side as a row-major table, a block of rows at a time so that it stays in cache.
#[inline(never)]
pub fn from_columns(columns: &[Vec<f32>], rows: usize) -> Array2<f32> {
    const BLOCK: usize = 256;
    let (width, mut cells) = (columns.len(), vec![0.0; rows * columns.len()]);
    for (first, block) in (0..).step_by(BLOCK).zip(cells.chunks_mut(BLOCK * width.max(1))) {
        for (at, column) in columns.iter().enumerate() {
            block
                .chunks_exact_mut(width)
                .zip(&column[first..])
                .for_each(|(row, &value)| row[at] = value);
        }
    }
    Array2::from_shape_vec((rows, width), cells).unwrap_or_default()
}
