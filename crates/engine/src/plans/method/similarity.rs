//! How alike two values of one property are, from 0 to 1.

use super::catalog::{Catalog, Value};
use crate::plans::ontology::{Kind, PropertyId, TextForm, Tree};
use crate::plans::text::Mention;

impl Catalog {
    #[inline]
    pub fn similarity(&self, property: PropertyId, target: &Value, past: &Value) -> f32 {
        match (target, past, &self.properties[property].kind) {
            (Value::Number { position, .. }, Value::Number { position: other, .. }, _) => {
                (1.0 - (position - other).abs()).max(0.0)
            }
            (Value::Code(code), Value::Code(other), _) => f32::from(code == other),
            (Value::Term(term), Value::Term(other), &Kind::Class { tree }) => {
                self.ontology.trees[tree].similarity(*term, *other)
            }
            (Value::Mentions(target), Value::Mentions(past), &Kind::Text { tree, form }) => {
                of_texts(&self.ontology.trees[tree], form, target, past)
            }
            _ => 0.0,
        }
    }
}

fn of_texts(tree: &Tree, form: TextForm, target: &[Mention], past: &[Mention]) -> f32 {
    let content = |mention: &Mention, other: &Mention| {
        f32::from(mention.is_negated == other.is_negated)
            * tree.similarity(mention.term, other.term)
    };
    match form {
        TextForm::Parallel => {
            let is_shared =
                |mention: &&Mention| past.iter().any(|other| other.is_same_sense(**mention));
            let shared = target.iter().filter(is_shared).count();
            shared as f32 / (target.len() + past.len() - shared) as f32
        }
        TextForm::Deepest => {
            let deepest = |mentions: &[Mention]| {
                let order = |mention: &Mention| (tree.term(mention.term).depth, mention.term);
                mentions.iter().copied().max_by_key(order)
            };
            deepest(target)
                .zip(deepest(past))
                .map_or(0.0, |(mention, other)| content(&mention, &other))
        }
        // Each of the target's keywords is met by the one that suits it best.
        TextForm::ContentAndDegree => {
            let best = |mention: &Mention| {
                let both =
                    |other| content(mention, other) * (1.0 - (mention.degree - other.degree).abs());
                past.iter().map(both).fold(0.0, f32::max)
            };
            target.iter().map(best).sum::<f32>() / target.len() as f32
        }
    }
}
