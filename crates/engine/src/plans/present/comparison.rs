//! Why two events are alike, fact by fact, and what was understood of a text.

use crate::plans::base::Event;
use crate::plans::method::{Recommender, Value};
use crate::plans::ontology::{Feature, Ontology, PropertyId, Tree};
use crate::plans::present::Advice;
use crate::plans::text::{Mention, PLAIN_DEGREE};
use crate::t;
use crate::words::excerpt;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct FactMatch {
    pub name: String,
    pub ours: String,
    /// `None` if the past event lacks it.
    pub theirs: Option<String>,
    pub similarity: f32,
    pub weight: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FeatureMatch {
    pub feature: Feature,
    pub facts: Vec<FactMatch>,
}

impl FeatureMatch {
    /// Its share of the whole similarity.
    pub fn weight(&self) -> f32 {
        self.facts.iter().map(|fact| fact.weight).sum()
    }

    pub fn similarity(&self) -> f32 {
        self.facts.iter().map(|fact| fact.weight * fact.similarity).sum::<f32>()
            / self.weight().max(f32::MIN_POSITIVE)
    }
}

fn mention_in_words(tree: &Tree, mention: Mention) -> String {
    let label = &tree.term(mention.term).label;
    match mention.degree {
        _ if mention.is_negated => t!("keyword-negated", label = label),
        PLAIN_DEGREE => label.clone(),
        ..PLAIN_DEGREE => t!("keyword-slight", label = label),
        ..0.85 => t!("keyword-heavy", label = label),
        _ => t!("keyword-extreme", label = label),
    }
}

fn shown(recommender: &Recommender, event: &Event, property: PropertyId, value: &Value) -> String {
    let catalog = &recommender.catalog;
    let tree = catalog.properties[property].tree().map(|tree| &catalog.ontology.trees[tree]);
    match (value, tree) {
        (Value::Term(term), Some(tree)) => tree.term(*term).label.clone(),
        (Value::Mentions(mentions), Some(tree)) => {
            let words: Vec<String> =
                mentions.iter().map(|&mention| mention_in_words(tree, mention)).collect();
            words.join(&t!("list-separator"))
        }
        _ if property == catalog.place() => event.place.clone(),
        _ => catalog
            .fact(event, &catalog.properties[property].id)
            .map(|fact| excerpt(&fact.shown()))
            .unwrap_or_default(),
    }
}

/// The target beside the past event that has this `number` in the base.
pub fn compare(
    recommender: &Recommender,
    advice: &Advice,
    target: &Event,
    number: usize,
    past: &Event,
) -> Vec<FeatureMatch> {
    let mut features: BTreeMap<Feature, Vec<FactMatch>> = BTreeMap::new();
    for (&property, &weight) in &advice.ranking.weights.of_fact {
        let (ours, theirs) = (&advice.target[&property], recommender.value_of(number, property));
        let found = &recommender.catalog.properties[property];
        features.entry(found.feature).or_default().push(FactMatch {
            name: found.title(),
            ours: shown(recommender, target, property, ours),
            theirs: theirs.map(|theirs| shown(recommender, past, property, theirs)),
            similarity: theirs
                .map_or(0.0, |theirs| recommender.catalog.similarity(property, ours, theirs)),
            weight,
        });
    }
    features.into_iter().map(|(feature, facts)| FeatureMatch { feature, facts }).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keyword {
    /// The words of the text.
    pub written: String,
    /// What they were taken for.
    pub meaning: String,
    pub is_negated: bool,
}

pub fn keywords(ontology: &Ontology, text: &str) -> Vec<Keyword> {
    if text.is_empty() {
        return Vec::new();
    }
    let found = ontology.reader().read(text);
    let keywords = found.chunk_by(|a, b| a.span == b.span).map(|same_words| {
        let mut meanings: Vec<String> = same_words
            .iter()
            .map(|found| mention_in_words(&ontology.trees[found.tree], found.mention))
            .collect();
        meanings.dedup();
        Keyword {
            written: text[same_words[0].span.clone()].to_owned(),
            meaning: meanings.join(&t!("list-separator")),
            is_negated: same_words[0].mention.is_negated,
        }
    });
    keywords.collect()
}
