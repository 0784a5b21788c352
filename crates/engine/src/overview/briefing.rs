//! One page on one district.

use super::Priorities;
use crate::capability::insight::{NextSteps, UnitReasons};
use crate::capability::{Answer, charts};
use crate::chart::Chart;
use crate::plans::method::Recommender;
use crate::plans::ontology::HAZARD;
use crate::plans::present::{Advice, hazard_name};
use crate::plans::{Event, Fact, Plan};
use crate::report::Report;
use crate::t;
use crate::table::fold;
use crate::words::{describe, fixed, list, number, shorten};
use std::collections::BTreeMap;

/// These keep it to one page.
const MOST_AREAS: usize = 3;
const MOST_HAZARDS: usize = 3;
const MOST_PLANS: usize = 3;
const LONGEST_NAME: usize = 50;

/// What the rating and the plans add to a district's row.
pub struct Findings<'a> {
    pub answer: Option<&'a Answer>,
    /// From the model. An index explains itself.
    pub reasons: Option<UnitReasons>,
    pub steps: Option<NextSteps>,
    pub recommender: &'a Recommender,
    pub events: &'a [std::sync::Arc<Event>],
    /// What the hazard model is about, or "".
    pub hazard: &'a str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Briefing {
    pub name: String,
    pub headline: String,
    pub history: Option<Chart>,
    /// Each has a title and its lines.
    pub sections: Vec<(String, Vec<String>)>,
}

impl Priorities {
    pub fn briefing(&self, place: usize, findings: &Findings) -> Briefing {
        let row = &self.rows[place];
        let standing = row.readiness.iter().flat_map(|readiness| {
            let trend = readiness.trend.map(|trend| {
                t!("name-value", name = t!("column-trend"), value = describe("trend", &trend))
            });
            [readiness.in_words()].into_iter().chain(trend)
        });
        let steps = findings.steps.as_ref().map(steps_in_words).unwrap_or_default();
        let sections = [
            (t!("briefing-grade"), standing.collect(), t!("briefing-no-rating")),
            (t!("briefing-weakest"), findings.weakest(row.unit), t!("briefing-none-found")),
            (t!("briefing-steps"), steps, t!("briefing-none-found")),
            (t!("briefing-exposure"), self.exposure(row), t!("briefing-no-hazard")),
            (t!("briefing-plans"), findings.plans(self.name(row)), t!("briefing-no-plans")),
        ];
        let or_else = |(title, lines, none): (String, Vec<String>, String)| {
            (title, if lines.is_empty() { vec![none] } else { lines })
        };
        Briefing {
            name: shorten(self.name(row), LONGEST_NAME),
            headline: match row.score {
                Some(score) => t!(
                    "briefing-headline",
                    rank = place + 1,
                    units = self.ranked(),
                    score = fixed(score, 0),
                    is_shortlisted = u8::from(row.is_shortlisted)
                ),
                None => t!("briefing-unranked"),
            },
            history: findings.answer.and_then(|answer| match answer {
                Answer::Model(results) => {
                    results.has_history().then(|| charts::unit_history(results, row.unit))
                }
                Answer::Index(results) => results.history_chart(row.unit),
            }),
            sections: sections.map(or_else).into(),
        }
    }
}

fn steps_in_words(steps: &NextSteps) -> Vec<String> {
    let Some(goal) = &steps.goal else { return vec![t!("ways-top")] };
    let Some(way) = steps.ways.first() else {
        return vec![if steps.has_changeable { t!("ways-none") } else { t!("ways-unmarked") }];
    };
    let changes = way.iter().map(|change| {
        t!(
            "way-change",
            name = shorten(&change.name, LONGEST_NAME),
            from = number(change.from.into()),
            to = number(change.to.into())
        )
    });
    vec![t!(
        "briefing-way",
        goal = goal,
        changes = changes.collect::<Vec<_>>().join(&t!("clause-separator"))
    )]
}

impl Findings<'_> {
    fn weakest(&self, unit: usize) -> Vec<String> {
        let mut areas: Vec<(f64, String)> = match (self.answer, &self.reasons) {
            (Some(Answer::Index(results)), _) => {
                let profile = results.index.profile(results.values.row(results.latest_row(unit)));
                let known = results
                    .index
                    .dimensions
                    .iter()
                    .zip(profile)
                    .filter_map(|(name, score)| Some((name, score?)));
                known
                    .map(|(name, score)| {
                        (
                            score,
                            t!(
                                "briefing-score",
                                name = shorten(name, LONGEST_NAME),
                                score = fixed(score, 1)
                            ),
                        )
                    })
                    .collect()
            }
            (_, Some(reasons)) => {
                let players = reasons
                    .explanation
                    .contributions
                    .iter()
                    .zip(&reasons.players)
                    .take(reasons.indicators);
                let lowering = players.filter(|&(&effect, _)| effect < -0.005);
                lowering
                    .map(|(&effect, name)| {
                        (effect, t!("briefing-lowers", name = name, grades = fixed(-effect, 2)))
                    })
                    .collect()
            }
            _ => Vec::new(),
        };
        areas.sort_by(|a, b| a.0.total_cmp(&b.0));
        areas.into_iter().take(MOST_AREAS).map(|(_, words)| words).collect()
    }

    /// For the modelled hazard, and those that have struck the place most often.
    fn plans(&self, place: &str) -> Vec<String> {
        let (ontology, place_key) = (&self.recommender.catalog.ontology, fold(place));
        let mut counts = BTreeMap::<_, usize>::new();
        for event in self.events.iter().filter(|event| fold(&event.place) == place_key) {
            let hazard =
                event.facts.get(HAZARD).and_then(|fact| ontology.hazards().find(&fact.written()));
            hazard.into_iter().for_each(|hazard| *counts.entry(hazard).or_default() += 1);
        }
        let modelled = ontology.hazards().find(self.hazard);
        modelled.into_iter().for_each(|hazard| _ = counts.entry(hazard).or_default());
        let mut hazards: Vec<_> = counts.into_iter().collect();
        hazards
            .sort_by_key(|&(hazard, count)| (Some(hazard) != modelled, std::cmp::Reverse(count)));
        let line = |(hazard, count): (_, usize)| {
            let facts =
                [(HAZARD.to_owned(), Fact::Text(ontology.hazards().term(hazard).id.clone()))];
            let event = Event { place: place.to_owned(), facts: facts.into(), ..Event::default() };
            let mut advice = Advice::new(self.recommender, &event);
            // With only the hazard known, a plan that was written for it comes before broader ones.
            let is_for_it = |plan: &Plan| {
                plan.hazards.first().and_then(|name| ontology.hazards().find(name)) == Some(hazard)
            };
            advice.plans.sort_by_key(|advice| !is_for_it(&advice.plan));
            let fitting = advice.plans.iter().filter(|advice| advice.fits).take(MOST_PLANS);
            let names: Vec<String> = fitting
                .map(|advice| t!("quoted", text = shorten(&advice.plan.name, LONGEST_NAME)))
                .collect();
            (!names.is_empty()).then(|| {
                t!(
                    "briefing-hazard",
                    hazard = hazard_name(ontology, &event),
                    count = count,
                    plans = list(names.into_iter())
                )
            })
        };
        hazards.into_iter().take(MOST_HAZARDS).filter_map(line).collect()
    }
}

impl Briefing {
    pub fn report(&self, byline: &str) -> Report {
        let mut report =
            Report::new(t!("briefing-title", name = &self.name), byline).text(&self.headline);
        for (number, (title, lines)) in self.sections.iter().enumerate() {
            report = report.heading(title).list(lines.clone());
            if number == 0 {
                report = report.chart(self.history.clone(), 200.0);
            }
        }
        report.hint(&t!("briefing-foot"))
    }
}
