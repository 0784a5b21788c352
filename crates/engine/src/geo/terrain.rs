//! Slope, aspect, curvature and hillshade from elevation in metres.

use super::Frame;

/// The shape of the ground at one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain {
    /// Metres of rise for each metre to the east, and to the north.
    rise: (f32, f32),
    /// Zevenbergen and Thorne's general curvature, per 100 m. It is above 0 on ridges.
    pub curvature: f32,
}

impl Terrain {
    /// Horn's (1981) method, as in `gdaldem`. A neighbour that is off the grid or has no data is
    /// taken to continue the slope from the opposite one. `metres` is [`Frame::cell_metres`].
    #[inline]
    pub fn at(
        elevation: &[f32],
        frame: &Frame,
        (column, row): (usize, usize),
        metres: (f64, f64),
    ) -> Self {
        let middle = elevation[row * frame.columns + column];
        let rise_to = |right: isize, down: isize| {
            let (column, row) = (column.wrapping_add_signed(right), row.wrapping_add_signed(down));
            if column < frame.columns && row < frame.rows {
                elevation[row * frame.columns + column] - middle
            } else {
                f32::NAN
            }
        };
        let or = |value: f32, otherwise: f32| if value.is_nan() { otherwise } else { value };
        let pair = |right: isize, down: isize, level: f32| {
            let (near, far) = (rise_to(right, down), rise_to(-right, -down));
            (or(near, or(-far, level)), or(far, or(-near, -level)))
        };
        let ((east, west), (north, south)) = (pair(1, 0, 0.0), pair(0, -1, 0.0));
        let (north_east, south_west) = pair(1, -1, (east - west + north - south) / 2.0);
        let (north_west, south_east) = pair(-1, -1, (west - east + north - south) / 2.0);
        let (width, height) = (metres.0 as f32, metres.1 as f32);
        Self {
            rise: (
                (north_east + 2.0 * east + south_east - north_west - 2.0 * west - south_west)
                    / (8.0 * width),
                (north_west + 2.0 * north + north_east - south_west - 2.0 * south - south_east)
                    / (8.0 * height),
            ),
            curvature: -100.0
                * ((east + west) / (width * width) + (north + south) / (height * height)),
        }
    }

    fn gradient(self) -> f32 {
        (self.rise.0 * self.rise.0 + self.rise.1 * self.rise.1).sqrt()
    }

    pub fn slope_degrees(self) -> f32 {
        self.gradient().atan().to_degrees()
    }

    /// How far the ground faces north, and east, each from −1 to 1, so that 359° is near 1°.
    pub fn facing(self) -> (f32, f32) {
        let gradient = self.gradient().max(f32::MIN_POSITIVE);
        (-self.rise.1 / gradient, -self.rise.0 / gradient)
    }

    /// From 0 to 1, lit from the north-west at 45°.
    pub fn shade(self) -> f32 {
        let lit = std::f32::consts::FRAC_1_SQRT_2 + 0.5 * (self.rise.0 - self.rise.1);
        (lit / (1.0 + self.gradient().powi(2)).sqrt()).clamp(0.0, 1.0)
    }
}
