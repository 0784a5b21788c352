//! Learns from the records which facts decide the plans, and which events belong together.

use super::Recommender;
use super::catalog::{Catalog, Profile, Value};
use super::trend::Trend;
use crate::Result;
use crate::job::{Context, Shared, SharedId, Stage, Store, Task, Update};
use crate::plans::ontology::PropertyId;
use learn::trees::{Outcomes, Proximity};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// With fewer recorded events, a forest learns noise.
const LEAST_EVENTS: usize = 40;
/// A large base needs fewer trees, since each leaf's neighbours are nearer.
const TREES: Range<usize> = 100..300;
const TREE_ROWS: usize = 600_000;
const TREES_A_TASK: usize = 25;
const LEAST_SIGHTINGS: usize = 3;
const MOST_SIGNS_A_PROPERTY: usize = 64;
const MOST_CELLS: usize = 25_000_000;
/// Below any position on a scale, so that one cut parts the empty from the filled.
pub const EMPTY: f32 = -1e4;

/// One of the forest's inputs within a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Sign {
    /// A number's position, or that anything is filled in.
    Filled,
    Code(u64),
    Beneath(u16),
}

fn signs(catalog: &Catalog, property: PropertyId, value: &Value) -> Vec<(Sign, f32)> {
    let tree = catalog.properties[property].tree().map(|tree| &catalog.ontology.trees[tree]);
    let lineage = |term, degree| {
        tree.into_iter()
            .flat_map(move |tree| tree.lineage(term))
            .map(move |class| (Sign::Beneath(class), degree))
    };
    let mut signs = vec![(Sign::Filled, 1.0)];
    match value {
        Value::Number { position, .. } => signs[0].1 = *position,
        Value::Code(code) => signs.push((Sign::Code(*code), 1.0)),
        Value::Term(term) => signs.extend(lineage(*term, 1.0)),
        Value::Mentions(mentions) => {
            let affirmed = mentions.iter().filter(|mention| !mention.is_negated);
            signs.extend(affirmed.flat_map(|mention| lineage(mention.term, mention.degree)));
        }
    }
    signs
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EventForest {
    /// The events that have records, which are the forest's rows.
    pub events: Vec<usize>,
    /// By property.
    pub importance: Vec<f32>,
    inputs: Vec<(PropertyId, Sign)>,
    pub trend: Trend,
    proximity: Proximity,
}

/// The commonest signs that can tell events apart, sorted.
fn choose_inputs(base: &Recommender, most: usize) -> Vec<(PropertyId, Sign)> {
    let mut inputs = Vec::new();
    for (property, column) in base.columns.iter().enumerate() {
        let mut counts: BTreeMap<Sign, usize> = BTreeMap::new();
        for (sign, _) in column.iter().flat_map(|(_, value)| signs(&base.catalog, property, value))
        {
            *counts.entry(sign).or_default() += 1;
        }
        if column.len() == base.records.len() && counts.len() > 1 {
            counts.remove(&Sign::Filled);
        }
        let mut common: Vec<_> = counts
            .into_iter()
            .filter(|&(_, count)| count >= LEAST_SIGHTINGS)
            .map(|(sign, count)| (Reverse(count), property, sign))
            .collect();
        common.sort_unstable();
        inputs.extend(common.into_iter().take(MOST_SIGNS_A_PROPERTY));
    }
    inputs.sort_unstable();
    let mut inputs: Vec<_> =
        inputs.into_iter().take(most).map(|(_, property, sign)| (property, sign)).collect();
    inputs.sort_unstable();
    inputs
}

impl EventForest {
    pub(super) async fn grow(
        base: &Recommender,
        context: &Context<'_>,
        share: f32,
    ) -> Result<Option<Self>> {
        let events: Vec<usize> =
            (0..base.records.len()).filter(|&event| !base.records[event].is_empty()).collect();
        let inputs = choose_inputs(base, (MOST_CELLS / events.len().max(1)).min(u16::MAX.into()));
        if events.len() < LEAST_EVENTS || inputs.is_empty() {
            return Ok(None);
        }
        let importance = vec![0.0; base.columns.len()];
        let mut forest = Self {
            events,
            importance,
            inputs,
            trend: Trend::default(),
            proximity: Proximity::default(),
        };
        let mut cells = vec![EMPTY; forest.events.len() * forest.inputs.len()];
        for (property, column) in base.columns.iter().enumerate() {
            for (event, value) in column {
                if let Ok(row) = forest.events.binary_search(&(*event as usize)) {
                    forest.fill(
                        &base.catalog,
                        property,
                        value,
                        &mut cells[row * forest.inputs.len()..],
                    );
                }
            }
        }
        let features = Array2::from_shape_vec((forest.events.len(), forest.inputs.len()), cells)
            .unwrap_or_default();
        let merits = |&event: &usize| {
            base.records[event].iter().map(|record| (record.plan as u32, record.merit)).collect()
        };
        let merits: Vec<_> = forest.events.iter().map(merits).collect();
        let outcomes = context.share(Outcomes::new(features.clone(), merits.clone()));
        let trees = (TREE_ROWS / forest.events.len()).clamp(TREES.start, TREES.end);
        let tasks = (0..trees / TREES_A_TASK).map(|part| GrowTrees {
            outcomes,
            trees: part * TREES_A_TASK..(part + 1) * TREES_A_TASK,
            seed: base.settings.seed.into(),
        });
        // The trend is fitted here while the workers grow the trees.
        let trend = async { Trend::fit(features.view(), &merits, base.plans.len()) };
        let (parts, trend) =
            futures::future::join(context.map(Stage::Fitting, share, tasks.collect()), trend).await;
        forest.trend = trend;
        context.forget(outcomes);
        forest.proximity = parts?.into_iter().reduce(Proximity::merge).unwrap_or_default();
        for (&(property, _), gain) in forest.inputs.iter().zip(&forest.proximity.gains) {
            forest.importance[property] += gain;
        }
        Ok(Some(forest))
    }

    #[inline(never)]
    fn fill(&self, catalog: &Catalog, property: PropertyId, value: &Value, row: &mut [f32]) {
        for (sign, level) in signs(catalog, property, value) {
            if let Ok(input) = self.inputs.binary_search(&(property, sign)) {
                row[input] = row[input].max(level);
            }
        }
    }

    /// `target` as the inputs have it. NaN is a fact that is not known yet.
    pub(super) fn row(
        &self,
        catalog: &Catalog,
        target: &Profile,
        telling_gaps: &[bool],
    ) -> Vec<f32> {
        let is_settled = |property: &PropertyId| {
            target.contains_key(property) || telling_gaps.get(*property) == Some(&true)
        };
        let mut row: Vec<f32> = self
            .inputs
            .iter()
            .map(|(property, _)| if is_settled(property) { EMPTY } else { f32::NAN })
            .collect();
        target.iter().for_each(|(&property, value)| self.fill(catalog, property, value, &mut row));
        row
    }

    /// The events that the trees put with a [`Self::row`], and their weights, which add up to 1.
    pub(super) fn weights(&self, row: &[f32]) -> impl Iterator<Item = (usize, f32)> + use<'_> {
        let weights = self.proximity.weights(row, self.events.len());
        self.events.iter().copied().zip(weights).filter(|&(_, weight)| weight > 0.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct GrowTrees {
    outcomes: Shared<Outcomes>,
    trees: Range<usize>,
    seed: u64,
}

impl Task for GrowTrees {
    type Output = Proximity;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.outcomes.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Proximity> {
        Ok(store.get(self.outcomes)?.grow(self.trees, self.seed))
    }
}
