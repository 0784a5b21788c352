//! ESRI ASCII grids.

use super::{Frame, Grid, check_size, damaged};
use crate::words::excerpt;
use crate::{Result, t};
use std::collections::BTreeMap;

pub fn is_ascii_grid(text: &str) -> bool {
    text.split_ascii_whitespace()
        .next()
        .is_some_and(|word| ["ncols", "nrows"].contains(&word.to_lowercase().as_str()))
}

/// Some programs write the decimal mark of their locale.
fn number(word: &str) -> Option<f64> {
    fast_float2::parse(word).ok().or_else(|| word.replace(',', ".").parse().ok())
}

pub fn read(text: &str) -> Result<Grid> {
    let (mut lines, mut header) = ((1..).zip(text.lines()).peekable(), BTreeMap::new());
    let is_header = |line: &str| {
        line.split_ascii_whitespace()
            .next()
            .is_none_or(|word| number(word).is_none() && word.starts_with(char::is_alphabetic))
    };
    while let Some((_, line)) = lines.next_if(|(_, line)| is_header(line)) {
        let mut words = line.split_ascii_whitespace();
        header.extend(words.next().map(str::to_lowercase).zip(words.next().and_then(number)));
    }
    let value = |name: &str| {
        header.get(name).copied().ok_or_else(|| damaged(t!("header-lacks", name = name)))
    };
    let (columns, rows) = (value("ncols")? as usize, value("nrows")? as usize);
    check_size(columns, rows, 1)?;
    let (cell_width, cell_height) =
        (value("dx").or(value("cellsize"))?, value("dy").or(value("cellsize"))?);
    let corner = |axis: &str, size: f64| {
        value(&format!("{axis}llcenter"))
            .map(|middle| middle - size / 2.0)
            .or(value(&format!("{axis}llcorner")))
    };
    let (left, top) =
        (corner("x", cell_width)?, corner("y", cell_height)? + rows as f64 * cell_height);
    let frame = Frame { left, top, cell_width, cell_height, columns, rows, crs: None }.checked()?;
    // The format's default, for a file that states none.
    let no_data = value("nodata_value").unwrap_or(-9999.0) as f32;
    let mut values = Vec::with_capacity(frame.cells().min(text.len() / 2));
    for (row, line) in lines {
        read_line(line, no_data, &mut values).map_err(|word| {
            damaged(t!("not-a-grid-value", row = row.to_string(), value = excerpt(word)))
        })?;
    }
    if values.len() != frame.cells() {
        return Err(damaged(t!(
            "wrong-value-count",
            count = values.len(),
            expected = frame.cells()
        )));
    }
    Ok(Grid { frame, values })
}

#[inline(never)]
fn read_line<'a>(
    line: &'a str,
    no_data: f32,
    values: &mut Vec<f32>,
) -> std::result::Result<(), &'a str> {
    for word in line.split_ascii_whitespace() {
        values.push(super::geotiff::value_or_gap(number(word).ok_or(word)? as f32, no_data));
    }
    Ok(())
}
