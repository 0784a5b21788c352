//! One band of values, and resampling it onto other cells.

use super::{Frame, Point, Transform};
use crate::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub frame: Frame,
    /// NaN is no data.
    pub values: Vec<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// For categories and directions, which have no mean.
    Nearest,
    Bilinear,
}

/// A projection is exact at every this many cells of a row, and a straight line between them.
const EXACT_EVERY: usize = 16;

impl Grid {
    /// Its values on the cells of `frame`, and whether they had to be resampled.
    pub fn onto(self, frame: &Frame, sampling: Sampling) -> Result<(Vec<f32>, bool)> {
        let transform = Transform::new(frame.crs.as_ref(), self.frame.crs.as_ref())?;
        if transform.is_identity() && self.frame.has_same_cells(frame) {
            return Ok((self.values, false));
        }
        Ok((self.resampled(frame, &transform, sampling), true))
    }

    pub(crate) fn resampled(
        &self,
        frame: &Frame,
        transform: &Transform,
        sampling: Sampling,
    ) -> Vec<f32> {
        let mut values = vec![f32::NAN; frame.cells()];
        for (row, values) in values.chunks_mut(frame.columns).enumerate() {
            let (first, y) = frame.center_of(row * frame.columns);
            let place = |column: usize| {
                self.frame.locate(transform.apply((first + column as f64 * frame.cell_width, y)))
            };
            let mut from = place(0);
            for (run, values) in values.chunks_mut(EXACT_EVERY).enumerate() {
                let to = place((run + 1) * EXACT_EVERY);
                self.sample_run(from, to, sampling, values);
                from = to;
            }
        }
        values
    }

    #[inline(never)]
    fn sample_run(&self, from: Point, to: Point, sampling: Sampling, values: &mut [f32]) {
        for (step, value) in values.iter_mut().enumerate() {
            let along = step as f64 / EXACT_EVERY as f64;
            let place = (from.0 + along * (to.0 - from.0), from.1 + along * (to.1 - from.1));
            *value = self.frame.cell_at(place).map_or(f32::NAN, |cell| self.values[cell]);
            if sampling == Sampling::Bilinear && !value.is_nan() {
                *value = self.between_cells(place);
            }
        }
    }

    /// A neighbour with no data takes no part.
    fn between_cells(&self, (column, row): Point) -> f32 {
        let (column, row) = (column - 0.5, row - 0.5);
        let (mut sum, mut total) = (0.0, 0.0);
        for (right, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let corner = (column.floor() + right, row.floor() + down);
            if let Some(value) = self
                .frame
                .cell_at(corner)
                .map(|cell| self.values[cell])
                .filter(|value| !value.is_nan())
            {
                let weight = (1.0 - (corner.0 - column).abs()) * (1.0 - (corner.1 - row).abs());
                sum += weight * f64::from(value);
                total += weight;
            }
        }
        (sum / total) as f32
    }
}
