//! Turns category codes into numbers that models can use.

use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnKind {
    Number,
    /// Codes from 0 to `levels − 1`.
    Category {
        levels: u16,
    },
}

impl ColumnKind {
    /// How many columns [`one_hot`] makes of this one. Two levels need only one.
    pub fn width(self) -> usize {
        match self {
            Self::Category { levels } if levels > 2 => usize::from(levels),
            _ => 1,
        }
    }
}

/// Spreads each category column over one column per level. A gap stays a gap in all of them.
pub fn one_hot(table: ArrayView2<f32>, kinds: &[ColumnKind]) -> Array2<f32> {
    let width = kinds.iter().map(|kind| kind.width()).sum();
    if width == kinds.len() {
        return table.to_owned();
    }
    let mut encoded = Array2::zeros((table.nrows(), width));
    for (row, mut target) in table.outer_iter().zip(encoded.outer_iter_mut()) {
        let mut cells = target.iter_mut();
        for (&value, kind) in row.iter().zip(kinds) {
            let is_spread = kind.width() > 1 && !value.is_nan();
            for (level, cell) in cells.by_ref().take(kind.width()).enumerate() {
                *cell = if is_spread { f32::from(value == level as f32) } else { value };
            }
        }
    }
    encoded
}

/// The commonest of some category codes, and the earliest among equals.
pub(crate) fn vote(codes: &[f32], levels: u16) -> Option<f32> {
    let mut votes = vec![0_u32; usize::from(levels)];
    codes.iter().for_each(|&level| votes[level as usize] += 1);
    codes.iter().copied().rev().max_by_key(|&level| votes[level as usize])
}
