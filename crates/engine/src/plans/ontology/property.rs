//! One fact that an event or a place may have.

use super::sheets::Row;
use super::tree::Tree;
use crate::table::parse_number;
use crate::words::list;
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// A property's place in the ontology.
pub type PropertyId = usize;

/// The semantic features that group the properties.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::VariantNames,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Feature {
    Background,
    Weather,
    People,
    Housing,
    Transport,
    Infrastructure,
    Services,
    Economy,
    Secondary,
    Environment,
    /// Imported columns that the ontology does not know.
    Other,
    /// The place's own geography, which is weighed apart from the scenario.
    Region,
}

impl Feature {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// Those that pairwise judgements weigh against each other.
    pub const JUDGED: &[Self] = Self::ALL.split_at(Self::Other as usize).0;

    pub fn key(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub fn label(self) -> String {
        t!(&format!("feature-{}", self.key()))
    }
}

/// Places a number between 0 and 1, or beyond if it lies outside the usual range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scale {
    Linear {
        low: f64,
        high: f64,
    },
    Logarithmic {
        low: f64,
        high: f64,
    },
    /// By its rank among these, which are sorted.
    Rank(Vec<f64>),
}

impl Scale {
    pub fn position(&self, value: f64) -> f32 {
        let position = match self {
            Self::Linear { low, high } => (value - low) / (high - low),
            Self::Logarithmic { low, high } => {
                (value - low).abs().ln_1p().copysign(value - low) / (high - low).ln_1p()
            }
            Self::Rank(values) => {
                let below = values.partition_point(|&other| other < value);
                let through = values.partition_point(|&other| other <= value);
                (below + through) as f64 / (2 * values.len()) as f64
            }
        };
        position.clamp(-1e3, 1e3) as f32
    }
}

/// How the keywords of two texts are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextForm {
    Parallel,
    Deepest,
    ContentAndDegree,
}

/// A `tree` is a place in the ontology's list of trees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Number(Scale),
    YesNo,
    /// Compared by equality. Only a property that the ontology does not know has this kind.
    Code,
    Class {
        tree: usize,
    },
    Text {
        tree: usize,
        form: TextForm,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Property {
    pub id: String,
    pub feature: Feature,
    pub kind: Kind,
    pub label: String,
    pub unit: String,
}

const KINDS: [&str; 6] = ["number", "yes-no", "class", "text-keywords", "text-tree", "text-degree"];

fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.into_iter().collect();
    t!("allowed-choice", names = names.join(&t!("list-separator")))
}

impl Property {
    pub(super) fn new(row: Row, trees: &[Tree]) -> Result<Self> {
        let features = || Feature::ALL.iter().filter(|&&feature| feature != Feature::Other);
        let feature = row.parse(
            "feature",
            |name| name.parse().ok().filter(|&feature| feature != Feature::Other),
            || one_of(features().map(|feature| feature.key())),
        )?;
        let tree = || {
            row.parse(
                "terms",
                |name| trees.iter().position(|tree| tree.name == name),
                || t!("expected-tree", trees = list(trees.iter().map(|tree| tree.name.clone()))),
            )
        };
        let kind = match row.get("kind") {
            "number" => Kind::Number(scale_of(row)?),
            "yes-no" => Kind::YesNo,
            "class" => Kind::Class { tree: tree()? },
            "text-keywords" => Kind::Text { tree: tree()?, form: TextForm::Parallel },
            "text-tree" => Kind::Text { tree: tree()?, form: TextForm::Deepest },
            "text-degree" => Kind::Text { tree: tree()?, form: TextForm::ContentAndDegree },
            other => return Err(row.fault("kind", other, one_of(KINDS))),
        };
        let (id, unit) = (row.get("id").to_owned(), row.get("unit").to_owned());
        Ok(Self { id, feature, kind, label: super::label_of(row), unit })
    }

    pub fn tree(&self) -> Option<usize> {
        match self.kind {
            Kind::Class { tree } | Kind::Text { tree, .. } => Some(tree),
            _ => None,
        }
    }

    /// The label with its unit.
    pub fn title(&self) -> String {
        match self.unit.as_str() {
            "" => self.label.clone(),
            "money" => t!("label-with-unit", label = &self.label, unit = t!("unit-money")),
            unit => t!("label-with-unit", label = &self.label, unit = unit),
        }
    }
}

fn scale_of(row: Row) -> Result<Scale> {
    let low = row.parse("min", parse_number, || t!("expected-number"))?;
    let above = |text| parse_number(text).filter(|&high| high > low);
    let high = row.parse("max", above, || t!("expected-number-above", low = low))?;
    match row.get("scale") {
        "linear" => Ok(Scale::Linear { low, high }),
        "log" => Ok(Scale::Logarithmic { low, high }),
        other => Err(row.fault("scale", other, one_of(["linear", "log"]))),
    }
}
