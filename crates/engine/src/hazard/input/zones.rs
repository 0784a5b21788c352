//! Eastings start again in each UTM zone, so places a state apart can have the same coordinates.

use crate::Notice;
use crate::features::has_word;
use crate::table::{Column, Table};
use std::collections::BTreeSet;

/// Wider than any zone, as in the eastings that carry their zone as a prefix.
const ZONE_METRES: f64 = 1e6;

fn zone_of(column: &Column, row: usize) -> Option<u32> {
    let text = column.text(row);
    let number =
        text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == ' ');
    number.parse().ok().filter(|zone| (1..=60).contains(zone))
}

/// The column that gives each row's zone. "Zone" alone may mean anything, unless `x` says UTM.
pub fn zone_column<'a>(table: &'a Table, x: &str) -> Option<&'a Column> {
    table.columns.iter().find(|column| {
        let is_named = has_word(&column.name, &["utmzone", "带号"])
            || (has_word(&column.name, &["zone"])
                && (has_word(&column.name, &["utm"])
                    || (column.name.len() == 4 && has_word(x, &["utm", "easting"]))));
        let zones = (0..table.lines.len()).filter_map(|row| zone_of(column, row));
        is_named && zones.count() * 2 > table.lines.len()
    })
}

/// Lays the zones side by side. A place whose zone is not given loses its position.
pub fn set_apart(
    table: &Table,
    x: &str,
    rows: &[usize],
    places: &mut [(f64, f64)],
) -> Option<Notice> {
    let column = zone_column(table, x)?;
    let zones: BTreeSet<u32> = rows.iter().filter_map(|&row| zone_of(column, row)).collect();
    let largest = places.iter().map(|place| place.0).fold(0.0, f64::max);
    let are_eastings = (1e5..ZONE_METRES).contains(&largest);
    (zones.len() > 1 && are_eastings).then(|| {
        for (place, &row) in places.iter_mut().zip(rows) {
            place.0 += zone_of(column, row).map_or(f64::NAN, f64::from) * ZONE_METRES;
        }
        Notice::SeveralZones { column: column.name.clone(), zones: zones.into_iter().collect() }
    })
}
