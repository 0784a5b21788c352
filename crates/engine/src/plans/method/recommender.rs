//! The event base, laid out so that a query is one pass over each fact that the target has.

use super::catalog::{Catalog, Profile, Value};
use super::forest::EventForest;
use super::tags::Tags;
use super::weights::Weights;
use crate::Result;
use crate::job::{Context, Job};
use crate::plans::base::{BEST_SCORE, Base, Event, Role};
use crate::plans::library::Plan;
use crate::plans::ontology::{Feature, Ontology, PropertyId, Scope, Sheets};
use crate::plans::settings::{PlanSettings, Recipe};
use crate::settings::Settings;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A plan that scored this was no better than not using it.
const NEUTRAL_SCORE: f64 = 4.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Record {
    pub plan: usize,
    pub role: Role,
    pub score: Option<f64>,
    /// 1 for the best use, 0 for as good as none, and below 0 for one that did harm.
    pub merit: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recommender {
    pub catalog: Catalog,
    pub settings: PlanSettings,
    /// The library, and then any plan that only the records name.
    pub plans: Vec<Arc<Plan>>,
    /// By event. An event with none says nothing of any plan.
    pub records: Vec<Vec<Record>>,
    /// By plan: the share of events that used it, and its mean merit.
    pub usual: Vec<(f32, f32)>,
    /// By property: the events that have it, in order, and their values.
    pub(super) columns: Vec<Vec<(u32, Value)>>,
    pub(super) tags: Vec<Tags>,
    pub(super) forest: Option<EventForest>,
    pub(super) general_weights: [f32; Feature::ALL.len()],
    pub(super) geography_weights: Vec<f32>,
}

impl Recommender {
    /// Ready for the published recipe. The default is better after [`Self::learn`].
    pub fn new(
        ontology: Arc<Ontology>,
        events: &[Arc<Event>],
        mut plans: Vec<Arc<Plan>>,
        settings: PlanSettings,
    ) -> Self {
        let catalog = Catalog::new(ontology, events);
        let mut columns = vec![Vec::new(); catalog.properties.len()];
        for (number, event) in (0..).zip(events) {
            for (property, value) in catalog.profile(event) {
                columns[property].push((number, value));
            }
        }
        let records = read_records(events, &mut plans, settings.reference_weight);
        let mut usual = vec![(0.0, 0.0); plans.len()];
        let recorded = records.iter().filter(|records| !records.is_empty()).count() as f32;
        for record in records.iter().flatten() {
            usual[record.plan].0 += f32::from(record.role == Role::Used) / recorded;
            usual[record.plan].1 += record.merit / recorded;
        }
        let geography = catalog.ontology.judgements(Scope::Region).weights();
        Self {
            tags: plans.iter().map(|plan| Tags::new(plan, &catalog.ontology)).collect(),
            general_weights: catalog.theoretical_weights(None),
            geography_weights: geography.into_iter().map(|weight| weight as f32).collect(),
            forest: None,
            catalog,
            settings,
            plans,
            records,
            usual,
            columns,
        }
    }

    /// Learns from the records, if there are enough of them and the recipe can use it.
    pub async fn learn(mut self, context: &Context<'_>, share: f32) -> Result<Self> {
        if self.settings.scoring == Recipe::Default {
            self.forest = EventForest::grow(&self, context, share).await?;
        }
        Ok(self)
    }

    pub fn value_of(&self, event: usize, property: PropertyId) -> Option<&Value> {
        let column = &self.columns[property];
        let place = column.binary_search_by_key(&(event as u32), |&(event, _)| event).ok()?;
        Some(&column[place].1)
    }

    /// For each property, whether a gap in a target is like a gap in the records, and so tells of
    /// the event. Otherwise it is a fact that is not known yet.
    pub fn telling_gaps(&self, was_asked: impl Fn(PropertyId) -> bool) -> Vec<bool> {
        let columns = self.columns.iter().enumerate();
        columns.map(|(at, column)| was_asked(at) && column.len() < self.records.len()).collect()
    }

    /// By event. A fact that the event lacks adds nothing.
    pub(super) fn similarities(&self, target: &Profile, weights: &Weights) -> Vec<f32> {
        let mut similarities = vec![0.0; self.records.len()];
        for (&property, &weight) in &weights.of_fact {
            self.add_similarities(property, &target[&property], weight, &mut similarities);
        }
        // Weights that add up to 1 may not do so to the last digit.
        similarities.iter_mut().for_each(|sum| *sum = (*sum * 1e5).round() / 1e5);
        similarities
    }

    #[inline(never)]
    fn add_similarities(
        &self,
        property: PropertyId,
        target: &Value,
        weight: f32,
        sums: &mut [f32],
    ) {
        for (event, past) in &self.columns[property] {
            sums[*event as usize] += weight * self.catalog.similarity(property, target, past);
        }
    }
}

fn read_records(
    events: &[Arc<Event>],
    plans: &mut Vec<Arc<Plan>>,
    reference_weight: f32,
) -> Vec<Vec<Record>> {
    let merit_of = |score: f64| (score - NEUTRAL_SCORE) / (BEST_SCORE - NEUTRAL_SCORE);
    let scores =
        events.iter().flat_map(|event| &event.uses).map(|record| record.score.map(merit_of));
    // Among scored uses, one with no score is taken for an ordinary one, but never for a bad one.
    let unscored = learn::metrics::mean(scores).map_or(1.0, |mean| mean.max(0.5));
    let mut places: BTreeMap<String, usize> =
        plans.iter().enumerate().map(|(place, plan)| (plan.id.clone(), place)).collect();
    let mut records = Vec::new();
    for event in events {
        let own = event.uses.iter().map(|record| {
            let plan = places.get(&record.plan).copied().unwrap_or_else(|| {
                places.insert(record.plan.clone(), plans.len());
                plans.push(Arc::new(Plan::named(&record.plan)));
                plans.len() - 1
            });
            let was_used = event
                .uses
                .iter()
                .any(|other| other.plan == record.plan && other.role == Role::Used);
            let weight = match record.role {
                Role::Used => 1.0,
                Role::Referenced if was_used => 0.0,
                Role::Referenced => reference_weight,
            };
            let merit = weight * record.score.map_or(unscored, merit_of) as f32;
            Record { plan, role: record.role, score: record.score, merit }
        });
        records.push(own.collect());
    }
    records
}

/// Builds the recommender that the page then asks as the user types.
#[derive(Serialize, Deserialize)]
pub struct Learn {
    /// `None` for the bundled ontology.
    pub sheets: Option<Sheets>,
    pub base: Base,
    pub settings: PlanSettings,
}

impl Job for Learn {
    type Output = Recommender;

    async fn run(self, context: &Context<'_>) -> Result<Recommender> {
        self.settings.check()?;
        let ontology = Ontology::own_or_bundled(self.sheets)?;
        let recommender =
            Recommender::new(ontology, &self.base.events, self.base.library(), self.settings);
        recommender.learn(context, 1.0).await
    }
}
