//! What the user says of each indicator, and how the index weighs them.

use crate::ahp::Judgements;
use crate::example::{SystemIndicator, indicator_system};
use crate::settings::Choice;
use crate::t;
use crate::table::{Table, fold};
use crate::words::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Higher,
    Lower,
}

impl Choice for Direction {
    const ALL: &'static [(&'static str, Self)] =
        &[("higher-is-better", Self::Higher), ("lower-is-better", Self::Lower)];
}

impl Direction {
    /// Puts the ends of a range in the order worst, best.
    pub fn orient<T>(self, low: T, high: T) -> (T, T) {
        if self == Self::Higher { (low, high) } else { (high, low) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// Never guessed from the data: a wrong guess turns a ranking upside down.
    pub direction: Option<Direction>,
    pub dimension: String,
    /// The values that score 0 and 10.
    pub goalposts: [Option<f64>; 2],
    /// Whether an office can improve it.
    pub is_changeable: bool,
    pub is_per_head: bool,
}

impl Marks {
    pub fn of_bundled(indicator: &SystemIndicator) -> Self {
        let is_rising = indicator.best > indicator.worst;
        Self {
            direction: Some(if is_rising { Direction::Higher } else { Direction::Lower }),
            dimension: t!(&format!("dimension-{}", indicator.dimension)),
            goalposts: [Some(indicator.worst), Some(indicator.best)],
            is_changeable: true,
            is_per_head: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weighting {
    #[default]
    Equal,
    Ahp,
    Entropy,
    Critic,
}

impl Choice for Weighting {
    const ALL: &'static [(&'static str, Self)] = &[
        ("equal-weights", Self::Equal),
        ("ahp", Self::Ahp),
        ("entropy", Self::Entropy),
        ("critic", Self::Critic),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct IndexSetup {
    /// By column.
    pub marks: BTreeMap<String, Marks>,
    pub weighting: Weighting,
    /// The dimensions that were judged, and the judgements.
    pub judged: (Vec<String>, Judgements),
    /// Whether the user has confirmed the goalposts. Without them the index is relative.
    pub has_goalposts: bool,
    /// The column that counts are divided by.
    pub population: Option<String>,
}

impl IndexSetup {
    pub fn of(&self, column: &str) -> Marks {
        self.marks.get(column).cloned().unwrap_or_default()
    }

    pub fn mark(&mut self, column: &str) -> &mut Marks {
        self.marks.entry(column.to_owned()).or_default()
    }

    /// Judgements hold only for the dimensions that they were made for.
    pub fn judgements(&self, dimensions: &[String]) -> Judgements {
        let (judged, judgements) = &self.judged;
        if judged == dimensions { judgements.clone() } else { Judgements::equal(dimensions.len()) }
    }

    /// Columns that are named as in the template start with the template's marks.
    pub(in crate::capability) fn suggest(&mut self, table: &Table) {
        for indicator in indicator_system() {
            let names = Language::ALL.map(|language| fold(&language.during(|| indicator.name())));
            if let Some(column) =
                table.columns.iter().find(|column| names.contains(&fold(&column.name)))
            {
                let marks = self.marks.entry(column.name.clone());
                marks.or_insert_with(|| Marks::of_bundled(&indicator));
            }
        }
    }
}
