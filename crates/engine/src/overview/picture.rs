//! The districts as a map in SVG, for the page and for reports.

use super::Priorities;
use crate::chart::Ink;
use crate::geo::Point;
use crate::t;
use crate::words::fixed;
use quick_xml::escape::escape;

const WIDTH: f64 = 680.0;
const MOST_HEIGHT: f64 = 480.0;
const MARGIN: f64 = 8.0;
const CLASSES: usize = 5;
const NO_SCORE: &str = "#ffffff";

impl Priorities {
    pub fn legend() -> impl Iterator<Item = (Ink, String)> {
        let name = |class: usize| {
            t!("range", low = 100 / CLASSES * class, high = 100 / CLASSES * (class + 1))
        };
        (0..CLASSES).map(move |class| (Ink::Risk(class), name(class)))
    }

    /// Each district has its row as `data-row`. `None` if none has a position.
    pub fn picture(&self, marked: Option<usize>) -> Option<String> {
        let placed = || {
            self.rows
                .iter()
                .enumerate()
                .filter_map(|(at, row)| Some((at, row, &row.danger.as_ref()?.outline)))
        };
        let [left, top, right, bottom] = placed().flat_map(|(.., outline)| outline.points()).fold(
            [f64::MAX, f64::MAX, f64::MIN, f64::MIN],
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            },
        );
        let scale = ((WIDTH - 2.0 * MARGIN) / (right - left))
            .min((MOST_HEIGHT - 2.0 * MARGIN) / (bottom - top));
        if !(scale.is_finite() && scale > 0.0) {
            return None;
        }
        let indent = (WIDTH - scale * (right - left)) / 2.0;
        let pixel = |&(x, y): &Point| {
            ((indent + (x - left) * scale).round(), (MARGIN + (y - top) * scale).round())
        };
        let ring = |ring: &Vec<Point>| {
            let mut pixels: Vec<Point> = ring.iter().map(pixel).collect();
            pixels.dedup();
            match pixels[..] {
                [(x, y)] if ring.len() == 1 => {
                    format!("M{} {y}a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z", x - 7.0)
                }
                _ => format!(
                    "M{}Z",
                    pixels.iter().map(|(x, y)| format!("{x} {y} ")).collect::<String>()
                ),
            }
        };
        // The most urgent are drawn last, and the marked one over them all.
        let mut districts: Vec<_> = placed().collect();
        districts.sort_by_key(|&(at, ..)| (Some(at) == marked, std::cmp::Reverse(at)));
        let paths = districts.into_iter().map(|(at, row, outline)| {
            let class = |score: f64| ((score / 100.0 * CLASSES as f64) as usize).min(CLASSES - 1);
            let fill = row.score.map_or(NO_SCORE.to_owned(), |score| Ink::Risk(class(score)).css().0);
            let score = row.score.map_or_else(|| t!("unknown"), |score| fixed(score, 0));
            let title = t!("name-value", name = self.name(row), value = score);
            let width = if Some(at) == marked { 3.0 } else { 0.5 };
            let path: String = outline.0.iter().filter(|ring| !ring.is_empty()).map(ring).collect();
            format!(r#"<path data-row="{at}" d="{path}" fill="{fill}" stroke-width="{width}"><title>{}</title></path>"#, escape(title))
        });
        Some(format!(
            r##"<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{label}" stroke="#17212b" stroke-linejoin="round" fill-rule="evenodd">{paths}</svg>"##,
            height = (2.0 * MARGIN + scale * (bottom - top)).ceil(),
            label = escape(t!("overview-map")),
            paths = paths.collect::<String>(),
        ))
    }
}
