//! The charts of a comparison, as data.

use super::ranks::{Ranks, distinct, names_of};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::hazard::{Metric, Trial};
use crate::t;
use crate::words::fixed;

pub fn heat_map(trials: &[Trial], metric: Metric) -> Option<Chart> {
    let cells: Vec<([String; 2], Option<f64>)> = trials
        .iter()
        .map(|trial| {
            (
                names_of(trial),
                trial
                    .outcome
                    .as_ref()
                    .ok()
                    .and_then(|validation| Some(validation.figure(metric)?.value)),
            )
        })
        .collect();
    let merits =
        || cells.iter().filter_map(|(names, value)| Some((names, metric.merit((*value)?))));
    let ((best, highest), (_, lowest)) = (
        merits().max_by(|a, b| a.1.total_cmp(&b.1))?,
        merits().min_by(|a, b| a.1.total_cmp(&b.1))?,
    );
    let sides = [0, 1].map(|side| distinct(cells.iter().map(|(names, _)| names[side].clone())));
    // The longer list runs down the side, where its names have room.
    let (down, across) = if sides[0].len() >= sides[1].len() { (0, 1) } else { (1, 0) };
    let titles = [t!("setting-classifier"), t!("setting-sampler")];
    let band = |bands: &[String], name: &String| {
        bands.iter().position(|band| band == name).unwrap_or_default() as f64
    };
    let points = cells.iter().map(|(names, value)| Point {
        value: value.map_or(0.0, |value| {
            0.05 + 0.95 * (metric.merit(value) - lowest) / (highest - lowest).max(1e-9)
        }),
        ..Point::labelled(
            band(&sides[across], &names[across]),
            sides[down].len() as f64 - 1.0 - band(&sides[down], &names[down]),
            value.map_or_else(|| "–".to_owned(), |value| metric.show(value)),
        )
    });
    Some(Chart {
        title: t!("chart-heat", classifier = &best[0], sampler = &best[1]),
        note: t!("chart-heat-note", metric = metric.name()),
        series: vec![Series {
            name: metric.name(),
            ink: Ink::Accent,
            mark: Mark::Cells,
            points: points.collect(),
        }],
        x: Axis::bands(titles[across].clone(), sides[across].clone()),
        y: Axis::bands(titles[down].clone(), sides[down].iter().cloned().rev().collect()),
    })
}

/// Each method's mean rank, with a bar as long as the critical difference. Methods whose bars do not
/// overlap differ.
pub fn critical_differences(ranks: &Ranks, title: String) -> Chart {
    let half = ranks.critical_difference / 2.0;
    let rows = || ranks.methods.iter().rev().zip((0..).map(f64::from));
    let bars = rows().map(|((_, rank), y)| Series {
        name: String::new(),
        ink: Ink::Muted,
        mark: Mark::Line,
        points: vec![Point::at(rank - half, y), Point::at(rank + half, y)],
    });
    let dots = Series {
        name: t!("axis-rank"),
        ink: Ink::Accent,
        mark: Mark::Dots { shape: 0 },
        points: rows().map(|((_, rank), y)| Point::at(*rank, y)).collect(),
    };
    Chart {
        title,
        note: t!(
            "chart-ranks-note",
            result = ranks.in_words(),
            difference = fixed(ranks.critical_difference, 2)
        ),
        x: Axis::around(
            t!("axis-rank"),
            ranks.methods.iter().flat_map(|(_, rank)| [rank - half, rank + half]),
        ),
        y: Axis::bands(String::new(), rows().map(|((name, _), _)| name.clone()).collect()),
        series: bars.chain([dots]).collect(),
    }
}
