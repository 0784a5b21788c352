//! Where a grid lies, and the size of its cells.

use super::Crs;
use crate::Result;
use serde::{Deserialize, Serialize};

pub type Point = (f64, f64);

/// Rows run from north to south, and cells are numbered row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub cell_width: f64,
    pub cell_height: f64,
    pub columns: usize,
    pub rows: usize,
    pub crs: Option<Crs>,
}

impl Frame {
    pub(super) fn checked(self) -> Result<Self> {
        let is_sound =
            [self.cell_width, self.cell_height].iter().all(|size| (1e-12..1e12).contains(size))
                && self.left.abs().max(self.top.abs()) < 1e12
                && self.columns.min(self.rows) > 0;
        if is_sound { Ok(self) } else { Err(super::damaged(crate::t!("bad-frame"))) }
    }

    /// About `cells` across, around all of `points`, with a margin.
    pub fn around(points: impl Iterator<Item = Point>, cells: usize, crs: Option<Crs>) -> Self {
        let start = [f64::MAX, f64::MAX, f64::MIN, f64::MIN];
        let [west, south, east, north] =
            points.fold(start, |[west, south, east, north], (x, y)| {
                [west.min(x), south.min(y), east.max(x), north.max(y)]
            });
        let span = (east - west).max(north - south).max(1e-3);
        let (margin, size) = (0.05 * span, 1.1 * span / cells as f64);
        let count =
            |length: f64| (((length + 2.0 * margin) / size).ceil() as usize).clamp(1, cells);
        Self {
            left: west - margin,
            top: north + margin,
            cell_width: size,
            cell_height: size,
            columns: count(east - west),
            rows: count(north - south),
            crs,
        }
    }

    /// The same ground in at most `most` cells each way.
    pub fn coarsened(&self, most: usize) -> Self {
        let step = self.columns.max(self.rows).div_ceil(most);
        let (columns, rows) = (self.columns.div_ceil(step), self.rows.div_ceil(step));
        let (cell_width, cell_height) = (
            self.cell_width * self.columns as f64 / columns as f64,
            self.cell_height * self.rows as f64 / rows as f64,
        );
        Self { columns, rows, cell_width, cell_height, ..self.clone() }
    }

    pub fn cells(&self) -> usize {
        self.columns * self.rows
    }

    /// In columns and rows from the top left corner.
    pub fn locate(&self, (x, y): Point) -> Point {
        ((x - self.left) / self.cell_width, (self.top - y) / self.cell_height)
    }

    /// The cell at a place that [`Self::locate`] gave.
    #[inline]
    pub fn cell_at(&self, (column, row): Point) -> Option<usize> {
        let is_inside =
            (0.0..self.columns as f64).contains(&column) && (0.0..self.rows as f64).contains(&row);
        is_inside.then(|| row as usize * self.columns + column as usize)
    }

    pub fn center_of(&self, cell: usize) -> Point {
        let (column, row) =
            ((cell % self.columns) as f64 + 0.5, (cell / self.columns) as f64 + 0.5);
        (self.left + column * self.cell_width, self.top - row * self.cell_height)
    }

    /// A cell's width and height on the ground. With no system, the units are taken for metres.
    pub fn cell_metres(&self, row: usize) -> (f64, f64) {
        let y = self.top - (row as f64 + 0.5) * self.cell_height;
        let (east, north) = self.crs.as_ref().map_or((1.0, 1.0), |crs| crs.metres_at(y));
        (east * self.cell_width, north * self.cell_height)
    }

    pub fn middle_cell_metres(&self) -> (f64, f64) {
        self.cell_metres(self.rows / 2)
    }

    /// Whether its numbers could only be degrees: no grid has cells of a few centimetres at the origin.
    pub(super) fn looks_like_degrees(&self) -> bool {
        let bottom = self.top - self.cell_height * self.rows as f64;
        self.cell_width < 0.1 && self.left.abs() <= 360.0 && self.top <= 90.1 && bottom >= -90.1
    }

    /// Whether the cells of both lie on each other, to a hundredth of a cell.
    pub(super) fn has_same_cells(&self, other: &Self) -> bool {
        let is_near = |cell: usize| {
            let (own, theirs) =
                (self.locate(self.center_of(cell)), self.locate(other.center_of(cell)));
            (own.0 - theirs.0).hypot(own.1 - theirs.1) < 0.01
        };
        (self.columns, self.rows) == (other.columns, other.rows)
            && is_near(0)
            && is_near(self.cells() - 1)
    }
}
