//! The priorities as words, a chart, a table and a report.

use super::{Priorities, Priority, Side};
use crate::chart::{Axis, Chart, Ink, Mark, Point, Series};
use crate::report::Report;
use crate::table::{OutputCell, OutputSheet};
use crate::words::{describe, fixed, list, number, sentences};
use crate::{Verdict, t};

const NAMED: usize = 3;
const CHARTED: usize = 2000;

impl Priorities {
    pub fn rule_in_words(&self) -> String {
        let names = [t!("factor-hazard"), self.people_name(), t!("factor-gap")];
        let used = names.into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0.0);
        let factors: Vec<String> = used
            .map(|(name, weight)| t!("factor-weighted", name = name, weight = weight))
            .collect();
        t!("rule-in-words", factors = list(factors.into_iter()))
    }

    fn people_name(&self) -> String {
        if self.is_from_map.is_some() { t!("factor-exposed") } else { t!("factor-people") }
    }

    /// `cautions` are those of the results that it rests on.
    pub fn verdict(&self, mut cautions: Vec<String>) -> Verdict {
        let (ranked, mut evidence) = (self.ranked(), Vec::new());
        let urgent = self.rows[..ranked].iter().take(NAMED).filter(|row| row.score > Some(0.0));
        let urgent: Vec<String> = urgent.map(|row| self.name(row).to_owned()).collect();
        if ranked < self.rows.len() {
            let names = list(self.rows[ranked..].iter().map(|row| self.name(row).to_owned()));
            cautions.push(t!("overview-unranked", count = self.rows.len() - ranked, names = names));
        }
        if let Some(budget) = self.budget {
            let taken: Vec<&Priority> = self.rows.iter().filter(|row| row.is_shortlisted).collect();
            let names = list(taken.iter().map(|row| self.name(row).to_owned()));
            let spent = taken.iter().filter_map(|row| row.cost).fold(0.0, |sum, cost| sum + cost);
            let text = t!(
                "shortlist-text",
                count = taken.len(),
                names = names,
                spent = spent,
                budget = budget
            );
            evidence.push((t!("shortlist"), text));
        }
        let missing = [
            (self.is_from_map.is_none(), t!("overview-no-hazard")),
            (!self.has_rating, t!("overview-no-rating")),
        ];
        let missing =
            missing.into_iter().filter_map(|(is_missing, words)| is_missing.then_some(words));
        let codes = self
            .code_columns
            .iter()
            .map(|(side, column)| t!("matched-by-code", source = side.name(), column = column));
        Verdict {
            cautions,
            headline: t!(
                "overview-headline",
                count = urgent.len(),
                names = list(urgent.into_iter()),
                units = ranked
            ),
            basis: sentences([self.rule_in_words()].into_iter().chain(missing).chain(codes)),
            evidence,
        }
    }

    /// The hazard against the gap, where there are both.
    pub fn chart(&self) -> Option<Chart> {
        let highest = self
            .rows
            .iter()
            .filter_map(|row| Some(row.danger.as_ref()?.rate()))
            .fold(0.0, f64::max);
        let point = |row: &Priority| {
            let (x, y) = (row.danger.as_ref()?.rate() / highest, row.readiness.as_ref()?.gap);
            (highest > 0.0).then(|| Point::labelled(x, y, self.name(row).to_owned()))
        };
        let (first, rest) = self.rows[..self.rows.len().min(CHARTED)]
            .split_at(self.ranked().min(CHARTED).div_ceil(10));
        let series = vec![
            Series::new(
                t!("overview-others"),
                Ink::Muted,
                Mark::Dots { shape: 0 },
                rest.iter().filter_map(point),
            ),
            Series::new(
                t!("overview-first-tenth"),
                Ink::Risk(4),
                Mark::Dots { shape: 1 },
                first.iter().filter_map(point),
            ),
        ];
        series.iter().any(|series| !series.points.is_empty()).then(|| Chart {
            title: t!("overview-chart"),
            note: t!("overview-chart-note"),
            x: Axis::share(t!("axis-hazard")),
            y: Axis::share(t!("factor-gap")),
            series,
        })
    }

    pub fn sheet(&self) -> OutputSheet {
        let rounded = |value: Option<f64>| {
            value.map_or(OutputCell::Empty, |value| OutputCell::Number(value.round()))
        };
        let share = |value: Option<f64>| value.map_or(OutputCell::Empty, OutputCell::Share);
        let row = |(place, row): (usize, &Priority)| {
            let readiness = row.readiness.as_ref();
            let label = |is_official: Option<bool>| {
                let own = readiness.filter(|it| it.grade.map(|grade| grade.2) == is_official);
                own.map_or(OutputCell::Empty, |it| (&it.label).into())
            };
            vec![
                self.name(row).into(),
                rounded(row.score.map(|_| place as f64 + 1.0)),
                rounded(row.score),
                share(row.danger.as_ref().map(|danger| danger.high_share())),
                rounded(row.exposed()),
                label(Some(true)),
                label(Some(false)),
                label(None),
                share(readiness.map(|it| it.gap)),
                readiness
                    .and_then(|it| Some(describe("trend", &it.trend?)))
                    .unwrap_or_default()
                    .into(),
                row.cost.map_or(OutputCell::Empty, OutputCell::Number),
                if row.is_shortlisted { t!("choice-yes").into() } else { OutputCell::Empty },
            ]
        };
        let header = vec![
            t!("column-unit"),
            t!("column-rank"),
            t!("column-priority"),
            t!("column-high-share"),
            t!("factor-exposed"),
            t!("column-official"),
            t!("column-rated"),
            t!("column-score"),
            t!("factor-gap"),
            t!("column-trend"),
            t!("column-cost"),
            t!("shortlist"),
        ];
        OutputSheet {
            name: t!("priority-list"),
            header,
            rows: self.rows.iter().enumerate().map(row).collect(),
        }
    }

    pub fn report(&self, cautions: Vec<String>, byline: &str) -> Report {
        let mut report =
            Report::new(t!("overview-question"), byline).verdict(&self.verdict(cautions));
        if let Some(picture) = self.picture(None) {
            report = report.drawing(&picture).legend(Self::legend());
        }
        let unmatched = self.doubts.iter().filter(|doubt| doubt.unit.is_none());
        let unmatched: Vec<String> = unmatched
            .map(|doubt| t!("name-value", name = doubt.key.0.name(), value = &doubt.name))
            .collect();
        report = report.chart(self.chart(), 300.0).whole_table(&self.sheet());
        if !unmatched.is_empty() {
            report =
                report.heading(&t!("unmatched-title", count = unmatched.len())).list(unmatched);
        }
        report
            .heading(&t!("report-method"))
            .text(&t!("rule-explained"))
            .heading(&t!("report-limits"))
            .text(&t!("overview-limits"))
    }

    /// A district's hazard and people, in sentences.
    pub(super) fn exposure(&self, row: &Priority) -> Vec<String> {
        let Some(danger) = &row.danger else { return Vec::new() };
        let share = crate::words::percent(danger.high_share());
        let ground = if self.is_from_map == Some(true) {
            t!("exposure-ground", share = share, area = number(danger.size), events = danger.events)
        } else {
            t!("exposure-places", share = share, places = danger.size, events = danger.events)
        };
        let people = row.exposed().zip(row.people).map(|(exposed, people)| {
            t!("exposure-people", exposed = fixed(exposed, 0), people = people)
        });
        [ground].into_iter().chain(people).collect()
    }
}

impl Side {
    pub fn name(self) -> String {
        if self == Self::Hazard { t!("side-hazard") } else { t!("side-facts") }
    }
}
