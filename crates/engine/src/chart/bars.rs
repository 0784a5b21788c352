//! Horizontal bars, one for each named value.

use super::{Axis, Chart, Ink, Mark, Point, Series};
use crate::t;

/// By size, with those beyond `most` bars added up in the last.
pub fn largest_first(mut items: Vec<(String, f64)>, most: usize) -> Vec<(String, f64)> {
    items.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    if items.len() > most {
        let rest = items.split_off(most - 1);
        items.push((t!("other-factors", count = rest.len()), rest.iter().map(|item| item.1).sum()));
    }
    items
}

impl Chart {
    /// The first item is at the top. `inks` name and colour the bars that rise, and those that fall.
    pub fn bars(
        title: String,
        note: String,
        x_title: String,
        items: Vec<(String, f64)>,
        inks: [(String, Ink); 2],
    ) -> Self {
        let points = |rises: bool| {
            items
                .iter()
                .rev()
                .enumerate()
                .filter(|(_, item)| (item.1 >= 0.0) == rises)
                .map(|(band, item)| Point::at(item.1, band as f64))
                .collect()
        };
        let series = inks.into_iter().zip([true, false]).map(|((name, ink), rises)| Series {
            name,
            ink,
            mark: Mark::Bars,
            points: points(rises),
        });
        Self {
            title,
            note,
            series: series.filter(|series: &Series| !series.points.is_empty()).collect(),
            x: Axis::around(x_title, items.iter().map(|item| item.1).chain([0.0])),
            y: Axis::bands(String::new(), items.into_iter().rev().map(|item| item.0).collect()),
        }
    }
}
