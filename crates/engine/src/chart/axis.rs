//! A chart's axes: their range, ticks and wording.

use crate::words::number;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub title: String,
    pub(super) range: Range<f64>,
    scale: Scale,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Scale {
    Number,
    Whole,
    Share,
    /// A coordinate, drawn at one scale with the other axis.
    Map,
    /// Named bands, centred on 0, 1, 2 and so on.
    Bands(Vec<String>),
}

impl Axis {
    pub fn bands(title: String, names: Vec<String>) -> Self {
        Self { title, range: -0.5..names.len() as f64 - 0.5, scale: Scale::Bands(names) }
    }

    pub fn count(title: String, most: usize) -> Self {
        Self { title, range: 0.0..most.max(1) as f64, scale: Scale::Whole }
    }

    pub fn share(title: String) -> Self {
        Self { title, range: 0.0..1.0, scale: Scale::Share }
    }

    pub fn share_up_to(title: String, most: f64) -> Self {
        Self { title, range: 0.0..(1.05 * most).clamp(1e-4, 1.0), scale: Scale::Share }
    }

    pub fn map(x_title: String, y_title: String, places: &[(f64, f64)]) -> (Self, Self) {
        let axis = |title, along: fn(&(f64, f64)) -> f64| Self {
            scale: Scale::Map,
            ..Self::around(title, places.iter().map(along))
        };
        (axis(x_title, |place| place.0), axis(y_title, |place| place.1))
    }

    /// How far it reaches, which for bands is their number.
    pub fn span(&self) -> f64 {
        self.range.end - self.range.start
    }

    pub(super) fn is_map(&self) -> bool {
        self.scale == Scale::Map
    }

    /// Spans `values` with a little room, except below a lowest value of exactly 0.
    pub fn around(title: String, values: impl IntoIterator<Item = f64>) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let (low, high) = finite
            .fold(None, |range, value| {
                Some(range.map_or((value, value), |(low, high): (f64, f64)| {
                    (low.min(value), high.max(value))
                }))
            })
            .unwrap_or_default();
        let room = if high - low > 1e-9 { (high - low) * 0.04 } else { 1.0 };
        Self {
            title,
            range: if low == 0.0 { low } else { low - room }..high + room,
            scale: Scale::Number,
        }
    }

    pub fn show(&self, value: f64) -> String {
        match &self.scale {
            Scale::Number | Scale::Whole => number(value),
            Scale::Map => ((value * 1e5).round() / 1e5).to_string(),
            Scale::Share => format!("{}%", number((value * 1e4).round() / 100.0)),
            Scale::Bands(names) => names.get(value.round() as usize).cloned().unwrap_or_default(),
        }
    }

    pub(super) fn has_bands(&self) -> bool {
        matches!(self.scale, Scale::Bands(_))
    }

    /// At most `most` values to label. The last band is always among them.
    pub(super) fn ticks(&self, most: usize) -> Vec<f64> {
        let round = || RangedCoordf64::from(self.range.clone()).key_points(most.max(2)).into_iter();
        match &self.scale {
            Scale::Bands(names) => (0..names.len())
                .rev()
                .step_by(names.len().div_ceil(most.max(1)).max(1))
                .map(|band| band as f64)
                .collect(),
            Scale::Whole => round().filter(|value| value.fract() == 0.0).collect(),
            Scale::Number | Scale::Share | Scale::Map => round().collect(),
        }
    }
}
