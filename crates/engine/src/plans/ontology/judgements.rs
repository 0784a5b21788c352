//! The sheet of pairwise judgements: a matrix for each hazard, and one for the region.

use super::{Feature, Ontology, Sheets, TermId};
use crate::ahp::Judgements;
use crate::table::parse_number;
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const SHEET: &str = "judgements";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    /// Weighs the semantic features for this hazard.
    Hazard(TermId),
    /// Weighs the geographic properties.
    Region,
}

impl Ontology {
    pub fn scope_key(&self, scope: Scope) -> &str {
        match scope {
            Scope::Hazard(hazard) => &self.hazards().term(hazard).id,
            Scope::Region => Feature::Region.key(),
        }
    }

    pub fn find_scope(&self, key: &str) -> Option<Scope> {
        let region = (key == Feature::Region.key()).then_some(Scope::Region);
        region.or_else(|| self.hazards().find(key).map(Scope::Hazard))
    }

    /// The id and label of everything that is weighed in `scope`.
    pub fn judged(&self, scope: Scope) -> Vec<(&str, String)> {
        if scope == Scope::Region {
            let region = self.properties.iter().filter(|found| found.feature == Feature::Region);
            region.map(|property| (property.id.as_str(), property.label.clone())).collect()
        } else {
            Feature::JUDGED.iter().map(|feature| (feature.key(), feature.label())).collect()
        }
    }

    /// A hazard with no judgements of its own takes its parent's. With none at all, all are equal.
    pub fn judgements(&self, scope: Scope) -> Judgements {
        let found = match scope {
            Scope::Region => self.judgements.get(&scope),
            Scope::Hazard(hazard) => self
                .hazards()
                .lineage(hazard)
                .find_map(|class| self.judgements.get(&Scope::Hazard(class))),
        };
        found.cloned().unwrap_or_else(|| Judgements::equal(self.judged(scope).len()))
    }

    /// The sheets, with other judgements for one scope.
    pub fn with_judgements(&self, scope: Scope, judgements: &Judgements) -> Sheets {
        let (mut sheets, items) = (self.sheets.clone(), self.judged(scope));
        sheets.remove(SHEET, |row| self.find_scope(row.get("scope")) == Some(scope));
        for (item, other) in judgements.pairs() {
            let (more, less) =
                if judgements.get(item, other) < 1.0 { (other, item) } else { (item, other) };
            let times = ((judgements.get(more, less) * 100.0).round() / 100.0).to_string();
            let cells = [
                ("scope", self.scope_key(scope)),
                ("more_important", items[more].0),
                ("less_important", items[less].0),
                ("times", &times),
            ];
            sheets.set(SHEET, None, &cells);
        }
        sheets
    }

    pub(super) fn read_judgements(&self) -> Result<BTreeMap<Scope, Judgements>> {
        let mut matrices = BTreeMap::new();
        let mut seen = BTreeMap::new();
        for row in self.sheets.rows(SHEET) {
            let scope = row.parse("scope", |key| self.find_scope(key), || t!("expected-scope"))?;
            let (items, matrix) = matrices.entry(scope).or_insert_with(|| {
                let items = self.judged(scope);
                let matrix = Judgements::equal(items.len());
                (items, matrix)
            });
            let item = |column, taken: Option<usize>| {
                let find =
                    |id| items.iter().position(|item| item.0 == id).filter(|&at| Some(at) != taken);
                row.parse(column, find, || t!("expected-judged"))
            };
            let more = item("more_important", None)?;
            let less = item("less_important", Some(more))?;
            if let Some(line) = seen.insert((scope, more.min(less), more.max(less)), row.line) {
                let expected = t!("expected-new-pair", row = line.to_string());
                return Err(row.fault("less_important", row.get("less_important"), expected));
            }
            let in_range = |text| parse_number(text).filter(|times| (1.0..=9.0).contains(times));
            let times =
                row.parse("times", in_range, || t!("allowed-decimal", low = 1, high = 9))?;
            matrix.set(more, less, times);
        }
        Ok(matrices.into_iter().map(|(scope, (_, matrix))| (scope, matrix)).collect())
    }
}
