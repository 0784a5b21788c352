//! Scores the plans for one event, by the default recipe or as published.

use super::catalog::Profile;
use super::weights::Weights;
use super::{Method, Recommender, TagFit};
use crate::Result;
use crate::job::{Shared, SharedId, Store, Task, Update};
use crate::plans::base::{BEST_SCORE, Event, Role};
use crate::plans::settings::Recipe;
use serde::{Deserialize, Serialize};

/// A plan's overall record weighs as much as this many of the nearest neighbours.
const PRIOR_NEIGHBORS: f32 = 2.0;
/// The forest's share of the weight approaches this, and is half of it at [`HALFWAY_EVENTS`].
const MOST_FOREST: f32 = 0.9;
const HALFWAY_EVENTS: f32 = 40.0;
/// The trend's share of what the records say, for an event whose facts are all known.
const MOST_TREND: f32 = 0.35;
/// Records never wholly silence the tags, which alone can speak for a new plan.
const MOST_TRUST: f32 = 0.85;
/// The summed closeness of the neighbours at which records and tags have about equal say.
const HALFWAY_CLOSENESS: f32 = 1.0;
/// An own plan that scores this much ranks before every template.
pub const FITTING_SCORE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbor {
    pub event: usize,
    pub similarity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub plan: usize,
    /// From 0 to 10.
    pub score: f64,
    /// How likely an event like this one is to use the plan, by the records.
    pub expected_use: f32,
    pub tags: Option<TagFit>,
}

impl Ranked {
    pub fn fits(&self) -> bool {
        self.score >= FITTING_SCORE
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    /// Every plan, best first.
    pub plans: Vec<Ranked>,
    /// The events that are at least as similar as the settings ask, nearest first.
    pub neighbors: Vec<Neighbor>,
    pub weights: Weights,
    /// The records' share in the score of a plan that also has tags.
    pub trust: f32,
    /// The forest's share in what the records say.
    pub forest_share: f32,
}

/// What the records say of one plan.
#[derive(Clone, Copy, Default)]
struct Evidence {
    /// Up to 1. `None` if no neighbour speaks of the plan.
    merit: Option<f64>,
    expected_use: f32,
    /// Settles a tie.
    support: f64,
}

impl Recommender {
    /// `telling_gaps` is from [`Self::telling_gaps`], or empty if every gap is a fact not yet known.
    #[inline(never)]
    pub fn rank(&self, target: &Profile, method: Method, telling_gaps: &[bool]) -> Ranking {
        let weights = self.weights(target, method);
        let mut ranking = Ranking {
            neighbors: self.neighbors(target, &weights, method),
            weights,
            ..Ranking::default()
        };
        let evidence = match method {
            Method::Default => self.default_evidence(target, telling_gaps, &mut ranking),
            Method::Published | Method::PublishedEqual => self.published_evidence(&mut ranking),
            Method::MostUsed => {
                ranking.trust = 1.0;
                let usual = |&(share, _): &(f32, f32)| Evidence {
                    merit: Some(share.into()),
                    expected_use: share,
                    support: 0.0,
                };
                self.usual.iter().map(usual).collect()
            }
        };
        let trust = f64::from(ranking.trust);
        let scored = evidence.iter().enumerate().map(|(plan, evidence)| {
            let (tags, merit) = (self.tag_fit(plan, target), evidence.merit.unwrap_or(0.0));
            // That nobody has used a plan counts less against it than the records of others do for them.
            let is_untried = method == Method::Default && self.usual[plan] == (0.0, 0.0);
            let trust = if is_untried { trust / 2.0 } else { trust };
            let merit = tags
                .as_ref()
                .map_or(merit, |tags| trust * merit + (1.0 - trust) * f64::from(tags.score));
            // Rounded, so that plans that tie are not parted by the order of additions.
            let score = (BEST_SCORE * merit * 1e6).round() / 1e6;
            Ranked { plan, score, expected_use: evidence.expected_use, tags }
        });
        ranking.plans = scored.collect();
        let order = |ranked: &Ranked| {
            let is_preferred = ranked.fits() && !self.plans[ranked.plan].is_template;
            (is_preferred, ranked.score, evidence[ranked.plan].support, self.usual[ranked.plan].0)
        };
        ranking
            .plans
            .sort_by(|a, b| order(b).partial_cmp(&order(a)).unwrap_or(std::cmp::Ordering::Equal));
        ranking.plans.iter_mut().for_each(|ranked| ranked.score = ranked.score.max(0.0));
        ranking
    }

    /// The default keeps the nearest few, and the published method all.
    fn neighbors(&self, target: &Profile, weights: &Weights, method: Method) -> Vec<Neighbor> {
        let least = self.settings.threshold(if method == Method::Default {
            Recipe::Default
        } else {
            Recipe::Published
        });
        let similarities = self.similarities(target, weights).into_iter().enumerate();
        let mut neighbors: Vec<Neighbor> = similarities
            .filter(|&(_, similarity)| similarity > 0.0 && similarity >= least)
            .map(|(event, similarity)| Neighbor { event, similarity })
            .collect();
        let nearest_first = |a: &Neighbor, b: &Neighbor| {
            b.similarity.total_cmp(&a.similarity).then(b.event.cmp(&a.event))
        };
        if method == Method::Default && neighbors.len() > self.neighborhood() {
            neighbors.select_nth_unstable_by(self.neighborhood(), nearest_first);
            neighbors.truncate(self.neighborhood());
        }
        neighbors.sort_unstable_by(nearest_first);
        neighbors
    }

    fn neighborhood(&self) -> usize {
        (2 * self.records.len().isqrt()).clamp(30, 100)
    }

    /// Σ λ·sim·score / Σ λ·sim, over the neighbours that used or referenced each plan.
    fn published_evidence(&self, ranking: &mut Ranking) -> Vec<Evidence> {
        let mut sums = vec![(0.0, 0.0, 0.0); self.plans.len()];
        let mut speakers = 0.0;
        for neighbor in &ranking.neighbors {
            speakers += f32::from(!self.records[neighbor.event].is_empty());
            for record in &self.records[neighbor.event] {
                let lambda =
                    if record.role == Role::Used { 1.0 } else { self.settings.reference_weight };
                let (weight, sum) =
                    (f64::from(lambda * neighbor.similarity), &mut sums[record.plan]);
                sum.0 += weight * record.score.unwrap_or(BEST_SCORE) / BEST_SCORE;
                sum.1 += weight;
                sum.2 += f32::from(record.role == Role::Used);
            }
        }
        ranking.trust = f32::from(speakers > 0.0);
        let evidence = |(scores, support, uses): (f64, f64, f32)| Evidence {
            merit: learn::metrics::ratio(scores, support),
            expected_use: uses / speakers.max(1.0),
            support,
        };
        sums.into_iter().map(evidence).collect()
    }

    /// A weighted mean over past events, in which one that did not use a plan counts as 0.
    fn default_evidence(
        &self,
        target: &Profile,
        telling_gaps: &[bool],
        ranking: &mut Ranking,
    ) -> Vec<Evidence> {
        let least = self.settings.least_similarity;
        let speakers: Vec<&Neighbor> = ranking
            .neighbors
            .iter()
            .filter(|neighbor| !self.records[neighbor.event].is_empty())
            .collect();
        let closeness: f32 =
            speakers.iter().map(|neighbor| (neighbor.similarity - least) / (1.0 - least)).sum();
        ranking.trust = MOST_TRUST * closeness / (closeness + HALFWAY_CLOSENESS);

        // The weight falls from 1 at the nearest neighbour to nothing just past the farthest.
        let is_full = ranking.neighbors.len() == self.neighborhood();
        let edge =
            ranking.neighbors.last().filter(|_| is_full).map_or(least, |last| last.similarity)
                - 0.01;
        let nearest = speakers.first().map_or(1.0, |neighbor| neighbor.similarity);
        let kernel = |neighbor: &Neighbor| (neighbor.similarity - edge) / (nearest - edge);
        let total = speakers.iter().map(|neighbor| kernel(neighbor)).sum::<f32>() + PRIOR_NEIGHBORS;

        let events = self.forest.as_ref().map_or(0.0, |forest| forest.events.len() as f32);
        let forest_share = MOST_FOREST * events / (events + HALFWAY_EVENTS);
        let learned = self
            .forest
            .as_ref()
            .map(|forest| (forest, forest.row(&self.catalog, target, telling_gaps)));
        let by_forest = learned.iter().flat_map(|(forest, row)| forest.weights(row));
        let by_kernel = speakers
            .iter()
            .map(|neighbor| (neighbor.event, (1.0 - forest_share) * kernel(neighbor) / total));
        let prior = (1.0 - forest_share) * PRIOR_NEIGHBORS / total;
        let mut sums: Vec<(f32, f32)> =
            self.usual.iter().map(|(uses, merit)| (prior * uses, prior * merit)).collect();
        for (event, weight) in
            by_kernel.chain(by_forest.map(|(event, weight)| (event, forest_share * weight)))
        {
            for record in &self.records[event] {
                sums[record.plan].0 += weight * f32::from(record.role == Role::Used);
                sums[record.plan].1 += weight * record.merit;
            }
        }
        if let Some((departures, known)) =
            learned.map(|(forest, row)| forest.trend.departures(&row))
        {
            for ((sum, usual), departure) in sums.iter_mut().zip(&self.usual).zip(departures) {
                sum.1 += MOST_TREND * known * ((usual.1 + departure).min(1.0) - sum.1);
            }
        }
        ranking.forest_share = forest_share;
        sums.into_iter()
            .map(|(expected_use, merit)| Evidence {
                merit: Some(merit.into()),
                expected_use,
                support: 0.0,
            })
            .collect()
    }
}

/// Ranks the plans for some rows of a file.
#[derive(Serialize, Deserialize)]
pub struct RankEvents {
    pub recommender: Shared<Recommender>,
    pub targets: Vec<Event>,
    pub telling_gaps: Vec<bool>,
    pub top: usize,
}

impl Task for RankEvents {
    /// For each target: the best plans with their scores, and whether it had a neighbour.
    type Output = Vec<(Vec<(usize, f64)>, bool)>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.recommender.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Self::Output> {
        let recommender = store.get(self.recommender)?;
        let rank = |target: &Event| {
            let profile = recommender.catalog.profile(target);
            let ranking =
                recommender.rank(&profile, recommender.settings.scoring.into(), &self.telling_gaps);
            let best =
                ranking.plans.iter().take(self.top).map(|ranked| (ranked.plan, ranked.score));
            (best.collect(), !ranking.neighbors.is_empty())
        };
        Ok(self.targets.iter().map(rank).collect())
    }
}
