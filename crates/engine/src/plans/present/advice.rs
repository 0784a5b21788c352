//! Everything that the page says about one event.

use crate::plans::base::{Event, Role};
use crate::plans::library::Plan;
use crate::plans::method::{Neighbor, Profile, Ranked, Ranking, Recommender};
use crate::plans::ontology::{PropertyId, Trigger};
use crate::plans::settings::Recipe;
use crate::words::{fixed, list, percent};
use crate::{Verdict, t};
use std::collections::BTreeMap;
use std::sync::Arc;

const MOST_PLANS: usize = 30;
const MOST_SUPPORTERS: usize = 3;
/// "More than usual" needs both this many times the usual share, and this much more.
const UNUSUAL: (f32, f32) = (1.3, 0.12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Strength {
    /// No similar event used it.
    None,
    Weak,
    Moderate,
    Strong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanAdvice {
    pub plan: Arc<Plan>,
    pub score: f64,
    pub fits: bool,
    pub strength: Strength,
    /// What the similar events say, and what the tags do.
    pub reasons: Vec<String>,
    /// Set if this event needs the plan more than most do.
    pub above_usual: Option<String>,
    /// The nearest events that used or referenced it, each with how that went.
    pub supporters: Vec<(Neighbor, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SectionAdvice {
    pub plan: Arc<Plan>,
    pub section: usize,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub target: Profile,
    pub ranking: Ranking,
    pub verdict: Verdict,
    pub plans: Vec<PlanAdvice>,
    /// The best section on each topic that is needed, in the order of a plan.
    pub sections: Vec<SectionAdvice>,
    pub question: Option<PropertyId>,
}

impl Advice {
    /// For an event that is still unfolding, whose gaps are facts not known yet.
    pub fn new(recommender: &Recommender, event: &Event) -> Self {
        let target = recommender.catalog.profile(event);
        let ranking = recommender.rank(&target, recommender.settings.scoring.into(), &[]);
        let scored = ranking.plans.iter().filter(|ranked| ranked.score > 0.0).take(MOST_PLANS);
        let plans: Vec<_> =
            scored.map(|ranked| plan_advice(recommender, &ranking, ranked)).collect();
        Self {
            verdict: verdict(recommender, &ranking, &plans),
            sections: sections(recommender, &ranking, &target),
            question: recommender.best_question(&target, &ranking),
            target,
            ranking,
            plans,
        }
    }
}

fn in_words(recommender: &Recommender, triggers: &[Trigger]) -> String {
    let words: Vec<String> =
        triggers.iter().map(|trigger| trigger.in_words(&recommender.catalog.ontology)).collect();
    words.join(&t!("clause-separator"))
}

fn plan_advice(recommender: &Recommender, ranking: &Ranking, ranked: &Ranked) -> PlanAdvice {
    let speakers =
        ranking.neighbors.iter().filter(|neighbor| !recommender.records[neighbor.event].is_empty());
    let records: Vec<_> = speakers
        .clone()
        .flat_map(|&neighbor| {
            recommender.records[neighbor.event].iter().map(move |record| (neighbor, record))
        })
        .filter(|(_, record)| record.plan == ranked.plan)
        .collect();
    let used = || records.iter().filter(|(_, record)| record.role == Role::Used);
    let (uses, events) = (used().count(), speakers.count());
    let mut reasons = Vec::new();
    if uses > 0 {
        let mean = learn::metrics::mean(used().map(|(_, record)| record.score));
        reasons.push(match mean {
            Some(mean) => {
                t!("reason-used-scored", uses = uses, events = events, score = fixed(mean, 1))
            }
            None => t!("reason-used", uses = uses, events = events),
        });
    }
    if records.len() > uses {
        reasons.push(t!("reason-referenced", count = records.len() - uses));
    }
    if let Some(tags) = &ranked.tags {
        let ontology = &recommender.catalog.ontology;
        reasons.extend(tags.hazard.map(|_| t!("reason-hazard")));
        reasons.extend(tags.warning.map(|(level, is_reached)| {
            let level = &ontology.warnings().term(level).label;
            if is_reached {
                t!("reason-warning")
            } else {
                t!("reason-warning-unmet", level = level)
            }
        }));
        reasons.extend(
            (!tags.fired.is_empty())
                .then(|| t!("reason-triggers", triggers = in_words(recommender, &tags.fired))),
        );
    }
    let usual = recommender.usual[ranked.plan].0;
    if reasons.is_empty() {
        reasons.push(if usual > 0.0 {
            t!("reason-usual", share = percent(usual.into()))
        } else {
            t!("reason-general")
        });
    }
    let is_unusual = uses > 1 && ranked.expected_use >= (usual * UNUSUAL.0).max(usual + UNUSUAL.1);
    let supporters = records
        .iter()
        .take(MOST_SUPPORTERS)
        .map(|&(neighbor, record)| (neighbor, record.in_words()));
    PlanAdvice {
        plan: Arc::clone(&recommender.plans[ranked.plan]),
        score: ranked.score,
        fits: ranked.fits(),
        strength: match uses {
            0 => Strength::None,
            8.. if uses * 3 >= events => Strength::Strong,
            3.. if uses * 6 >= events => Strength::Moderate,
            _ => Strength::Weak,
        },
        above_usual: is_unusual.then(|| {
            t!(
                "above-usual-text",
                expected = percent(ranked.expected_use.into()),
                usual = percent(usual.into())
            )
        }),
        supporters: supporters.collect(),
        reasons,
    }
}

fn sections(recommender: &Recommender, ranking: &Ranking, target: &Profile) -> Vec<SectionAdvice> {
    /// A section with no topic has no rival, so it is taken from the best few plans only.
    const BEST_FEW: usize = 2;
    let topics = &recommender.catalog.ontology.topics;
    let mut by_topic: BTreeMap<usize, Vec<SectionAdvice>> = BTreeMap::new();
    for (place, ranked) in
        ranking.plans.iter().filter(|ranked| ranked.fits()).take(MOST_PLANS).enumerate()
    {
        let plan = &recommender.plans[ranked.plan];
        for (number, section) in plan.sections.iter().enumerate() {
            let Some(fired) = recommender.section_need(ranked.plan, number, target) else {
                continue;
            };
            let topic = topics.find(&section.topic).map(usize::from);
            let chosen = by_topic.entry(topic.unwrap_or(usize::MAX)).or_default();
            let is_free = chosen.first().is_none_or(|first| first.plan.id == plan.id);
            if if topic.is_some() { is_free } else { place < BEST_FEW } {
                let reason = match fired.as_slice() {
                    [] => t!("section-always"),
                    fired => t!("reason-triggers", triggers = in_words(recommender, fired)),
                };
                chosen.push(SectionAdvice { plan: Arc::clone(plan), section: number, reason });
            }
        }
    }
    by_topic.into_values().flatten().collect()
}

fn verdict(recommender: &Recommender, ranking: &Ranking, plans: &[PlanAdvice]) -> Verdict {
    const NAMED: usize = 3;
    let has_records = |event: usize| !recommender.records[event].is_empty();
    let recorded = (0..recommender.records.len()).filter(|&event| has_records(event)).count();
    let speakers = ranking.neighbors.iter().filter(|neighbor| has_records(neighbor.event)).count();
    let basis = match (recorded, speakers) {
        (0, _) => t!("basis-no-events"),
        (_, 0) => t!("basis-no-neighbours", events = recorded),
        _ if recommender.settings.scoring == Recipe::Published => {
            t!("basis-published", similar = speakers, events = recorded)
        }
        _ if plans
            .iter()
            .all(|advice| advice.plan.hazards.is_empty() && advice.plan.triggers.is_empty()) =>
        {
            t!("basis-records", similar = speakers, events = recorded)
        }
        _ => t!(
            "basis-blend",
            similar = speakers,
            events = recorded,
            share = percent(ranking.trust.into())
        ),
    };
    let name = |plan: &Plan| t!("quoted", text = &plan.name);
    let mut evidence = Vec::new();
    let unusual: Vec<String> = plans
        .iter()
        .filter(|advice| advice.above_usual.is_some())
        .take(NAMED)
        .map(|advice| name(&advice.plan))
        .collect();
    if !unusual.is_empty() {
        evidence.push((t!("above-usual-title"), list(unusual.into_iter())));
    }
    let mut most_used: Vec<_> = recommender
        .plans
        .iter()
        .zip(&recommender.usual)
        .filter(|(_, usual)| usual.0 > 0.0)
        .collect();
    most_used.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
    if !most_used.is_empty() {
        let named = most_used.iter().take(NAMED).map(|(plan, usual)| {
            t!("label-with-unit", label = name(plan), unit = percent(usual.0.into()))
        });
        evidence.push((t!("most-used-title"), list(named)));
    }
    let headline = match plans.first() {
        Some(best) if best.fits => t!("plans-headline", plan = &best.plan.name),
        _ => t!("plans-headline-none"),
    };
    let cautions =
        (recorded > 0 && speakers < NAMED).then(|| t!("caution-few-neighbours", count = speakers));
    Verdict { cautions: cautions.into_iter().collect(), headline, basis, evidence }
}
