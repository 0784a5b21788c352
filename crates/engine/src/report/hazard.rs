//! The reports on a hazard model and on a map.

use super::{Report, in_words, with_interval};
use crate::chart::Ink;
use crate::hazard::{Alarms, HazardSettings, Metric, Results, RiskClasses, charts};
use crate::map::{Breaks, MapResults};
use crate::settings::choice_label;
use crate::t;
use crate::table::OutputSheet;
use crate::words::{list, percent, risk};

const LISTED_PLACES: usize = 30;

impl Results {
    pub fn report(&self, settings: &HazardSettings, threshold: f64, byline: &str) -> Report {
        let mut sites: Vec<usize> = (0..self.risks.len()).collect();
        let by_risk =
            |a: &usize, b: &usize| self.risks[*b].total_cmp(&self.risks[*a]).then(a.cmp(b));
        if sites.len() > LISTED_PLACES {
            sites.select_nth_unstable_by(LISTED_PLACES, by_risk);
            sites.truncate(LISTED_PLACES);
        }
        sites.sort_by(by_risk);
        let classes = RiskClasses::new(self);
        let row = |site: usize| {
            vec![
                self.title(site).into(),
                risk(self.risks[site].into()).into(),
                RiskClasses::name(classes.of(self.risks[site])).into(),
                t!(if self.labels[site] == 1 { "choice-yes" } else { "choice-no" }).into(),
            ]
        };
        let riskiest = OutputSheet {
            name: t!("report-riskiest"),
            header: vec![
                t!("column-name"),
                t!("column-risk"),
                t!("column-risk-class"),
                t!("report-had-event"),
            ],
            rows: sites.into_iter().map(row).collect(),
        };
        let alarms = Alarms::at(self, threshold);
        let alarms = t!(
            "report-alarms",
            threshold = risk(threshold),
            caught = alarms.caught,
            events = alarms.caught + alarms.missed,
            wrong = alarms.false_alarms
        );
        let report = Report::new(t!("hazard-question"), byline)
            .verdict(&self.verdict())
            .chart(charts::map(self), 440.0)
            .table(&riskiest, self.risks.len())
            .text(&alarms);
        self.with_model(report).closing("hazard", &self.notes, &in_words(settings))
    }

    /// What matters to the model, and how it did.
    fn with_model(&self, report: Report) -> Report {
        let row = |&metric: &Metric| {
            let figures = self.validations.iter().map(|validation| {
                with_interval(validation.figure(metric), |value| metric.show(value)).into()
            });
            [metric.name().into()].into_iter().chain(figures).collect()
        };
        let (names, methods): (Vec<_>, Vec<_>) =
            self.validations.iter().map(|validation| self.describe(validation)).unzip();
        let figures = OutputSheet {
            name: t!("hazard-reliability"),
            header: [vec![t!("column-measure")], names].concat(),
            rows: Metric::ALL.iter().map(row).collect(),
        };
        let report = report.chart(charts::importance(self), 0.0).whole_table(&figures);
        methods
            .iter()
            .fold(report, |report, method| report.hint(method))
            .hint(&t!("hazard-intervals"))
            .hint(&self.members_in_words())
            .chart(charts::roc_curve(self), 300.0)
    }

    pub fn members_in_words(&self) -> String {
        let member = |&(classifier, weight): &(_, f32)| {
            let name = choice_label(Some(classifier));
            t!("label-with-unit", label = name, unit = percent(weight.into()))
        };
        t!("the-model-members", members = list(self.members.iter().map(member)))
    }
}

impl MapResults {
    /// `picture` is the map as a `data:` URL.
    pub fn report(
        &self,
        settings: &HazardSettings,
        breaks: Breaks,
        picture: &str,
        byline: &str,
    ) -> Report {
        let classes = (0..RiskClasses::COUNT).map(|at| (Ink::Risk(at), RiskClasses::name(at)));
        let report = Report::new(t!("map-title"), byline)
            .verdict(&self.verdict(breaks))
            .picture(picture, &t!("map-title"))
            .legend(classes)
            .hint(&t!("report-map-key"));
        let tables = self.tables(breaks);
        let report = tables.iter().fold(report, Report::whole_table);
        self.model.with_model(report.chart(self.success_curve(), 300.0)).closing(
            "map",
            &self.model.notes,
            &in_words(settings),
        )
    }
}
