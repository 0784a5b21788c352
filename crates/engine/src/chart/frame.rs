//! The plot's rectangle, with its grid lines, ticks and axis titles.

use super::palette::{Ink, Theme};
use super::pen::{Pen, Spot, text_width};
use super::{Chart, Mark};
use crate::words::shorten;
use plotters::prelude::DrawingBackend;
use plotters::style::text_anchor::HPos;

pub const LABEL_SIZE: f64 = 13.0;
const LONGEST_TICK: usize = 14;

pub struct Frame<'a> {
    chart: &'a Chart,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    y_ticks: Vec<(f64, String)>,
    is_staggered: bool,
}

impl<'a> Frame<'a> {
    /// Fits the plot and its axes between two corners.
    pub fn new(chart: &'a Chart, from: Spot, to: Spot) -> Self {
        // Many bands with long names take two lines, in turns.
        let is_staggered = chart.x.has_bands()
            && chart.series.iter().any(|series| series.mark == Mark::Cells)
            && chart.x.range.end > 5.0;
        let (top, bottom) = (
            from.1 + if chart.y.title.is_empty() { 4.0 } else { 30.0 },
            to.1 - if is_staggered { 62.0 } else { 46.0 },
        );
        let longest = ((to.0 - from.0) * 0.5 / (0.58 * LABEL_SIZE)).min(48.0) as usize;
        let most = ((bottom - top) / if chart.y.has_bands() { 15.0 } else { 32.0 }) as usize;
        let ticks = |most: usize| {
            chart
                .y
                .ticks(most)
                .into_iter()
                .map(|value| (value, shorten(&chart.y.show(value), longest)))
                .collect()
        };
        let y_ticks: Vec<_> = ticks(most);
        let widest =
            y_ticks.iter().map(|(_, label)| text_width(label, LABEL_SIZE)).fold(0.0, f64::max);
        let right = to.0 - if chart.x.has_bands() { 2.0 } else { 18.0 };
        let mut frame =
            Self { chart, left: from.0 + widest + 10.0, right, top, bottom, y_ticks, is_staggered };
        if chart.x.is_map() {
            let [across, up] =
                [&chart.x.range, &chart.y.range].map(|range| range.end - range.start);
            let scale = ((frame.right - frame.left) / across).min((bottom - top) / up);
            frame.left += (frame.right - frame.left - across * scale) / 2.0;
            (frame.right, frame.bottom) = (frame.left + across * scale, top + up * scale);
            frame.y_ticks = ticks((up * scale / 48.0) as usize);
        }
        frame
    }

    pub fn place(&self, x: f64, y: f64) -> Spot {
        let share = |value: f64, range: &std::ops::Range<f64>| {
            ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
        };
        (
            self.left + share(x, &self.chart.x.range) * (self.right - self.left),
            self.bottom - share(y, &self.chart.y.range) * (self.bottom - self.top),
        )
    }

    pub fn draw<B: DrawingBackend>(&self, pen: &Pen<B>, theme: Theme, margin: f64, has_grid: bool) {
        let (x, y) = (&self.chart.x, &self.chart.y);
        let muted = Ink::Muted.color(theme);
        let title_left = if x.is_map() { margin.max(self.left - 40.0) } else { margin };
        pen.text(&y.title, (title_left, self.top - 20.0), HPos::Left, LABEL_SIZE, muted);
        for (value, label) in &self.y_ticks {
            let height = self.place(0.0, *value).1;
            if has_grid {
                pen.line([(self.left, height), (self.right, height)], Ink::Grid.color(theme), 1.0);
            }
            pen.text(label, (self.left - 8.0, height), HPos::Right, LABEL_SIZE, muted);
        }
        let (width, lines) = (self.right - self.left, if self.is_staggered { 2 } else { 1 });
        // Names are cut to fit their bands, down to the length of a year.
        let longest = if x.has_bands() {
            ((width * lines as f64 / (x.range.end - x.range.start) / (0.6 * LABEL_SIZE)) as usize)
                .clamp(7, 24)
        } else {
            LONGEST_TICK
        };
        let label = |value: f64| shorten(&x.show(value), longest);
        let widest = x
            .ticks(12)
            .into_iter()
            .map(|value| text_width(&label(value), LABEL_SIZE))
            .fold(0.0, f64::max);
        let room = if x.has_bands() { 0.85 * widest + 4.0 } else { widest.max(30.0) + 16.0 };
        for (number, value) in
            x.ticks((width * lines as f64 / room) as usize).into_iter().enumerate()
        {
            pen.text(
                &label(value),
                (self.place(value, 0.0).0, self.bottom + 14.0 + 16.0 * (number % lines) as f64),
                HPos::Center,
                LABEL_SIZE,
                muted,
            );
        }
        pen.text(
            &x.title,
            (self.left.midpoint(self.right), self.bottom + 19.0 + 16.0 * lines as f64),
            HPos::Center,
            LABEL_SIZE,
            muted,
        );
    }
}
