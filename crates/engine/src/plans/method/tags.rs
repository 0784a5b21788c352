//! How well a plan's tags suit an event. With no past events, this is all there is to go by.

use super::Recommender;
use super::catalog::{Profile, Value};
use crate::plans::library::Plan;
use crate::plans::ontology::{Ontology, TermId, Test, Trigger, WARNING};
use serde::{Deserialize, Serialize};

/// A plan's tags, without any that the ontology lacks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tags {
    hazards: Vec<TermId>,
    warning: Option<TermId>,
    pub triggers: Vec<Trigger>,
    /// By section: its own, or else its topic's. With none, the section is always needed.
    sections: Vec<Vec<Trigger>>,
}

impl Tags {
    pub fn new(plan: &Plan, ontology: &Ontology) -> Self {
        let parse = |texts: &[String]| -> Vec<Trigger> {
            texts.iter().filter_map(|text| Trigger::parse(text, ontology).ok()).collect()
        };
        let sections =
            plan.sections.iter().map(|section| match ontology.topics.find(&section.topic) {
                Some(topic) if section.triggers.is_empty() => {
                    ontology.topic_triggers[usize::from(topic)].clone()
                }
                _ => parse(&section.triggers),
            });
        Self {
            hazards: plan.hazards.iter().filter_map(|name| ontology.hazards().find(name)).collect(),
            warning: ontology.warnings().find(&plan.warning),
            triggers: parse(&plan.triggers),
            sections: sections.collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TagFit {
    /// From 0 to 1.
    pub score: f32,
    /// The plan's hazard that the event falls under.
    pub hazard: Option<TermId>,
    /// The plan's warning level, and whether the event has reached it.
    pub warning: Option<(TermId, bool)>,
    pub fired: Vec<Trigger>,
}

impl Recommender {
    fn fires(&self, trigger: Trigger, target: &Profile) -> bool {
        let Some(value) = target.get(&trigger.property) else { return false };
        let tree = self.catalog.properties[trigger.property].tree();
        let is_within = |term: TermId| match (trigger.test, tree) {
            (Test::IsA(class), Some(tree)) => self.catalog.ontology.trees[tree].is_a(term, class),
            _ => true,
        };
        match (value, trigger.test) {
            (Value::Number { value, .. }, Test::AtLeast(least)) => *value >= least,
            (Value::Number { value, .. }, Test::AtMost(most)) => *value <= most,
            (Value::Number { value, .. }, _) => *value > 0.0,
            (Value::Code(_), test) => test == Test::Present && *value == Value::code("yes"),
            (Value::Term(term), _) => is_within(*term),
            (Value::Mentions(mentions), _) => {
                mentions.iter().any(|mention| !mention.is_negated && is_within(mention.term))
            }
        }
    }

    fn fired(&self, triggers: &[Trigger], target: &Profile) -> Vec<Trigger> {
        triggers.iter().copied().filter(|&trigger| self.fires(trigger, target)).collect()
    }

    /// `None` if the plan has no tags. docs/plan-method.md gives the points.
    pub fn tag_fit(&self, plan: usize, target: &Profile) -> Option<TagFit> {
        let (tags, ontology) = (&self.tags[plan], &self.catalog.ontology);
        if tags.hazards.is_empty() && tags.warning.is_none() && tags.triggers.is_empty() {
            return None;
        }
        let hazard = self.catalog.hazard(target);
        let is_related = |&class: &TermId| {
            hazard.is_some_and(|hazard| {
                ontology.hazards().is_a(hazard, class) || ontology.hazards().is_a(class, hazard)
            })
        };
        let matched = tags.hazards.iter().copied().find(is_related);
        let is_foreign = matched.is_none() && !tags.hazards.is_empty();
        let level = self.catalog.term(target, WARNING).filter(|_| !is_foreign);
        let warning = tags
            .warning
            .zip(level)
            .map(|(start, level)| (start, ontology.warnings().is_a(level, start)));
        let fired = self.fired(&tags.triggers, target);

        let by_hazard = match matched {
            // A plan for this hazard alone says more than one for many.
            Some(_) => 0.2 + 0.25 / tags.hazards.len() as f32,
            None if is_foreign => 0.0,
            None => 0.1,
        };
        let by_triggers =
            0.4 * (1.0 - 0.5_f32.powi(fired.len() as i32)) * if is_foreign { 0.7 } else { 1.0 };
        let score = match warning.zip(level) {
            Some(((start, true), level)) => {
                by_hazard
                    + by_triggers
                    + 0.15 * ontology.warnings().similarity(start, level).powi(2)
            }
            Some(_) => 0.6 * (by_hazard + by_triggers),
            None => by_hazard + by_triggers,
        };
        Some(TagFit { score, hazard: matched, warning, fired })
    }

    /// The triggers that call for a section, which may be none if it is always needed. `None` if
    /// nothing calls for it.
    pub fn section_need(
        &self,
        plan: usize,
        section: usize,
        target: &Profile,
    ) -> Option<Vec<Trigger>> {
        let triggers = &self.tags[plan].sections[section];
        Some(self.fired(triggers, target)).filter(|fired| triggers.is_empty() || !fired.is_empty())
    }
}
