//! Short descriptions of an event, a use and a plan's tags.

use crate::plans::base::{Event, Fact, Role};
use crate::plans::library::Plan;
use crate::plans::method::Record;
use crate::plans::ontology::{HAZARD, Kind, Ontology, Tree, Trigger};
use crate::t;
use crate::words::{list, sentences};

fn label(tree: &Tree, name: &str) -> String {
    tree.find(name).map_or(name, |term| &tree.term(term).label).to_owned()
}

/// Empty if the event has no hazard.
pub fn hazard_name(ontology: &Ontology, event: &Event) -> String {
    event
        .facts
        .get(HAZARD)
        .map(|fact| label(ontology.hazards(), &fact.written()))
        .unwrap_or_default()
}

/// "Typhoon, Eastmere".
pub fn default_name(ontology: &Ontology, event: &Event) -> String {
    let mut parts = vec![hazard_name(ontology, event), event.place.clone()];
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() { t!("unnamed-event") } else { parts.join(&t!("list-separator")) }
}

pub fn tags_in_words(ontology: &Ontology, plan: &Plan) -> String {
    let hazards = list(plan.hazards.iter().map(|name| label(ontology.hazards(), name)));
    let triggers = plan.triggers.iter().map(|text| {
        Trigger::parse(text, ontology).map_or_else(
            |_| t!("trigger-unknown", trigger = text),
            |trigger| trigger.in_words(ontology),
        )
    });
    let tags = [
        Some(if plan.hazards.is_empty() {
            t!("tags-any-hazard")
        } else {
            t!("tags-hazards", hazards = hazards)
        }),
        (!plan.warning.is_empty())
            .then(|| t!("tags-warning", level = label(ontology.warnings(), &plan.warning))),
        (!plan.triggers.is_empty()).then(|| {
            t!(
                "reason-triggers",
                triggers = triggers.collect::<Vec<_>>().join(&t!("clause-separator"))
            )
        }),
    ];
    sentences(tags.into_iter().flatten())
}

impl Record {
    pub fn in_words(&self) -> String {
        let role = if self.role == Role::Used { t!("role-used") } else { t!("role-referenced") };
        self.score.map_or(role.clone(), |score| t!("role-scored", role = role, score = score))
    }
}

/// A fact's name and value, in the ontology's words where it has them.
pub fn fact_in_words(ontology: &Ontology, key: &str, fact: &Fact) -> (String, String) {
    let Some(property) = ontology.properties.iter().find(|property| property.id == key) else {
        return (key.to_owned(), fact.shown());
    };
    let value = match property.kind {
        Kind::Class { tree } => label(&ontology.trees[tree], &fact.written()),
        _ => fact.shown(),
    };
    (property.title(), value)
}
