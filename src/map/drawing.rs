//! Draws a map on a canvas, for the screen and for a saved picture alike.

use crate::browser::new_canvas;
use engine::chart::Ink;
use engine::geo::{Point, Shape};
use engine::hazard::RiskClasses;
use engine::map::{Scene, View};
use engine::t;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d as Brush, HtmlCanvasElement, ImageData};

const INK: &str = "#17212b";
const WATER: &str = "#1f6fb5";
const FONT: &str = "system-ui, sans-serif";

/// What is drawn over the classes.
#[derive(Clone, Copy, PartialEq)]
pub struct Marks {
    pub events: bool,
    pub borders: bool,
    pub cell: Option<usize>,
}

fn brush_of(canvas: &HtmlCanvasElement) -> Option<Brush> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Makes the canvas as large as the RGBA `pixels`, and puts them on it.
pub fn put_pixels(canvas: &HtmlCanvasElement, pixels: &[u8], width: usize) -> Option<Brush> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), width as u32).ok()?;
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    brush_of(canvas).filter(|brush| brush.put_image_data(&image, 0.0, 0.0).is_ok())
}

fn stroke(brush: &Brush, color: &str, width: f64) {
    brush.set_stroke_style_str(color);
    brush.set_line_width(width);
    brush.stroke();
}

fn trace<'a>(
    brush: &Brush,
    shapes: impl Iterator<Item = &'a Shape>,
    to_pixels: impl Fn(Point) -> Point,
) {
    brush.begin_path();
    for path in shapes.flat_map(|shape| &shape.0) {
        let mut last = (f64::MAX, f64::MAX);
        for (number, (x, y)) in path.iter().map(|&place| to_pixels(place)).enumerate() {
            // Detail finer than a pixel costs time and shows nothing.
            if (x - last.0).abs() + (y - last.1).abs() > 1.5 || number + 1 == path.len() {
                if number == 0 {
                    brush.move_to(x, y)
                } else {
                    brush.line_to(x, y)
                }
                last = (x, y);
            }
        }
    }
}

fn dots(brush: &Brush, pixels: impl Iterator<Item = Point>, radius: f64) {
    brush.begin_path();
    for (x, y) in pixels {
        brush.move_to(x + radius, y);
        brush.arc(x, y, radius, 0.0, std::f64::consts::TAU).ok();
    }
    stroke(brush, "#fff", 1.6);
    brush.set_fill_style_str(INK);
    brush.fill();
}

fn write(brush: &Brush, text: &str, (x, y): Point, font: &str) {
    brush.set_font(&format!("{font} {FONT}"));
    brush.set_fill_style_str(INK);
    brush.fill_text(text, x, y).ok();
}

/// `size` is in CSS pixels.
pub fn draw(
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    view: View,
    size: Point,
    density: f64,
    marks: Marks,
) -> Option<()> {
    let brush = put_pixels(canvas, &scene.paint(view, size, density), (size.0 * density) as usize)?;
    let (frame, overlay) = (&scene.surface.frame, &scene.overlay);
    let to_pixels = view.to_pixels(frame, size);
    brush.scale(density, density).ok()?;
    brush.set_line_join("round");
    if marks.borders {
        trace(&brush, overlay.lines.iter(), &to_pixels);
        stroke(&brush, WATER, 1.2);
        trace(&brush, overlay.districts.iter().map(|district| &district.shape), &to_pixels);
        stroke(&brush, "#ffffff70", 2.0);
        stroke(&brush, "#17212b90", 0.7);
    }
    if marks.events {
        let is_in_view = |&(x, y): &Point| (0.0..size.0).contains(&x) && (0.0..size.1).contains(&y);
        dots(
            &brush,
            overlay.events.iter().map(|&place| to_pixels(place)).filter(is_in_view),
            (1.8 * view.zoom.powf(0.3)).min(4.0),
        );
    }
    if let Some(cell) = marks.cell {
        let (x, y) =
            to_pixels(((cell % frame.columns) as f64 + 0.5, (cell / frame.columns) as f64 + 0.5));
        let side = view.cell_pixels(frame, size).1.max(12.0);
        brush.begin_path();
        brush.rect(x - side / 2.0, y - side / 2.0, side, side);
        stroke(&brush, "#fff", 5.0);
        stroke(&brush, INK, 2.0);
    }
    let (metres, length) = view.scale_bar(frame, size, 110.0);
    let words = if metres < 1000.0 {
        t!("scale-metres", length = metres)
    } else {
        t!("scale-kilometres", length = metres / 1000.0)
    };
    brush.set_fill_style_str("#ffffffe0");
    brush.fill_rect(8.0, size.1 - 40.0, length + 62.0, 32.0);
    trace(
        &brush,
        [&Shape(vec![
            vec![(0.0, -5.0), (0.0, 0.0), (length, 0.0), (length, -5.0)],
            vec![(length + 22.0, 1.0), (length + 22.0, -17.0)],
            vec![(length + 18.0, -11.0), (length + 22.0, -17.0), (length + 26.0, -11.0)],
        ])]
        .into_iter(),
        |(x, y)| (x + 16.0, y + size.1 - 15.0),
    );
    stroke(&brush, INK, 1.5);
    write(&brush, &words, (20.0, size.1 - 24.0), "12px");
    write(&brush, &t!("north"), (length + 48.0, size.1 - 19.0), "12px");
    Some(())
}

/// The whole map as a PNG, at the width of a report.
pub fn data_url(scene: &Scene, marks: Marks) -> Option<String> {
    const WIDTH: f64 = 680.0;
    let (canvas, height) = (new_canvas()?, (WIDTH * scene.aspect()).clamp(240.0, 560.0).round());
    draw(&canvas, scene, View::default(), (WIDTH, height), 2.0, marks)?;
    canvas.to_data_url().ok()
}

/// The view laid out as a page: a title, the map, the legend, and lines of notes.
pub fn picture(
    scene: &Scene,
    view: View,
    marks: Marks,
    lines: [String; 3],
    class_names: Vec<String>,
) -> Option<HtmlCanvasElement> {
    const DENSITY: f64 = 2.0;
    const WIDTH: f64 = 1000.0;
    const MARGIN: f64 = 32.0;
    const TOP: f64 = 92.0;
    let (map, page, height) =
        (new_canvas()?, new_canvas()?, (WIDTH * scene.aspect()).clamp(400.0, 1200.0).round());
    draw(&map, scene, view, (WIDTH, height), DENSITY, Marks { cell: None, ..marks })?;
    let (legend_left, page_size) =
        (WIDTH + 2.0 * MARGIN, (WIDTH + 2.0 * MARGIN + 290.0, TOP + height + 56.0));
    page.set_width((page_size.0 * DENSITY) as u32);
    page.set_height((page_size.1 * DENSITY) as u32);
    let brush = brush_of(&page)?;
    brush.scale(DENSITY, DENSITY).ok()?;
    brush.set_fill_style_str("#fff");
    brush.fill_rect(0.0, 0.0, page_size.0, page_size.1);
    brush
        .draw_image_with_html_canvas_element_and_dw_and_dh(&map, MARGIN, TOP, WIDTH, height)
        .ok()?;
    write(&brush, &lines[0], (MARGIN, 44.0), "600 24px");
    write(&brush, &lines[1], (MARGIN, 72.0), "15px");
    write(&brush, &lines[2], (MARGIN, TOP + height + 32.0), "13px");
    let row_top = |row: usize| TOP + 30.0 * row as f64;
    for (class, name) in class_names.iter().enumerate() {
        let top = row_top(RiskClasses::COUNT - 1 - class);
        brush.set_fill_style_str(&Ink::Risk(class).css().0);
        brush.fill_rect(legend_left, top, 24.0, 20.0);
        write(&brush, name, (legend_left + 34.0, top + 15.0), "14px");
    }
    let top = row_top(RiskClasses::COUNT);
    let hatching = Shape(
        (0..3)
            .map(|line| vec![(6.0 * f64::from(line), 18.0), (6.0 * f64::from(line) + 12.0, 2.0)])
            .collect(),
    );
    trace(&brush, [&hatching].into_iter(), |(x, y)| (legend_left + x, top + y));
    stroke(&brush, INK, 1.0);
    write(&brush, &t!("legend-hatched"), (legend_left + 34.0, top + 15.0), "14px");
    if marks.events {
        dots(&brush, [(legend_left + 12.0, top + 40.0)].into_iter(), 3.0);
        write(&brush, &t!("legend-event"), (legend_left + 34.0, top + 45.0), "14px");
    }
    Some(page)
}
