//! How much each of a target's facts counts: the flexible mixed weight calculation (FMWC).

use super::catalog::{Catalog, Profile};
use super::{Method, Recommender};
use crate::plans::ontology::{Feature, PropertyId, Scope, TermId};
use std::collections::BTreeMap;

const FEATURES: usize = Feature::ALL.len();
/// Learned weights never take more than this from the judged ones, and take half of it at
/// [`HALFWAY_EVENTS`].
const MOST_LEARNED: f32 = 0.6;
const HALFWAY_EVENTS: f32 = 200.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights {
    /// z, by feature.
    pub theoretical: [f32; FEATURES],
    /// By feature: the leaves that the target fills, and all its leaves. Their ratio is v.
    pub filled: [(usize, usize); FEATURES],
    /// The share of the scenario's weights that was learned from the records.
    pub learned_share: f32,
    /// Each fact's share of the whole similarity.
    pub of_fact: BTreeMap<PropertyId, f32>,
}

/// Scales weights to add up to `total`. Gives whether there was anything to scale.
fn rescale(weights: &mut [(PropertyId, f32)], total: f32) -> bool {
    let sum: f32 = weights.iter().map(|(_, weight)| weight).sum();
    weights.iter_mut().for_each(|(_, weight)| *weight *= total / sum.max(f32::MIN_POSITIVE));
    sum > 0.0
}

impl Catalog {
    /// With no hazard, the mean over all hazards. "Other" weighs as much as an average feature.
    pub(super) fn theoretical_weights(&self, hazard: Option<TermId>) -> [f32; FEATURES] {
        let hazards =
            hazard.map_or(0..self.ontology.hazards().terms.len() as TermId, |one| one..one + 1);
        let mut weights = [0.0; FEATURES];
        for hazard in hazards.clone() {
            let judged = self.ontology.judgements(Scope::Hazard(hazard)).weights();
            weights
                .iter_mut()
                .zip(judged)
                .for_each(|(sum, weight)| *sum += weight as f32 / hazards.len() as f32);
        }
        weights[Feature::Other as usize] = 1.0 / Feature::JUDGED.len() as f32;
        weights
    }
}

impl Recommender {
    pub(super) fn weights(&self, target: &Profile, method: Method) -> Weights {
        let catalog = &self.catalog;
        let mut weights = Weights {
            theoretical: catalog
                .hazard(target)
                .map_or(self.general_weights, |hazard| catalog.theoretical_weights(Some(hazard))),
            ..Weights::default()
        };
        for (number, property) in catalog.properties.iter().enumerate() {
            let (filled, leaves) = &mut weights.filled[property.feature as usize];
            *filled += usize::from(target.contains_key(&number));
            *leaves += 1;
        }
        // A feature's z·v is shared among its filled leaves, which leaves z / leaves for each.
        let judged = |&property: &PropertyId| {
            let feature = catalog.properties[property].feature as usize;
            let (filled, leaves) = weights.filled[feature];
            let weight = match method {
                Method::PublishedEqual => 1.0 / filled as f32,
                _ => weights.theoretical[feature] / leaves as f32,
            };
            (feature != Feature::Region as usize).then_some((property, weight))
        };
        let mut scenario: Vec<_> = target.keys().filter_map(judged).collect();
        let mut region = self.region_weights(target, method);
        let alpha = match (scenario.is_empty(), region.is_empty()) {
            (_, true) => 1.0,
            (true, _) => 0.0,
            _ => self.settings.scenario_share,
        };
        rescale(&mut region, 1.0 - alpha);

        if let Some(forest) = self.forest.as_ref().filter(|_| method == Method::Default) {
            let events = forest.events.len() as f32;
            let share = MOST_LEARNED * events / (events + HALFWAY_EVENTS);
            let mut learned: Vec<_> =
                scenario.iter().map(|&(at, _)| (at, forest.importance[at])).collect();
            weights.learned_share = if rescale(&mut learned, share) { share } else { 0.0 };
            rescale(&mut scenario, 1.0 - weights.learned_share);
            scenario.iter_mut().zip(learned).for_each(|((_, weight), (_, more))| *weight += more);
        }
        rescale(&mut scenario, alpha);
        weights.of_fact = scenario.into_iter().chain(region).collect();
        weights
    }

    /// A place with no known geography can only be the same place or another.
    fn region_weights(&self, target: &Profile, method: Method) -> Vec<(PropertyId, f32)> {
        let (properties, place) = (&self.catalog.ontology.properties, self.catalog.place());
        let geography =
            (0..properties.len()).filter(|&at| properties[at].feature == Feature::Region);
        let known: Vec<_> = geography
            .zip(&self.geography_weights)
            .filter(|(property, _)| target.contains_key(property))
            .map(|(property, &weight)| {
                (property, if method == Method::PublishedEqual { 1.0 } else { weight })
            })
            .collect();
        let has_past = |name| self.columns[place].iter().any(|(_, other)| other == name);
        if known.is_empty() && target.get(&place).is_some_and(has_past) {
            vec![(place, 1.0)]
        } else {
            known
        }
    }
}
