//! A map's verdict and its success-rate curve.

use super::make::MapResults;
use super::paint::Scene;
use super::zones::{Breaks, CLASSES};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::hazard::Metric;
use crate::words::{fixed, percent, risk, sentences};
use crate::{Verdict, t};
use std::sync::Arc;

const CURVE_POINTS: usize = 300;

impl MapResults {
    pub fn scene(&self, breaks: Breaks) -> Scene {
        Scene { surface: Arc::clone(&self.surface), overlay: Arc::clone(&self.overlay), breaks }
    }

    /// A cell's probability beside the usual one, and whether it was surveyed.
    pub fn cell_in_words(&self, cell: usize) -> String {
        let probability = self.surface.level(cell).probability();
        let times = probability * self.surveyed_cells() / self.model.events() as f64;
        let words = t!(
            "cell-probability",
            probability = risk(probability),
            times = fixed(times, if times < 1.0 { 2 } else { 1 })
        );
        if self.surface.is_surveyed(cell) {
            words
        } else {
            sentences([words, t!("cell-extrapolated")])
        }
    }

    pub fn verdict(&self, breaks: Breaks) -> Verdict {
        let high = &self.zones(breaks)[CLASSES - 2..];
        let (area, events) = high.iter().fold((0.0, 0.0), |(area, events), zone| {
            (area + zone.area_share, events + zone.event_share)
        });
        let cells: f64 = self.census.iter().map(|&(.., cells)| f64::from(cells)).sum();
        let evidence = self.model.validations.iter().filter_map(|validation| {
            let (auc, (name, method)) =
                (validation.figure(Metric::Auc)?, self.model.describe(validation));
            let range = t!("range", low = fixed(auc.low, 2), high = fixed(auc.high, 2));
            Some((
                name,
                t!("map-evidence", auc = fixed(auc.value, 2), range = range, method = method),
            ))
        });
        Verdict {
            cautions: self.model.verdict().cautions,
            headline: t!("map-headline", area = percent(area), events = percent(events)),
            basis: t!(
                "map-basis",
                events = self.model.events(),
                cells = cells,
                surveyed = percent(self.surveyed_cells() / cells)
            ),
            evidence: evidence.collect(),
        }
    }

    /// The share of the held-out events against that of the surveyed area, from the riskiest cell down.
    pub fn success_curve(&self) -> Chart {
        let (events, surveyed) = (self.event_levels(), self.surveyed_cells());
        let (mut points, mut cells, mut area_under) = (vec![Point::at(0.0, 0.0)], 0.0, 0.0);
        let mut last = (0.0, 0.0);
        for &(level, count, _) in self.census.iter().rev() {
            cells += f64::from(count);
            let caught = events.len() - events.partition_point(|&event| event < level);
            let next = (
                cells / surveyed,
                if cells < surveyed { caught as f64 / events.len() as f64 } else { 1.0 },
            );
            area_under += (next.0 - last.0) * (next.1 + last.1) / 2.0;
            if points.last().is_some_and(|shown| {
                (next.0 - shown.x) + (next.1 - shown.y) > 2.0 / CURVE_POINTS as f64
            }) {
                points.push(Point::at(next.0, next.1));
            }
            last = next;
        }
        points.push(Point::at(1.0, 1.0));
        Chart {
            title: t!("success-title", area = fixed(area_under, 2)),
            note: t!("success-note"),
            x: Axis::share(t!("success-area")),
            y: Axis::share(t!("axis-events-caught")),
            series: vec![
                Series { name: t!("map"), ink: Ink::Accent, mark: Mark::Line, points },
                Series {
                    name: t!("chart-chance"),
                    ink: Ink::Muted,
                    mark: Mark::Guide,
                    points: vec![Point::at(0.0, 0.0), Point::at(1.0, 1.0)],
                },
            ],
        }
    }
}
