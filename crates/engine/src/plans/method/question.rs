//! Which unanswered question would sharpen a ranking most.

use super::Recommender;
use super::catalog::{Profile, Value};
use super::score::Ranking;
use crate::plans::base::Role;
use crate::plans::ontology::{Feature, HAZARD, Kind, PropertyId};
use std::collections::BTreeMap;

const MOST_NEIGHBORS: usize = 60;
const LEAST_ANSWERS: usize = 6;

impl Recommender {
    /// The fact that best parts the neighbours by the plans that they used. Where they cannot say,
    /// it is the one that the likeliest plans' triggers ask for.
    pub fn best_question(&self, target: &Profile, ranking: &Ranking) -> Option<PropertyId> {
        let is_open = |property: &PropertyId| {
            let found = &self.catalog.properties[*property];
            !target.contains_key(property)
                && found.feature != Feature::Region
                && !matches!(found.kind, Kind::Text { .. })
        };
        let hazard = self.catalog.find(HAZARD).filter(is_open);
        if self.records.is_empty() && hazard.is_some() {
            return hazard;
        }
        let speakers = ranking
            .neighbors
            .iter()
            .map(|neighbor| neighbor.event)
            .filter(|&event| !self.records[event].is_empty());
        let speakers: Vec<usize> = speakers.take(MOST_NEIGHBORS).collect();
        let best = |worth: &dyn Fn(PropertyId) -> f32| {
            let open = (0..self.columns.len())
                .rev()
                .filter(is_open)
                .map(|property| (property, worth(property)));
            open.filter(|&(_, worth)| worth > 0.0)
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(property, _)| property)
        };
        let key_facts = self.catalog.ontology.key_facts(self.catalog.hazard(target));
        best(&|property| self.explained(property, &speakers)).or_else(|| {
            best(&|property| {
                let asking = ranking.plans.iter().filter(|ranked| {
                    self.tags[ranked.plan]
                        .triggers
                        .iter()
                        .any(|trigger| trigger.property == property)
                });
                asking.map(|ranked| ranked.score as f32).sum::<f32>()
                    * if key_facts.contains(&property) { 2.0 } else { 1.0 }
            })
        })
    }

    /// How much of the events' differences in plans their answers explain, beyond what chance would.
    fn explained(&self, property: PropertyId, events: &[usize]) -> f32 {
        let answers: Vec<(usize, &Value)> = events
            .iter()
            .filter_map(|&event| Some((event, self.value_of(event, property)?)))
            .collect();
        if answers.len() < LEAST_ANSWERS {
            return 0.0;
        }
        let position = |value: &Value| {
            if let Value::Number { position, .. } = value { *position } else { 0.0 }
        };
        let mean =
            answers.iter().map(|(_, value)| position(value)).sum::<f32>() / answers.len() as f32;
        let mut groups: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for &(event, value) in &answers {
            let group = match value {
                Value::Code(code) => *code,
                Value::Term(term) => (*term).into(),
                _ => (position(value) > mean).into(),
            };
            groups.entry(group).or_default().push(event);
        }
        let all: Vec<usize> = answers.iter().map(|&(event, _)| event).collect();
        let total = self.disagreement(&all);
        let within: f32 = groups.values().map(|group| self.disagreement(group)).sum();
        total * (all.len() - groups.len()) as f32 / (all.len() - 1) as f32 - within - 1e-3
    }

    /// The sum of squares, over all plans, of whether each of the events used it.
    fn disagreement(&self, events: &[usize]) -> f32 {
        let mut counts: BTreeMap<usize, f32> = BTreeMap::new();
        for record in events
            .iter()
            .flat_map(|&event| &self.records[event])
            .filter(|record| record.role == Role::Used)
        {
            *counts.entry(record.plan).or_default() += 1.0;
        }
        counts.values().map(|count| count * (1.0 - count / events.len() as f32)).sum()
    }
}
