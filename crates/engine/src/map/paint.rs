//! Colours the pixels of a view of a map: classes over hillshade, hatched where nobody surveyed.

use super::surface::{Overlay, Surface};
use super::zones::{Breaks, CLASSES};
use crate::chart::Ink;
use crate::geo::{Frame, Point};
use std::sync::Arc;

/// The hatching repeats after this many CSS pixels.
const HATCH_GAP: f64 = 7.0;
const UNSCORED: [u8; 3] = [226, 229, 226];

#[derive(Clone, Default)]
pub struct Scene {
    pub surface: Arc<Surface>,
    pub overlay: Arc<Overlay>,
    pub breaks: Breaks,
}

/// Which part of a map is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In shares of the map's width and height.
    pub center: Point,
    /// At 1, the whole map just fits.
    pub zoom: f64,
}

impl Default for View {
    fn default() -> Self {
        Self { center: (0.5, 0.5), zoom: 1.0 }
    }
}

// `size` is that of the window on the map, in CSS pixels.
impl View {
    /// The pixels that a cell takes, across and down. A metre is as long one way as the other.
    pub fn cell_pixels(self, frame: &Frame, size: Point) -> Point {
        let (width, height) = frame.middle_cell_metres();
        let scale = self.zoom
            * (size.0 / (width * frame.columns as f64)).min(size.1 / (height * frame.rows as f64));
        (scale * width, scale * height)
    }

    /// Turns columns and rows into pixels.
    pub fn to_pixels(self, frame: &Frame, size: Point) -> impl Fn(Point) -> Point + use<> {
        let (across, down) = self.cell_pixels(frame, size);
        let (column, row) =
            (self.center.0 * frame.columns as f64, self.center.1 * frame.rows as f64);
        move |place: Point| {
            (size.0 / 2.0 + (place.0 - column) * across, size.1 / 2.0 + (place.1 - row) * down)
        }
    }

    /// The column and row under a pixel.
    pub fn place_at(self, frame: &Frame, size: Point, pixel: Point) -> Point {
        let ((across, down), corner) =
            (self.cell_pixels(frame, size), self.to_pixels(frame, size)((0.0, 0.0)));
        ((pixel.0 - corner.0) / across, (pixel.1 - corner.1) / down)
    }

    /// Moves the map by some pixels, but never out of sight.
    pub fn panned(self, frame: &Frame, size: Point, by: Point) -> Self {
        let (across, down) = self.cell_pixels(frame, size);
        let center = (
            self.center.0 - by.0 / across / frame.columns as f64,
            self.center.1 - by.1 / down / frame.rows as f64,
        );
        Self { center: (center.0.clamp(0.0, 1.0), center.1.clamp(0.0, 1.0)), ..self }
    }

    /// Zooms with the ground under `pixel` held still, at most until 12 cells fill the view.
    pub fn zoomed(self, frame: &Frame, size: Point, pixel: Point, times: f64) -> Self {
        let zoom =
            (self.zoom * times).clamp(1.0, (frame.columns.max(frame.rows) as f64 / 12.0).max(1.0));
        let drift = 1.0 - zoom / self.zoom;
        let by = (drift * (pixel.0 - size.0 / 2.0), drift * (pixel.1 - size.1 / 2.0));
        if zoom == 1.0 { Self::default() } else { Self { zoom, ..self }.panned(frame, size, by) }
    }

    /// A round length in metres that takes at most `most` pixels, and its pixels.
    pub fn scale_bar(self, frame: &Frame, size: Point, most: f64) -> (f64, f64) {
        let metres_a_pixel = frame.middle_cell_metres().0 / self.cell_pixels(frame, size).0;
        let power = 10_f64.powf((most * metres_a_pixel).log10().floor());
        let metres = [5.0, 2.0]
            .into_iter()
            .map(|digit| digit * power)
            .find(|metres| *metres <= most * metres_a_pixel)
            .unwrap_or(power);
        (metres, metres / metres_a_pixel)
    }
}

/// Red, green, blue and alpha, by class (the last is "not scored"), then hatching, then hillshade.
fn palette() -> Vec<[u8; 4]> {
    let colors = (0..CLASSES).map(|class| Ink::Risk(class).rgb()).chain([UNSCORED]);
    let entries = colors.flat_map(|color| {
        (0..256_u16).map(move |entry| {
            let (is_hatched, shade) = (entry >= 128, f32::from(entry % 128) / 127.0);
            let light = (0.52 + 0.64 * shade) * if is_hatched { 0.62 } else { 1.0 };
            let [red, green, blue] = color.map(|channel| (f32::from(channel) * light) as u8);
            [red, green, blue, if entry % 128 == 0 { 0 } else { u8::MAX }]
        })
    });
    entries.collect()
}

impl Scene {
    /// The ground's height over its width.
    pub fn aspect(&self) -> f64 {
        let (frame, (width, height)) =
            (&self.surface.frame, self.surface.frame.middle_cell_metres());
        height * frame.rows as f64 / (width * frame.columns as f64)
    }

    /// RGBA, with `density` pixels to a CSS pixel. A cell with no data is clear.
    pub fn paint(&self, view: View, size: Point, density: f64) -> Vec<u8> {
        let (frame, palette) = (&self.surface.frame, palette());
        let (width, height) = ((size.0 * density) as usize, (size.1 * density) as usize);
        let (corner, (across, down)) =
            (view.place_at(frame, size, (0.0, 0.0)), view.cell_pixels(frame, size));
        let index = |start: f64, pixel: usize, cell_pixels: f64, count: usize| {
            Some(start + (pixel as f64 + 0.5) / density / cell_pixels)
                .filter(|place| (0.0..count as f64).contains(place))
                .map(|place| place as usize)
        };
        let columns: Vec<Option<usize>> =
            (0..width).map(|x| index(corner.0, x, across, frame.columns)).collect();
        let gap = (HATCH_GAP * density) as usize;
        let stripes: Vec<u8> = (0..width + height)
            .map(|at| if at % gap < (density.round() as usize).max(1) { 128 } else { 0 })
            .collect();
        let mut pixels = vec![[0; 4]; width * height];
        for (y, line) in pixels.chunks_mut(width.max(1)).enumerate() {
            if let Some(row) = index(corner.1, y, down, frame.rows) {
                self.paint_line(row * frame.columns, &columns, &stripes[y..], &palette, line);
            }
        }
        pixels.into_flattened()
    }

    #[inline(never)]
    fn paint_line(
        &self,
        first_cell: usize,
        columns: &[Option<usize>],
        stripes: &[u8],
        palette: &[[u8; 4]],
        line: &mut [[u8; 4]],
    ) {
        for x in 0..line.len() {
            let Some(cell) = columns[x].map(|column| first_cell + column) else { continue };
            let (relief, class) = (
                self.surface.relief[cell],
                self.breaks.class_of(self.surface.level(cell)).unwrap_or(CLASSES),
            );
            line[x] = palette[class * 256
                + usize::from(relief >> 1 | if relief & 1 == 0 { stripes[x] } else { 0 })];
        }
    }
}
