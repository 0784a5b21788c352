//! Conditions that speak for a plan, such as `rainfall_24h >= 100` or `warning_level = orange`.

use super::{Kind, Ontology, PropertyId, TermId};
use crate::table::parse_number;
use crate::{Problem, Result, t};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    /// A yes, a number above zero, or any keyword.
    Present,
    AtLeast(f64),
    AtMost(f64),
    /// This term, or one beneath it.
    IsA(TermId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trigger {
    pub property: PropertyId,
    pub test: Test,
}

impl Trigger {
    pub fn parse(text: &str, ontology: &Ontology) -> Result<Self> {
        let plain = text.replace('≥', ">=").replace('≤', "<=");
        let (name, rest) = plain.split_at(plain.find(['>', '<', '=']).unwrap_or(plain.len()));
        let read = || {
            let property = ontology.find_property(name)?;
            let (sign, value) = rest.split_at(rest.find('=').map_or(0, |at| at + 1));
            let found = &ontology.properties[property];
            let test = match (sign, &found.kind) {
                ("", _) if value.is_empty() => Test::Present,
                (">=", Kind::Number(_)) => Test::AtLeast(parse_number(value)?),
                ("<=", Kind::Number(_)) => Test::AtMost(parse_number(value)?),
                ("=", _) => Test::IsA(ontology.trees[found.tree()?].find(value)?),
                _ => return None,
            };
            Some(Self { property, test })
        };
        read().ok_or_else(|| Problem::BadTrigger { trigger: crate::words::excerpt(text) })
    }

    pub fn in_words(self, ontology: &Ontology) -> String {
        let property = &ontology.properties[self.property];
        match (self.test, property.tree()) {
            (Test::AtLeast(value), _) => {
                t!("trigger-at-least", name = property.title(), value = value)
            }
            (Test::AtMost(value), _) => {
                t!("trigger-at-most", name = property.title(), value = value)
            }
            (Test::IsA(term), Some(tree)) => {
                t!(
                    "name-value",
                    name = &property.label,
                    value = &ontology.trees[tree].term(term).label
                )
            }
            _ => property.label.clone(),
        }
    }
}
