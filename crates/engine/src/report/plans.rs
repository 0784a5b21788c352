//! The report on a recommendation, and its tables.

use super::{Report, in_words};
use crate::chart::{Chart, Ink};
use crate::plans::Event;
use crate::plans::method::{Evaluation, Recommender};
use crate::plans::present::{Advice, PlanAdvice, SectionAdvice, fact_in_words};
use crate::t;
use crate::table::{OutputCell, OutputSheet};
use crate::words::{describe, sentences, shorten};

const REPORTED_PLANS: usize = 10;

impl Advice {
    /// The event, the ranked plans and the sections.
    pub fn sheets(&self, recommender: &Recommender, event: &Event) -> Vec<OutputSheet> {
        let details = [
            (t!("column-name"), event.name.clone()),
            (t!("report-place"), event.place.clone()),
            (t!("report-damage"), event.report.clone()),
        ];
        let ontology = &recommender.catalog.ontology;
        let facts = event.facts.iter().map(|(key, fact)| fact_in_words(ontology, key, fact));
        let facts = details.into_iter().chain(facts).filter(|(_, value)| !value.is_empty());
        let plan = |advice: &PlanAdvice| {
            let name = &advice.plan.name;
            let tagged = t!("label-with-unit", label = name, unit = t!("template-tag"));
            vec![
                if advice.plan.is_template { tagged.into() } else { name.into() },
                OutputCell::Number((advice.score * 10.0).round() / 10.0),
                describe("strength", &advice.strength).into(),
                sentences(advice.reasons.clone()).into(),
            ]
        };
        let section = |advice: &SectionAdvice| {
            let title = &advice.plan.sections[advice.section].title;
            vec![title.into(), (&advice.plan.name).into(), (&advice.reason).into()]
        };
        vec![
            OutputSheet {
                name: t!("report-event"),
                header: vec![t!("report-fact"), t!("column-value")],
                rows: facts.map(|(name, value)| vec![name.into(), value.into()]).collect(),
            },
            OutputSheet {
                name: t!("report-ranking"),
                header: vec![
                    t!("report-plan"),
                    t!("column-score"),
                    t!("report-evidence"),
                    t!("report-why"),
                ],
                rows: self.plans.iter().map(plan).collect(),
            },
            OutputSheet {
                name: t!("advice-sections"),
                header: vec![t!("report-section"), t!("report-plan"), t!("report-why")],
                rows: self.sections.iter().map(section).collect(),
            },
        ]
    }

    pub fn report(
        &self,
        recommender: &Recommender,
        event: &Event,
        evaluation: Option<&Evaluation>,
        byline: &str,
    ) -> Report {
        let best = self.plans.iter().take(REPORTED_PLANS);
        let scores = best.map(|advice| (shorten(&advice.plan.name, 40), advice.score)).collect();
        let ink = || (t!("column-score"), Ink::Accent);
        let chart = (!self.plans.is_empty()).then(|| {
            Chart::bars(
                t!("report-best-plans"),
                String::new(),
                t!("axis-score"),
                scores,
                [ink(), ink()],
            )
        });
        let mut report =
            Report::new(t!("plans-question"), byline).verdict(&self.verdict).chart(chart, 0.0);
        let mut sheets = self.sheets(recommender, event);
        sheets[1].rows.truncate(REPORTED_PLANS);
        sheets.retain(|sheet| !sheet.rows.is_empty());
        report = sheets.iter().fold(report, Report::whole_table).heading(&t!("tab-reliability"));
        match evaluation {
            Some(evaluation) => report.list(evaluation.verdict().lines()),
            None => report.text(&t!("report-not-evaluated")),
        }
        .closing("plans", &[], &in_words(&recommender.settings))
    }
}
