//! A scored grid in three bytes a cell, and the shapes that are drawn over it.

use crate::geo::{Frame, Point, Shape};
use serde::{Deserialize, Serialize};

/// A probability by its log-odds, in steps of about 0.05%. 0 is no data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u16);

const LOWEST_LOG_ODDS: f64 = -24.0;
const STEPS_A_UNIT: f64 = 2048.0;

impl Level {
    pub const NO_DATA: Self = Self(0);

    pub fn of(probability: f64) -> Self {
        let log_odds = (probability / (1.0 - probability)).ln();
        Self((((log_odds - LOWEST_LOG_ODDS) * STEPS_A_UNIT).round() as u16).max(1))
    }

    /// NaN for no data.
    pub fn probability(self) -> f64 {
        if self == Self::NO_DATA {
            f64::NAN
        } else {
            1.0 / (1.0 + (-LOWEST_LOG_ODDS - f64::from(self.0) / STEPS_A_UNIT).exp())
        }
    }

    /// The probability of every level, for work on many cells.
    pub fn probabilities() -> Vec<f32> {
        (0..=u16::MAX).map(|level| Self(level).probability() as f32).collect()
    }
}

/// Planes of plain bytes cross between workers and into storage at the speed of a copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surface {
    pub frame: Frame,
    /// Two bytes a cell. Empty if nothing has been scored.
    #[serde(with = "serde_bytes")]
    pub(super) levels: Vec<u8>,
    /// See [`relief`].
    #[serde(with = "serde_bytes")]
    pub(super) relief: Vec<u8>,
}

/// The lowest bit says that the cell was surveyed, and the others hold its hillshade. 0 is no data.
pub(super) fn relief(shade: Option<f32>, is_surveyed: bool) -> u8 {
    (1 + (shade.unwrap_or(std::f32::consts::FRAC_1_SQRT_2) * 126.0) as u8) << 1
        | u8::from(is_surveyed)
}

impl Surface {
    pub fn blank(frame: Frame) -> Self {
        Self { levels: vec![0; 2 * frame.cells()], relief: vec![0; frame.cells()], frame }
    }

    #[inline]
    pub fn level(&self, cell: usize) -> Level {
        Level(self.levels.as_chunks().0.get(cell).map_or(0, |bytes| u16::from_le_bytes(*bytes)))
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.levels.as_chunks().0.iter().map(|bytes| Level(u16::from_le_bytes(*bytes)))
    }

    pub fn is_surveyed(&self, cell: usize) -> bool {
        self.relief[cell] & 1 == 1
    }

    pub fn is_scored(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn has_unsurveyed_cells(&self) -> bool {
        self.relief.iter().any(|&relief| relief != 0 && relief & 1 == 0)
    }

    /// Writes a run of cells from `first` on.
    pub fn paste(&mut self, first: usize, levels: &[u8], relief: &[u8]) {
        self.levels[2 * first..][..levels.len()].copy_from_slice(levels);
        self.relief[first..][..relief.len()].copy_from_slice(relief);
    }

    /// Each level that occurs, rising, with its count of surveyed cells and of all cells.
    #[inline(never)]
    pub fn census(&self) -> Census {
        let mut counts = vec![[0_u32; 2]; 1 << 16];
        for (level, relief) in self.levels().zip(&self.relief) {
            counts[usize::from(level.0)][usize::from(relief & 1)] += 1;
        }
        let levels = (0..=u16::MAX).zip(counts).skip(1).filter(|(_, counts)| *counts != [0, 0]);
        levels
            .map(|(level, [other, surveyed])| (Level(level), surveyed, surveyed + other))
            .collect()
    }
}

pub type Census = Vec<(Level, u32, u32)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct District {
    pub name: String,
    pub shape: Shape,
    /// Every attribute of the shape by name, since one of them may be its code.
    #[serde(default)]
    pub attributes: Vec<(String, String)>,
}

impl District {
    pub fn count(&self, events: &[Point]) -> usize {
        let start = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
        let [left, top, right, bottom] =
            self.shape.points().fold(start, |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            });
        events
            .iter()
            .filter(|&&(x, y)| {
                (left..=right).contains(&x)
                    && (top..=bottom).contains(&y)
                    && self.shape.contains((x, y))
            })
            .count()
    }
}

/// In the columns and rows of a frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    pub events: Vec<Point>,
    pub districts: Vec<District>,
    pub lines: Vec<Shape>,
}

impl Overlay {
    /// For a frame that has `across` and `down` times as many cells.
    pub(super) fn scaled(mut self, across: f64, down: f64) -> Self {
        let shapes =
            self.districts.iter_mut().map(|district| &mut district.shape).chain(&mut self.lines);
        for (x, y) in shapes.flat_map(|shape| shape.0.iter_mut().flatten()).chain(&mut self.events)
        {
            (*x, *y) = (*x * across, *y * down);
        }
        self
    }
}
