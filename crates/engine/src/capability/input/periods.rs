//! Puts the period column in order of time.

use crate::table::{Column, Levels, fold};
use crate::words::excerpt;
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Period {
    /// Empty in a table with no period column.
    pub label: String,
    /// Set if the column holds numbers.
    pub number: Option<f64>,
    /// What charts and validation group by: the year of a date, else the period itself.
    pub round: String,
}

/// The distinct periods, earliest first, and the place among them of each of `rows`.
pub fn read_periods(
    column: Option<&Column>,
    rows: &[usize],
    lines: &[u32],
) -> Result<(Vec<Period>, Vec<u32>)> {
    let Some(column) = column.map(Column::settled).transpose()? else {
        return Ok((vec![Period::default()], vec![0; rows.len()]));
    };
    let levels = Levels::new(rows.iter().map(|&row| column.text(row)), fold);
    let of_row = super::panel::require_filled(column, &levels, rows, lines)?;
    let mut first_rows = vec![0; levels.names.len()];
    of_row.iter().zip(rows).rev().for_each(|(&level, &row)| first_rows[level as usize] = row);
    let unordered = |row: usize| Problem::UnorderedPeriod {
        column: column.name.clone(),
        row: lines[row],
        value: excerpt(column.written(row)),
    };

    let mut keyed = Vec::new();
    for (level, &row) in first_rows.iter().enumerate() {
        keyed.push((
            time_key(column, row)
                .filter(|key| !key.is_empty() || first_rows.len() == 1)
                .ok_or_else(|| unordered(row))?,
            level,
        ));
    }
    keyed.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
    if let Some(tied) = keyed.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(unordered(first_rows[tied[1].1]));
    }

    let spans_years = column.dates().is_some()
        && keyed.first().map(|first| first.0[0]) != keyed.last().map(|last| last.0[0]);
    let mut place_of_level = vec![0; keyed.len()];
    let periods = (0..).zip(keyed).map(|(place, (key, level))| {
        place_of_level[level] = place;
        let label = levels.names[level].clone();
        Period {
            number: column.numbers().map(|_| key[0]),
            round: if spans_years { key[0].to_string() } else { label.clone() },
            label,
        }
    });
    Ok((periods.collect(), of_row.iter().map(|&level| place_of_level[level as usize]).collect()))
}

/// Numbers that sort as time does. For text such as `Q1 2020` or `Mar 2020`, the year comes first.
fn time_key(column: &Column, row: usize) -> Option<Vec<f64>> {
    if let Some(numbers) = column.numbers() {
        return (!numbers[row].is_nan()).then(|| vec![numbers[row]]);
    }
    if let Some(dates) = column.dates() {
        return dates[row].map(|moment| {
            vec![
                f64::from(moment.year()),
                moment.duration_since(jiff::civil::DateTime::ZERO).as_secs_f64(),
            ]
        });
    }
    let text = fold(column.written(row));
    let mut key: Vec<f64> = text
        .split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    match key.iter().position(|&number| number >= 1000.0) {
        Some(year) => key[..=year].rotate_right(1),
        // `19/20` is a run of two years, but `Q1 20` does not say which number is the year.
        None if key.len() > 1 && key[1..] != [key[0] + 1.0] => return None,
        None => (),
    }
    key.extend(MONTHS.iter().position(|month| text.contains(month)).map(|month| month as f64));
    Some(key)
}
