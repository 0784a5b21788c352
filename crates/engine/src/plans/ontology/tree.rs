//! A tree of terms: the hazards, the values of a class, or the keywords of a thesaurus.

use super::sheets::Row;
use crate::table::header_key;
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A term's place in its tree.
pub type TermId = u16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Term {
    pub id: String,
    pub label: String,
    /// Its id, and its label in every language.
    pub names: [String; 3],
    /// `None` for a child of the root.
    pub parent: Option<TermId>,
    /// The root has depth 1.
    pub depth: u16,
    /// Its synonyms in every language.
    pub words: Vec<String>,
    /// Its row in the sheet.
    pub line: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tree {
    pub name: String,
    pub terms: Vec<Term>,
    by_name: BTreeMap<String, TermId>,
}

impl Tree {
    pub(super) fn new(name: &str, rows: &[Row]) -> Result<Self> {
        let mut tree = Self { name: name.to_owned(), ..Self::default() };
        for (number, &row) in (0..).zip(rows) {
            let is_new = |id: &str| tree.by_name.insert(header_key(id), number).is_none();
            let id = Some(row.get("id")).filter(|id| !id.is_empty());
            row.parse("id", |_| id.map(is_new).filter(|&is_new| is_new), || t!("expected-new-id"))?;
        }
        let parent_of = |row: &Row| match row.get("parent") {
            "" => Ok(None),
            _ => row.parse("parent", |id| tree.find(id).map(Some), || t!("expected-parent")),
        };
        let parents: Vec<Option<TermId>> = rows.iter().map(parent_of).collect::<Result<_>>()?;
        for (&row, &parent) in rows.iter().zip(&parents) {
            let above = std::iter::successors(parent, |&term| parents[usize::from(term)]);
            let ancestors = above.take(rows.len()).count();
            if ancestors == rows.len() {
                return Err(row.fault("parent", row.get("parent"), t!("expected-no-circle")));
            }
            tree.terms.push(Term {
                id: row.get("id").to_owned(),
                label: super::label_of(row),
                names: ["id", "label_en", "label_zh"].map(|column| row.get(column).to_owned()),
                parent,
                depth: ancestors as u16 + 2,
                words: super::words_of(row).map(String::from).collect(),
                line: row.line,
            });
        }
        for (number, term) in (0..).zip(&tree.terms) {
            for name in term.names.iter().chain(&term.words) {
                tree.by_name.entry(header_key(name)).or_insert(number);
            }
        }
        tree.by_name.remove("");
        Ok(tree)
    }

    pub fn term(&self, term: TermId) -> &Term {
        &self.terms[usize::from(term)]
    }

    /// By its id, its label or one of its synonyms.
    pub fn find(&self, name: &str) -> Option<TermId> {
        self.by_name.get(&header_key(name)).copied()
    }

    /// The term, its parent, and so on up to a child of the root.
    pub fn lineage(&self, term: TermId) -> impl Iterator<Item = TermId> {
        std::iter::successors(Some(term), |&term| self.term(term).parent)
    }

    /// Whether `term` is `class` or lies beneath it.
    pub fn is_a(&self, term: TermId, class: TermId) -> bool {
        self.lineage(term).any(|ancestor| ancestor == class)
    }

    /// Wu and Palmer's (1994) similarity.
    pub fn similarity(&self, term: TermId, other: TermId) -> f32 {
        let depth = |term: TermId| f32::from(self.term(term).depth);
        let shared = self.lineage(term).find(|&ancestor| self.is_a(other, ancestor));
        2.0 * shared.map_or(1.0, depth) / (depth(term) + depth(other))
    }

    /// Every term, each followed by those beneath it.
    pub fn in_order(&self) -> Vec<TermId> {
        let mut terms: Vec<TermId> = (0..self.terms.len() as TermId).collect();
        terms.sort_by_cached_key(|&term| {
            self.lineage(term).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>()
        });
        terms
    }
}
