//! The example's districts: eight years of indicators, with gaps and a few wrong grades.

use super::indicators::{SystemIndicator, indicator_system};
use super::normal;
use crate::capability::DEFAULT_GRADES;
use crate::job::{Context, Job};
use crate::table::{File, Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use learn::random::{Random, seeded};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const DISTRICTS: usize = 120;
/// The other districts have never been assessed, and no district has been in the last year.
const ASSESSED: usize = 96;
const YEARS: std::ops::RangeInclusive<u16> = 2019..=2026;
const GAP_SHARE: f64 = 0.04;
const UNGRADED_SHARE: f64 = 0.12;
const WRONG_SHARE: f64 = 0.02;

/// The indicators that truly decide a grade, and their weights. The others only move with them.
pub const CAUSES: [(&str, f64); 6] = [
    ("flood-control", 0.24),
    ("ambulance-time", 0.2),
    ("weather-stations", 0.16),
    ("plans", 0.16),
    ("reserve", 0.12),
    ("action-awareness", 0.12),
];
/// The scores at which each better grade begins.
const GRADE_CUTS: [f64; 4] = [0.27, 0.4, 0.55, 0.7];

#[derive(Serialize, Deserialize)]
pub struct MakeDistricts {
    pub seed: u64,
}

struct Row {
    cells: Vec<OutputCell>,
    /// Whether a wrong grade was planted in it.
    is_wrong: bool,
    score: f64,
}

impl MakeDistricts {
    fn rows(&self, system: &[SystemIndicator]) -> Vec<Row> {
        let mut random = seeded(self.seed);
        let mut rows = Vec::new();
        for (number, name) in names(&mut random).into_iter().enumerate() {
            let is_assessed = number * ASSESSED % DISTRICTS < ASSESSED;
            rows.extend(history(&name, is_assessed, system, &mut random));
        }
        rows
    }

    pub fn wrongly_graded_rows(&self) -> Vec<usize> {
        let rows = self.rows(&indicator_system()).into_iter().enumerate();
        rows.filter_map(|(at, row)| row.is_wrong.then_some(at)).collect()
    }

    /// Each district's true readiness in the last year, from 0 to 1.
    pub fn readiness(&self) -> Vec<f64> {
        self.rows(&indicator_system())
            .chunks(YEARS.len())
            .map(|rows| rows[rows.len() - 1].score)
            .collect()
    }
}

impl Job for MakeDistricts {
    type Output = File;

    async fn run(self, _: &Context<'_>) -> Result<File> {
        let system = indicator_system();
        let rows = self.rows(&system).into_iter().map(|row| row.cells).collect();
        let mut header = vec![t!("column-unit"), t!("column-year"), t!("column-grade")];
        header.extend(system.iter().map(SystemIndicator::name));
        Ok(File::new(
            t!("example-districts-file"),
            write(&[OutputSheet { name: String::new(), header, rows }], Format::Csv)?,
        ))
    }
}

pub(super) fn names(random: &mut Random) -> Vec<String> {
    let (starts, ends) = (t!("example-name-starts"), t!("example-name-ends"));
    let mut names: Vec<String> = starts
        .split(' ')
        .flat_map(|start| ends.split(' ').map(move |end| format!("{start}{end}")))
        .collect();
    names.shuffle(random);
    names.truncate(DISTRICTS);
    names.sort();
    names
}

fn history(
    name: &str,
    is_assessed: bool,
    system: &[SystemIndicator],
    random: &mut Random,
) -> Vec<Row> {
    let mut overall = normal(random, 0.7);
    let drift = 0.04 + normal(random, 0.05);
    let mut dimensions = BTreeMap::new();
    let mut strengths: Vec<f64> = system
        .iter()
        .map(|indicator| {
            *dimensions.entry(&indicator.dimension).or_insert_with(|| normal(random, 0.4))
                + normal(random, 0.5)
        })
        .collect();
    let rows = YEARS.map(|year| {
        overall += drift + normal(random, 0.08);
        let mut score = normal(random, 0.02);
        let mut values = Vec::new();
        for (indicator, strength) in system.iter().zip(&mut strengths) {
            *strength = 0.95 * *strength + normal(random, 0.2);
            let quality = 1.0 / (1.0 + (-overall - *strength).exp());
            score += CAUSES
                .iter()
                .find(|(id, _)| *id == indicator.id)
                .map_or(0.0, |(_, weight)| weight * quality);
            values.push(if random.random_bool(GAP_SHARE) {
                OutputCell::Empty
            } else {
                OutputCell::Number(indicator.value_at(quality))
            });
        }
        let mut grade = GRADE_CUTS.partition_point(|&cut| cut <= score);
        let is_wrong = random.random_bool(WRONG_SHARE);
        if is_wrong {
            grade = if grade < 2 { grade + 2 } else { grade - 2 };
        }
        let is_graded = is_assessed && year < *YEARS.end() && !random.random_bool(UNGRADED_SHARE);
        let grade = if is_graded { DEFAULT_GRADES[grade].into() } else { OutputCell::Empty };
        let cells = [name.into(), OutputCell::Number(year.into()), grade].into_iter().chain(values);
        Row { cells: cells.collect(), is_wrong: is_wrong && is_graded, score }
    });
    rows.collect()
}
