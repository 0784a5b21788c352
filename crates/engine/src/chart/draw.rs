//! Draws a chart's legend and marks.

use super::frame::{Frame, LABEL_SIZE};
use super::palette::{Ink, Theme, blend, text_on};
use super::pen::{Pen, Spot, text_width};
use super::{Chart, Mark, Point, Series};
use crate::words::shorten;
use plotters::prelude::{Color, DrawingBackend, IntoDrawingArea, SVGBackend};
use plotters::style::text_anchor::HPos;
use std::collections::BTreeMap;

const LINE_HEIGHT: f64 = 22.0;
const TITLE_SIZE: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    pub theme: Theme,
    /// A saved picture carries its own title and margin. On the page they stand around it.
    pub stands_alone: bool,
}

/// Where one point of one series was drawn, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hotspot {
    pub series: usize,
    pub point: usize,
    pub center: (f64, f64),
    /// Half the width and height of a bar or cell.
    pub reach: (f64, f64),
}

impl Hotspot {
    pub fn distance(&self, x: f64, y: f64) -> f64 {
        ((x - self.center.0).abs() - self.reach.0)
            .max(0.0)
            .hypot(((y - self.center.1).abs() - self.reach.1).max(0.0))
    }
}

pub fn draw<B: DrawingBackend>(chart: &Chart, backend: B, look: Look) -> Vec<Hotspot> {
    Painter {
        pen: Pen { area: backend.into_drawing_area(), density: look.density, font_scale: 1.0 },
        look,
    }
    .paint(chart)
}

pub fn to_svg(chart: &Chart, look: Look) -> String {
    // Plotters rounds to whole pixels, so the picture is drawn large and shown small.
    const DENSITY: f64 = 4.0;
    // Its SVG back end divides every font size by this.
    const FONT_SCALE: f64 = 1.24;
    let mut svg = String::new();
    let size = ((look.width * DENSITY) as u32, (look.height * DENSITY) as u32);
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    Painter { pen: Pen { area, density: DENSITY, font_scale: FONT_SCALE }, look }.paint(chart);
    let dimensions = |width: f64, height: f64| format!(r#"width="{width}" height="{height}""#);
    svg.replacen(&dimensions(size.0.into(), size.1.into()), &dimensions(look.width, look.height), 1)
}

struct Painter<B: DrawingBackend> {
    pen: Pen<B>,
    look: Look,
}

impl<B: DrawingBackend> Painter<B> {
    fn color(&self, ink: Ink) -> plotters::style::RGBColor {
        ink.color(self.look.theme)
    }

    fn outline(&self, from: Spot, to: Spot, ink: Ink) {
        self.pen.line([from, (to.0, from.1), to, (from.0, to.1), from], self.color(ink), 2.0);
    }

    fn tint(&self, ink: Ink) -> plotters::style::RGBColor {
        blend(self.color(Ink::Paper), self.color(ink), 0.2)
    }

    fn paint(self, chart: &Chart) -> Vec<Hotspot> {
        let Look { width, height, stands_alone, .. } = self.look;
        let margin = if stands_alone { 20.0 } else { 0.0 };
        self.pen.rectangle((0.0, 0.0), (width, height), self.color(Ink::Paper));
        let mut top = margin;
        if stands_alone {
            let title =
                shorten(&chart.title, ((width - 2.0 * margin) / (0.52 * TITLE_SIZE)) as usize);
            self.pen.text(
                &title,
                (margin, top + 10.0),
                HPos::Left,
                TITLE_SIZE,
                self.color(Ink::Text),
            );
            top += 32.0;
        }
        if chart.series.iter().filter(|series| !series.name.is_empty()).count() > 1 {
            top = self.legend(chart, (margin, top), width - margin);
        }
        let frame = Frame::new(chart, (margin, top), (width - margin, height - margin));
        frame.draw(
            &self.pen,
            self.look.theme,
            margin,
            chart.series.iter().all(|series| !matches!(series.mark, Mark::Cells | Mark::Bars)),
        );

        let mut stacks = BTreeMap::new();
        let mut hotspots = Vec::new();
        for (number, series) in chart.series.iter().enumerate() {
            let spots: Vec<Spot> =
                series.points.iter().map(|point| frame.place(point.x, point.y)).collect();
            self.trace(series, &spots);
            for (index, (point, &spot)) in series.points.iter().zip(&spots).enumerate() {
                let (from, to) = match series.mark {
                    Mark::StackedBars => {
                        self.bar(&frame, series, point, stacks.entry(point.x as i64).or_insert(0.0))
                    }
                    Mark::Bars => {
                        let (from, to) = (
                            frame.place(point.x.min(point.value), point.y + 0.33),
                            frame.place(point.x.max(point.value), point.y - 0.33),
                        );
                        self.pen.rectangle(
                            from,
                            (to.0.max(from.0 + 1.0), to.1),
                            self.color(series.ink),
                        );
                        (from, to)
                    }
                    Mark::Cells => self.cell(&frame, series, point),
                    Mark::Tiles => {
                        let corner = |by: f64| frame.place(point.x + by, point.y - by);
                        self.pen.rectangle(corner(-0.5), corner(0.5), self.tint(series.ink));
                        (spot, spot)
                    }
                    Mark::Frames => {
                        let corner = |by: f64| frame.place(point.x + by, point.y - by);
                        self.outline(corner(-0.45), corner(0.45), series.ink);
                        (spot, spot)
                    }
                    Mark::Bubbles { shape } => {
                        let radius = (4.0 * point.value.sqrt()).clamp(1.0, 16.0);
                        self.pen.marker(spot, shape, radius, self.color(series.ink).mix(0.7));
                        (spot, spot)
                    }
                    _ => (spot, spot),
                };
                let (center, reach) = (
                    (from.0.midpoint(to.0), from.1.midpoint(to.1)),
                    ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0),
                );
                hotspots.extend(
                    (series.mark != Mark::Guide && !series.name.is_empty()).then_some(Hotspot {
                        series: number,
                        point: index,
                        center,
                        reach,
                    }),
                );
            }
        }
        self.pen.area.present().ok();
        hotspots
    }

    /// Draws the legend in as many lines as it needs, and gives the height below it.
    fn legend(&self, chart: &Chart, (left, top): Spot, right: f64) -> f64 {
        let (mut x, mut y) = (left, top + LINE_HEIGHT / 2.0);
        for series in chart.series.iter().filter(|series| !series.name.is_empty()) {
            let name = shorten(&series.name, 32);
            let width = 26.0 + text_width(&name, LABEL_SIZE);
            if x > left && x + width > right {
                (x, y) = (left, y + LINE_HEIGHT);
            }
            match series.mark {
                Mark::LineWithDots => {
                    self.pen.line([(x, y), (x + 20.0, y)], self.color(series.ink), 2.0)
                }
                Mark::Line | Mark::Guide => self.trace(series, &[(x, y), (x + 20.0, y)]),
                Mark::StackedBars | Mark::Bars | Mark::Cells => self.pen.rectangle(
                    (x + 4.0, y - 7.0),
                    (x + 18.0, y + 7.0),
                    self.color(series.ink),
                ),
                Mark::Frames => self.outline((x + 4.0, y - 7.0), (x + 18.0, y + 7.0), series.ink),
                Mark::Tiles => self.pen.rectangle(
                    (x + 4.0, y - 7.0),
                    (x + 18.0, y + 7.0),
                    self.tint(series.ink),
                ),
                Mark::Dots { shape } | Mark::Bubbles { shape } => {
                    self.pen.marker((x + 11.0, y), shape, 4.5, self.color(series.ink).into())
                }
                Mark::Rings | Mark::RingsOnLine => self.trace(series, &[(x + 11.0, y)]),
            }
            self.pen.text(&name, (x + 25.0, y), HPos::Left, LABEL_SIZE, self.color(Ink::Text));
            x += width + 12.0;
        }
        y + LINE_HEIGHT / 2.0 + 4.0
    }

    /// Draws the marks that are lines or points.
    fn trace(&self, series: &Series, spots: &[Spot]) {
        let color = self.color(series.ink);
        match series.mark {
            Mark::Line => self.pen.line(spots.iter().copied(), color, 2.0),
            Mark::LineWithDots => {
                self.pen.line(spots.iter().copied(), color, 2.0);
                spots.iter().for_each(|&spot| self.pen.disc(spot, 3.5, color.into()));
            }
            Mark::Guide => {
                spots.windows(2).for_each(|pair| self.pen.dashes(pair[0], pair[1], color))
            }
            Mark::Dots { shape } => {
                let (radius, opacity) = if spots.len() > 40 { (3.0, 0.75) } else { (4.0, 1.0) };
                spots
                    .iter()
                    .for_each(|&spot| self.pen.marker(spot, shape, radius, color.mix(opacity)));
            }
            Mark::Rings => spots.iter().for_each(|&spot| self.pen.ring(spot, 4.5, color)),
            Mark::RingsOnLine => {
                self.pen.line(spots.iter().copied(), color, 1.5);
                for &spot in spots {
                    self.pen.disc(spot, 8.0, color.into());
                    self.pen.disc(spot, 6.0, self.color(Ink::Paper).into());
                }
            }
            _ => (),
        }
    }

    fn bar(&self, frame: &Frame, series: &Series, point: &Point, stack: &mut f64) -> (Spot, Spot) {
        const WIDEST: f64 = 96.0;
        let (color, paper) = (self.color(series.ink), self.color(Ink::Paper));
        let (middle, bottom) = frame.place(point.x, *stack);
        *stack += point.y;
        let (edge, top) = frame.place(point.x + 0.38, *stack);
        let half = (edge - middle).min(WIDEST / 2.0);
        let (from, to) = ((middle - half, top), (middle + half, bottom));
        self.pen.rectangle(from, to, color);
        let hollow_bottom = frame.place(point.x, *stack - point.value).1;
        if hollow_bottom - top > 4.0 && half > 3.0 {
            self.pen.rectangle(
                (from.0 + 1.5, top + 2.0),
                (to.0 - 1.5, hollow_bottom - 1.5),
                blend(paper, color, 0.35),
            );
        }
        self.pen.line([from, (to.0, top)], paper, 1.0);
        (from, to)
    }

    fn cell(&self, frame: &Frame, series: &Series, point: &Point) -> (Spot, Spot) {
        let (from, to) =
            (frame.place(point.x - 0.5, point.y + 0.5), frame.place(point.x + 0.5, point.y - 0.5));
        let ground =
            blend(self.color(Ink::Paper), self.color(series.ink), 0.05 + 0.95 * point.value);
        self.pen.rectangle((from.0 + 1.0, from.1 + 1.0), (to.0 - 1.0, to.1 - 1.0), ground);
        let ink = if point.value == 0.0 { self.color(Ink::Muted) } else { text_on(ground) };
        if text_width(&point.label, LABEL_SIZE + 1.0) <= to.0 - from.0 {
            self.pen.text(
                &point.label,
                frame.place(point.x, point.y),
                HPos::Center,
                LABEL_SIZE + 1.0,
                ink,
            );
        }
        (from, to)
    }
}
