//! Columns that would distort an index.

use crate::capability::input::Panel;
use crate::features::has_word;
use ndarray::{ArrayView2, s};
use serde::{Deserialize, Serialize};

/// Rows enough to tell a pattern from chance.
const SAMPLE: usize = 200;
const TOTAL_WORDS: [&str; 8] =
    ["total", "sum", "overall", "subtotal", "合计", "总分", "小计", "综合"];
const OFFICE_WORDS: [&str; 20] = [
    "id",
    "code",
    "fips",
    "zip",
    "postcode",
    "lat",
    "latitude",
    "lon",
    "longitude",
    "fold",
    "phone",
    "population",
    "inhabitants",
    "priority",
    "rank",
    "编号",
    "代码",
    "序号",
    "人口",
    "面积",
];
const RATE_WORDS: [&str; 9] =
    ["per", "rate", "share", "percent", "density", "coverage", "%", "率", "每"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// It would count its parts twice.
    Total,
    /// It says what a unit is, and not how ready.
    Administrative,
    /// It favours large units.
    RawCount,
}

pub fn of(panel: &Panel, column: usize) -> Option<Hint> {
    let name = &panel.indicators[column].name;
    let step = panel.values.nrows().div_ceil(SAMPLE).max(1);
    let sample = panel.values.slice(s![..;step, ..]);
    let is_rate = has_word(name, &RATE_WORDS) || name.contains('%');
    if has_word(name, &TOTAL_WORDS) || heads_others(panel, name) || sums_neighbors(sample, column) {
        Some(Hint::Total)
    } else if has_word(name, &OFFICE_WORDS) && !is_rate {
        Some(Hint::Administrative)
    } else {
        (!is_rate && is_count(sample, column)).then_some(Hint::RawCount)
    }
}

/// As `CI_01` heads `CI_01a` and `CI_01b`, and `v1` does not head `v10` and `v11`.
fn heads_others(panel: &Panel, name: &str) -> bool {
    let ends_in_digit = name.ends_with(|last: char| last.is_ascii_digit());
    let starts_a_part =
        |next: char| !next.is_alphanumeric() || (ends_in_digit && next.is_alphabetic());
    let rests = panel.indicators.iter().filter_map(|other| other.name.strip_prefix(name));
    rests.filter(|rest| rest.starts_with(starts_a_part)).count() >= 2
}

/// Whether the column is the sum or the mean of two or more columns that stand next to it.
fn sums_neighbors(sample: ArrayView2<f32>, column: usize) -> bool {
    let sides: [Vec<usize>; 2] =
        [(0..column).rev().collect(), (column + 1..sample.ncols()).collect()];
    sides.iter().any(|side| {
        let mut sums = ndarray::Array1::<f32>::zeros(sample.nrows());
        (1..).zip(side).any(|(parts, &other): (u16, _)| {
            sums += &sample.column(other);
            let matches = |divisor: f32| {
                let pairs = sums.iter().zip(sample.column(column));
                let mut known = pairs.filter(|(sum, total)| !(*sum + *total).is_nan());
                known.clone().filter(|(_, total)| **total != 0.0).nth(3).is_some()
                    && known
                        .all(|(sum, total)| (sum / divisor - total).abs() <= 0.002 * total.abs())
            };
            parts > 1 && (matches(1.0) || matches(parts.into()))
        })
    })
}

/// Whole numbers whose largest dwarfs the middle one, as when they grow with a unit's size.
fn is_count(sample: ArrayView2<f32>, column: usize) -> bool {
    let mut known: Vec<f32> =
        sample.column(column).iter().copied().filter(|value| !value.is_nan()).collect();
    known.sort_by(f32::total_cmp);
    known.iter().all(|value| *value >= 0.0 && value.fract() == 0.0)
        && known.last().is_some_and(|&most| most > 5.0 * known[known.len() / 2].max(2.0))
}
