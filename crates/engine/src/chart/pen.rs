//! Drawing in CSS pixels on any plotters back end, whatever the screen's density.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

const FONT: &str = "system-ui, sans-serif";

pub type Spot = (f64, f64);

pub struct Pen<B: DrawingBackend> {
    pub area: DrawingArea<B, Shift>,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    /// Undoes a back end's own scaling of font sizes.
    pub font_scale: f64,
}

/// Close enough for margins, and unlike plotters' own measure it needs no document.
pub fn text_width(text: &str, size: f64) -> f64 {
    text.chars()
        .map(|letter| {
            if letter > '\u{2e7f}' || letter == '%' {
                1.0
            } else if letter.is_lowercase() || letter == ' ' {
                0.58
            } else {
                0.68
            }
        })
        .sum::<f64>()
        * size
}

// A mark that fails to draw leaves a gap in a picture, and nothing more can be done about it.
impl<B: DrawingBackend> Pen<B> {
    fn pixel(&self, (x, y): Spot) -> (i32, i32) {
        ((x * self.density).round() as i32, (y * self.density).round() as i32)
    }

    fn stroke(&self, color: RGBColor, width: f64) -> ShapeStyle {
        color.stroke_width((width * self.density).round().max(1.0) as u32)
    }

    pub fn line(&self, spots: impl IntoIterator<Item = Spot>, color: RGBColor, width: f64) {
        let pixels: Vec<_> = spots.into_iter().map(|spot| self.pixel(spot)).collect();
        self.area.draw(&PathElement::new(pixels, self.stroke(color, width))).ok();
    }

    pub fn dashes(&self, from: Spot, to: Spot, color: RGBColor) {
        let count = ((to.0 - from.0).hypot(to.1 - from.1) / 9.0).round().max(1.0);
        let along = |step: f64| {
            (from.0 + (to.0 - from.0) * step / count, from.1 + (to.1 - from.1) * step / count)
        };
        for dash in (0..count as u32).map(f64::from) {
            self.line([along(dash), along(dash + 0.55)], color, 1.0);
        }
    }

    pub fn rectangle(&self, from: Spot, to: Spot, color: RGBColor) {
        self.area.draw(&Rectangle::new([self.pixel(from), self.pixel(to)], color.filled())).ok();
    }

    pub fn disc(&self, center: Spot, radius: f64, color: RGBAColor) {
        self.area
            .draw(&Circle::new(
                self.pixel(center),
                (radius * self.density).round() as i32,
                color.filled(),
            ))
            .ok();
    }

    pub fn ring(&self, center: Spot, radius: f64, color: RGBColor) {
        self.area
            .draw(&Circle::new(
                self.pixel(center),
                (radius * self.density).round() as i32,
                self.stroke(color, 1.0),
            ))
            .ok();
    }

    /// A disc, triangle, square, diamond or upturned triangle.
    pub fn marker(&self, (x, y): Spot, shape: usize, radius: f64, color: RGBAColor) {
        let corners: &[Spot] = match shape % 5 {
            0 => return self.disc((x, y), radius, color),
            1 => &[(0.0, -1.3), (1.2, 0.9), (-1.2, 0.9)],
            2 => &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
            3 => &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
            _ => &[(0.0, 1.3), (1.2, -0.9), (-1.2, -0.9)],
        };
        let pixels: Vec<_> = corners
            .iter()
            .map(|corner| self.pixel((x + corner.0 * radius, y + corner.1 * radius)))
            .collect();
        self.area.draw(&Polygon::new(pixels, color.filled())).ok();
    }

    /// Text whose middle is at the height of `spot`.
    pub fn text(&self, text: &str, spot: Spot, align: HPos, size: f64, color: RGBColor) {
        let style = (FONT, size * self.density * self.font_scale)
            .into_font()
            .color(&color)
            .pos(Pos::new(align, VPos::Center));
        self.area.draw_text(text, &style, self.pixel(spot)).ok();
    }
}
