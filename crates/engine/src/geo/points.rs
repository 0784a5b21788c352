//! A table of events as points.

use super::source::Coordinates;
use super::{Shape, ShapeKind, Shapes};
use crate::table::{Column, Kind, Table, header_key, label_key};
use crate::{Notice, Problem, Result};

/// In order of preference. A position in the grid's own system is the more exact.
const AXES: [[&[&str]; 2]; 2] = [
    [
        &["x", "easting", "east", "utmx", "utme", "xcoord", "coordx", "pointx", "xm"],
        &["y", "northing", "north", "utmy", "utmn", "ycoord", "coordy", "pointy", "ym"],
    ],
    [
        &["lon", "long", "lng", "longitude", "longitud", "经度"],
        &["lat", "latitude", "latitud", "纬度"],
    ],
];
/// A table with such a column lists places with and without events.
const LABELS: [&str; 8] =
    ["label", "event", "landslide", "class", "target", "presence", "occurrence", "response"];

fn guess(table: &Table) -> Option<Coordinates> {
    let find = |names: &[&str]| {
        let is_named = |column: &&Column| {
            let first_word = column.name.split([' ', '_', '(', '（']).next().unwrap_or_default();
            [header_key(&column.name), header_key(first_word)]
                .iter()
                .any(|key| names.contains(&key.as_str()))
        };
        table
            .columns
            .iter()
            .filter(|column| column.kind == Kind::Number)
            .find(is_named)
            .map(|column| column.name.clone())
    };
    let numbers = || {
        table
            .columns
            .iter()
            .filter(|column| column.kind == Kind::Number)
            .map(|column| column.name.clone())
    };
    let only_two = || numbers().next().zip(numbers().nth(1)).filter(|_| numbers().count() == 2);
    AXES.iter().find_map(|[x, y]| find(x).zip(find(y))).or_else(only_two)
}

/// Also gives the columns that were used.
pub fn read(
    table: &Table,
    chosen: Option<Coordinates>,
    notes: &mut Vec<Notice>,
) -> Result<(Shapes, Coordinates)> {
    let columns = || table.columns.iter().map(|column| column.name.clone()).collect();
    let (x, y) = chosen
        .or_else(|| guess(table))
        .ok_or_else(|| Problem::NoCoordinates { columns: columns() })?;
    let numbers = |name: &str| {
        table
            .column(name)?
            .settled()?
            .numbers()
            .ok_or_else(|| Problem::NotNumbers { column: name.to_owned() })
    };
    let (xs, ys) = (numbers(&x)?, numbers(&y)?);
    let is_label = |column: &&Column| {
        let levels = column.few_levels(2).unwrap_or_default();
        let mut keys: Vec<String> = levels.names.iter().map(|name| label_key(name)).collect();
        keys.sort();
        LABELS.contains(&header_key(&column.name).as_str()) && keys == ["0", "1"]
    };
    let label = table.columns.iter().find(is_label);
    let rows: Vec<usize> = (0..xs.len())
        .filter(|&row| label.is_none_or(|label| label_key(&label.text(row)) == "1"))
        .collect();
    notes.extend(
        label.map(|label| Notice::OnlyEventRows { column: label.name.clone(), count: rows.len() }),
    );
    let unplaced = rows.iter().filter(|&&row| (xs[row] + ys[row]).is_nan()).count();
    notes.extend((unplaced > 0).then_some(Notice::EventsWithoutPlace { count: unplaced }));
    let texts: Vec<&Column> = table
        .columns
        .iter()
        .filter(|column| matches!(column.kind, Kind::Category | Kind::Text))
        .collect();
    let records = rows.into_iter().map(|row| {
        let attributes =
            texts.iter().map(|column| (column.name.clone(), column.free_text(row))).collect();
        (ShapeKind::Points, Shape(vec![vec![(xs[row], ys[row])]]), attributes)
    });
    Ok((Shapes::by_kind(records.collect(), None)?.remove(0), (x, y)))
}
