//! Charts as data, and the one function that draws them on a canvas or as SVG.
//!
//! The same data gives the hover text and the table view.

mod axis;
mod bars;
mod draw;
mod frame;
mod palette;
mod pen;

pub use axis::Axis;
pub use bars::largest_first;
pub use draw::{Hotspot, Look, draw, to_svg};
pub use palette::{Ink, Theme};

use crate::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// Says what to see in the chart.
    pub title: String,
    /// Says how to read it.
    pub note: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// A series with no name is decoration, and stays out of the legend and the table.
    pub name: String,
    pub ink: Ink,
    pub mark: Mark,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Line,
    /// For a few steps, of which there may be only one so far.
    LineWithDots,
    /// A dashed line to compare with.
    Guide,
    /// Shapes differ by number, so that colour is not the only signal.
    Dots {
        shape: usize,
    },
    /// Like dots, with each point's `value` as its area. At 1 it is a dot's.
    Bubbles {
        shape: usize,
    },
    /// A square one unit wide around each point, to shade the ground.
    Tiles,
    /// The outline of such a square.
    Frames,
    Rings,
    RingsOnLine,
    /// From each point's `value` to its `x`, in the band of its `y`.
    Bars,
    /// Each point's bar stands on those of earlier series. The top `value` of it is hollow.
    StackedBars,
    /// A grid, shaded by each point's `value` from 0 to 1, with its label written in.
    Cells,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub value: f64,
    pub label: String,
}

impl Series {
    pub fn new(
        name: String,
        ink: Ink,
        mark: Mark,
        points: impl IntoIterator<Item = Point>,
    ) -> Self {
        Self { name, ink, mark, points: points.into_iter().collect() }
    }
}

impl Point {
    pub fn at(x: f64, y: f64) -> Self {
        Self::labelled(x, y, String::new())
    }

    pub fn labelled(x: f64, y: f64, label: String) -> Self {
        Self { x, y, value: 0.0, label }
    }
}

impl Chart {
    /// A map is no taller than its shape needs. Any other chart takes the `most` height.
    pub fn height_at(&self, width: f64, most: f64) -> f64 {
        const LEGEND_AND_AXES: f64 = 110.0;
        if self.x.is_map() {
            most.min(width * self.y.span() / self.x.span() + LEGEND_AND_AXES).round()
        } else {
            most
        }
    }

    /// The chart as a header and rows of text.
    pub fn table(&self) -> (Vec<String>, Vec<Vec<String>>) {
        let points = || {
            self.series
                .iter()
                .filter(|series| !series.name.is_empty())
                .flat_map(|series| series.points.iter().map(move |point| (series, point)))
        };
        let width = if points().all(|(_, point)| point.label.is_empty()) { 3 } else { 4 };
        let header = [
            t!("chart-series"),
            self.x.title.clone(),
            if self.y.title.is_empty() { t!("column-name") } else { self.y.title.clone() },
            t!("chart-detail"),
        ];
        let row = |(series, point): (&Series, &Point)| {
            [series.name.clone(), self.x.show(point.x), self.y.show(point.y), point.label.clone()]
                [..width]
                .to_vec()
        };
        (header[..width].to_vec(), points().map(row).collect())
    }

    /// The lines of text that describe the point under the pointer.
    pub fn describe(&self, hotspot: &Hotspot) -> Vec<String> {
        let Some((series, point)) = self
            .series
            .get(hotspot.series)
            .and_then(|series| Some((series, series.points.get(hotspot.point)?)))
        else {
            return Vec::new();
        };
        let heading = if point.label.is_empty() {
            series.name.clone()
        } else {
            t!("name-value", name = &series.name, value = &point.label)
        };
        let along = |axis: &Axis, value: f64| {
            if axis.title.is_empty() {
                axis.show(value)
            } else {
                t!("name-value", name = &axis.title, value = axis.show(value))
            }
        };
        vec![heading, along(&self.x, point.x), along(&self.y, point.y)]
    }
}
