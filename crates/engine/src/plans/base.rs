//! An office's past events and own plans, as they are stored.

use super::library::{Plan, templates};
use crate::table::fold;
use crate::words::number;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// A class is kept as the user named it, so that it survives a change of ontology.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Number(f64),
    Text(String),
}

impl Fact {
    /// With every digit, for a form or a file.
    pub fn written(&self) -> String {
        match self {
            Self::Number(value) => value.to_string(),
            Self::Text(text) => text.clone(),
        }
    }

    pub fn shown(&self) -> String {
        if let Self::Number(value) = self { number(*value) } else { self.written() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Used,
    Referenced,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub plan: String,
    pub role: Role,
    /// From 0 to 10: its effect if it was used, and its help if it was referenced.
    pub score: Option<f64>,
}

pub const BEST_SCORE: f64 = 10.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub id: String,
    pub name: String,
    pub date: String,
    pub place: String,
    /// Free text, which every thesaurus reads.
    pub report: String,
    /// By property id. A name that the ontology lacks is a property of its own.
    pub facts: BTreeMap<String, Fact>,
    pub uses: Vec<Use>,
}

impl Event {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// Takes the place of any earlier use of the same plan in the same role.
    pub fn record(&mut self, new: Use) {
        self.uses.retain(|old| (&old.plan, old.role) != (&new.plan, new.role));
        self.uses.push(new);
    }
}

/// Cloning it is cheap, which is how a change is undone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Base {
    pub events: Vec<Arc<Event>>,
    /// One with a template's id stands in for that template.
    pub plans: Vec<Arc<Plan>>,
    pub deleted_templates: BTreeSet<String>,
}

impl Base {
    /// Own plans, and then the templates.
    pub fn library(&self) -> Vec<Arc<Plan>> {
        let mut plans = self.plans.clone();
        let mut ids: BTreeSet<&str> = self.plans.iter().map(|plan| plan.id.as_str()).collect();
        for template in templates() {
            if !self.deleted_templates.contains(&template.id) && ids.insert(&template.id) {
                plans.push(Arc::clone(template));
            }
        }
        plans
    }

    /// Replaces the events that have the same ids, and adds the others. One with no id is given one.
    pub fn put_events(&mut self, events: Vec<Event>) {
        let mut places: BTreeMap<String, usize> =
            self.events.iter().enumerate().map(|(place, event)| (fold(&event.id), place)).collect();
        let given: BTreeSet<String> = events.iter().map(|event| fold(&event.id)).collect();
        let mut fresh_ids = (self.events.len() + 1..).map(|number| format!("event-{number}"));
        for mut event in events {
            if event.id.is_empty() {
                let is_free = |id: &String| !places.contains_key(id) && !given.contains(id);
                event.id = fresh_ids.find(is_free).unwrap_or_default();
            }
            let place = *places.entry(fold(&event.id)).or_insert(self.events.len());
            put(&mut self.events, place, event);
        }
    }

    /// Replaces the plan that has the same id, or adds it. One with no id is given one.
    pub fn put_plan(&mut self, mut plan: Plan) {
        if plan.id.is_empty() {
            let uses = self.events.iter().flat_map(|event| &event.uses).map(|record| &record.plan);
            let taken: BTreeSet<&String> =
                uses.chain(self.plans.iter().map(|plan| &plan.id)).collect();
            let mut fresh_ids = (1..).map(|number| format!("plan-{number}"));
            plan.id = fresh_ids.find(|id| !taken.contains(id)).unwrap_or_default();
        }
        let place = self.plans.iter().position(|old| old.id == plan.id).unwrap_or(self.plans.len());
        put(&mut self.plans, place, plan);
    }

    /// The events keep their records of its use.
    pub fn delete_plan(&mut self, id: &str) {
        self.plans.retain(|plan| plan.id != id);
        if templates().iter().any(|template| template.id == id) {
            self.deleted_templates.insert(id.to_owned());
        }
    }
}

fn put<T>(items: &mut Vec<Arc<T>>, place: usize, item: T) {
    match items.get_mut(place) {
        Some(old) => *old = Arc::new(item),
        None => items.push(Arc::new(item)),
    }
}
