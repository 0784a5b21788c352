//! Leaves events out, and measures how well each method would have ranked the plans that they used.

use super::Recommender;
use super::catalog::{Catalog, Profile, Value};
use super::recommender::Learn;
use crate::job::{Context, Job, Shared, SharedId, Stage, Store, Task, Update};
use crate::plans::base::{Event, Role};
use crate::plans::ontology::{Feature, Kind, Ontology, Scale};
use crate::plans::present::hazard_name;
use crate::plans::settings::{PlanSettings, Recipe};
use crate::settings::Settings;
use crate::table::{Levels, fold};
use crate::{Problem, Result, t};
use learn::metrics::{
    Discount, Estimate, bootstrap, ndcg_at, precision_at, ratio, resampling_rounds,
};
use learn::random::sample_sorted;
use learn::validate::group_folds;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

pub const PRECISION_AT: [usize; 5] = [3, 5, 7, 9, 10];
const LEAST_EVENTS: usize = 10;
const FOLDS: usize = 5;
const MOST_TESTED: usize = 3000;
const RELEVANT_SCORE: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Default,
    Published,
    PublishedEqual,
    MostUsed,
}

impl Method {
    pub const ALL: [Self; 4] =
        [Self::Default, Self::Published, Self::PublishedEqual, Self::MostUsed];
}

impl From<Recipe> for Method {
    fn from(recipe: Recipe) -> Self {
        if recipe == Recipe::Default { Self::Default } else { Self::Published }
    }
}

/// NDCG at 5, and then the precision at each of [`PRECISION_AT`].
type Figures = [f64; 1 + PRECISION_AT.len()];

/// The mean figures of some of the events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    pub name: String,
    pub events: usize,
    /// By method.
    pub figures: [Figures; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub all: Slice,
    pub by_hazard: Vec<Slice>,
    pub by_size: Vec<Slice>,
    /// By method.
    pub ndcg: Vec<Estimate>,
    /// The default's NDCG less that of the most used plans.
    pub lead: Estimate,
    pub folds: usize,
}

fn relevant(event: &Event) -> BTreeSet<&str> {
    let uses = event.uses.iter().filter(|record| record.role == Role::Used);
    uses.filter(|record| record.score.is_none_or(|score| score >= RELEVANT_SCORE))
        .map(|record| record.plan.as_str())
        .collect()
}

pub fn enough_to_evaluate(events: &[Arc<Event>]) -> Result<()> {
    let events =
        events.iter().filter(|event| !relevant(event).is_empty()).take(LEAST_EVENTS).count();
    if events < LEAST_EVENTS {
        Err(Problem::TooFewRecords { events, least: LEAST_EVENTS })
    } else {
        Ok(())
    }
}

/// Records of one name and year are one storm in several places, and are left out together.
fn incidents(events: &[Arc<Event>]) -> Vec<u32> {
    let names = events.iter().map(|event| format!("{} {:.4}", event.title(), event.date));
    let named = Levels::new(names, fold);
    if named.names.len() < LEAST_EVENTS {
        (0..events.len() as u32).collect()
    } else {
        named.of_row.into_iter().flatten().collect()
    }
}

/// The mean position of the event's counts and sums on their scales.
fn size(catalog: &Catalog, profile: &Profile) -> Option<f64> {
    let amounts =
        profile.iter().map(|(&property, value)| match (&catalog.properties[property], value) {
            (property, _) if property.feature == Feature::Region => None,
            (property, _) if matches!(property.kind, Kind::Number(Scale::Linear { .. })) => None,
            (_, Value::Number { position, .. }) => Some(f64::from(*position)),
            _ => None,
        });
    learn::metrics::mean(amounts)
}

#[derive(Serialize, Deserialize)]
pub struct Evaluate(pub Learn);

impl Job for Evaluate {
    type Output = Evaluation;

    async fn run(self, context: &Context<'_>) -> Result<Evaluation> {
        let Learn { sheets, base, settings } = &self.0;
        settings.check()?;
        let (events, seed) = (base.events.clone(), settings.seed.into());
        let testable: Vec<usize> =
            (0..events.len()).filter(|&event| !relevant(&events[event]).is_empty()).collect();
        enough_to_evaluate(&events)?;
        let catalog = Catalog::new(Ontology::own_or_bundled(sheets.clone())?, &events);
        let incidents = incidents(&events);
        let fold_of = group_folds(&incidents, &vec![0; events.len()], 1, FOLDS, seed);
        let mut tested: Vec<usize> = sample_sorted(testable.len(), MOST_TESTED, seed)
            .into_iter()
            .map(|at| testable[at])
            .collect();
        tested.sort_by_key(|&event| fold_of[event]);
        let learn = context.share(self.0);
        let tasks: Vec<_> = tested
            .chunk_by(|&a, &b| fold_of[a] == fold_of[b])
            .map(|tested| EvaluateFold {
                learn,
                known: (0..events.len())
                    .filter(|&event| fold_of[event] != fold_of[tested[0]])
                    .collect(),
                tested: tested.to_vec(),
            })
            .collect();
        let folds = tasks.len();
        let figures = context.map(Stage::Training, 1.0, tasks).await?.concat();

        let groups: Vec<u32> = tested.iter().map(|&event| incidents[event]).collect();
        let mut estimates = bootstrap(&groups, resampling_rounds(groups.len()), seed, |weights| {
            let sum = |method: Method| {
                figures
                    .iter()
                    .zip(weights)
                    .map(|(of, weight)| of[method as usize][0] * weight)
                    .sum::<f64>()
            };
            let sums = Method::ALL
                .map(sum)
                .into_iter()
                .chain([sum(Method::Default) - sum(Method::MostUsed)]);
            sums.map(|sum| ratio(sum, weights.iter().sum())).collect()
        });
        let lead =
            estimates.pop().flatten().ok_or_else(|| Problem::internal("nothing was tested"))?;
        let tested: Vec<&Event> = tested.iter().map(|&event| &*events[event]).collect();
        let (hazards, sizes) = slice_names(&catalog, &tested);
        let mut by_hazard = slices(&hazards, &figures);
        by_hazard.sort_by_key(|slice| std::cmp::Reverse(slice.events));
        let mut by_size = slices(&sizes, &figures);
        by_size.sort_by_key(|slice| {
            SIZES.iter().position(|id| t!(id) == slice.name).unwrap_or(SIZES.len())
        });
        Ok(Evaluation {
            all: mean_of(t!("all-events"), figures.iter().collect()),
            ndcg: estimates.into_iter().flatten().collect(),
            by_hazard,
            by_size,
            lead,
            folds,
        })
    }
}

const SIZES: [&str; 3] = ["size-small", "size-medium", "size-large"];

/// Each event's hazard, and its third by size.
fn slice_names(catalog: &Catalog, events: &[&Event]) -> (Vec<String>, Vec<String>) {
    let profiles: Vec<Profile> = events.iter().map(|event| catalog.profile(event)).collect();
    let hazards = events.iter().map(|event| hazard_name(&catalog.ontology, event));
    let hazards = hazards.map(|name| if name.is_empty() { t!("not-stated") } else { name });
    let sizes: Vec<Option<f64>> = profiles.iter().map(|profile| size(catalog, profile)).collect();
    let mut sorted: Vec<f64> = sizes.iter().flatten().copied().collect();
    sorted.sort_by(f64::total_cmp);
    let ranks = Scale::Rank(sorted);
    let third = |size: f64| SIZES[(ranks.position(size) * SIZES.len() as f32) as usize];
    (
        hazards.collect(),
        sizes.into_iter().map(|size| t!(size.map_or("not-stated", third))).collect(),
    )
}

fn slices(names: &[String], figures: &[[Figures; 4]]) -> Vec<Slice> {
    let levels = Levels::new(names, fold);
    let members = |level: u32| {
        figures
            .iter()
            .zip(&levels.of_row)
            .filter(|(_, of)| **of == Some(level))
            .map(|(own, _)| own)
            .collect()
    };
    (0..).zip(&levels.names).map(|(level, name)| mean_of(name.clone(), members(level))).collect()
}

fn mean_of(name: String, members: Vec<&[Figures; 4]>) -> Slice {
    let mean = |method: usize, figure: usize| {
        members.iter().map(|own| own[method][figure]).sum::<f64>() / members.len() as f64
    };
    let figures = std::array::from_fn(|method| std::array::from_fn(|figure| mean(method, figure)));
    Slice { name, events: members.len(), figures }
}

#[derive(Serialize, Deserialize)]
pub struct EvaluateFold {
    learn: Shared<Learn>,
    known: Vec<usize>,
    tested: Vec<usize>,
}

impl Task for EvaluateFold {
    /// By tested event, and then by method.
    type Output = Vec<[Figures; 4]>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.learn.id]
    }

    fn run(self, store: &Store, report: &dyn Fn(Update)) -> Result<Self::Output> {
        let Learn { sheets, base, settings } = &*store.get(self.learn)?;
        let known: Vec<_> =
            self.known.iter().map(|&event| Arc::clone(&base.events[event])).collect();
        // A plan that no record names cannot be judged by the records.
        let named: BTreeSet<&String> =
            base.events.iter().flat_map(|event| &event.uses).map(|record| &record.plan).collect();
        let plans = base.library().into_iter().filter(|plan| named.contains(&plan.id)).collect();
        let settings = PlanSettings { scoring: Recipe::Default, ..*settings };
        let recommender =
            Recommender::new(Ontology::own_or_bundled(sheets.clone())?, &known, plans, settings);
        let recommender =
            Context::within_task(async |context| recommender.learn(context, 1.0).await)?;
        let telling_gaps = recommender.telling_gaps(|_| true);
        let test = |(number, &event): (usize, &usize)| {
            report(Update::Done(0.5 + 0.5 * number as f32 / self.tested.len() as f32));
            let (profile, relevant) =
                (recommender.catalog.profile(&base.events[event]), relevant(&base.events[event]));
            Method::ALL.map(|method| {
                let ranking = recommender.rank(&profile, method, &telling_gaps);
                let is_relevant =
                    |plan: usize| relevant.contains(recommender.plans[plan].id.as_str());
                let mut gains: Vec<f64> = ranking
                    .plans
                    .iter()
                    .map(|ranked| f64::from(is_relevant(ranked.plan)))
                    .collect();
                // A plan that only this event used could not be ranked, and counts as missed.
                let unranked = relevant.len() - gains.iter().filter(|&&gain| gain > 0.0).count();
                gains.extend([0.0; 10].into_iter().chain(vec![1.0; unranked]));
                std::array::from_fn(|figure| match figure.checked_sub(1) {
                    None => ndcg_at(&gains, 5, Discount::Usual).unwrap_or(0.0),
                    Some(at) => precision_at(&gains, PRECISION_AT[at]),
                })
            })
        };
        Ok(self.tested.iter().enumerate().map(test).collect())
    }
}
