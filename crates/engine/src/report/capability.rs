//! The report on a rating, from the model or the index.

use super::html::MOST_ROWS;
use super::{Report, in_words};
use crate::capability::index::IndexResults;
use crate::capability::index::show_score;
use crate::capability::insight::Reasons;
use crate::capability::{Answer, Results, Setup, Validation, charts, reliability};
use crate::chart::{Chart, Ink};
use crate::settings::choice_label;
use crate::t;
use crate::table::{OutputCell, OutputSheet};
use crate::words::{describe, number};

const CHARTED_UNITS: usize = 20;

impl Answer {
    pub fn report(&self, setup: &Setup, reasons: Option<&Reasons>, byline: &str) -> Report {
        let report = Report::new(t!("capability-question"), byline);
        match self {
            Self::Model(results) => of_model(report, results, reasons).closing(
                "capability",
                &results.notes,
                &in_words(&setup.settings),
            ),
            Self::Index(results) => {
                let settings = [
                    (t!("tab-index-weights"), choice_label(results.weighting)),
                    (t!("setting-seed"), setup.settings.seed.to_string()),
                ];
                let settings =
                    settings.map(|(name, value)| t!("name-value", name = name, value = value));
                of_index(report, results).closing("index", &results.notes, &settings)
            }
        }
    }
}

fn of_model(report: Report, results: &Results, reasons: Option<&Reasons>) -> Report {
    let mut units: Vec<usize> = (0..results.units.len()).collect();
    units.sort_by_cached_key(|&unit| results.latest(unit).grade());
    let row = |&unit: &usize| {
        let standing = results.latest(unit);
        vec![
            results.units[unit].title().into(),
            (&results.period_of(standing.row).label).into(),
            standing.official.map_or("", |grade| results.grade_name(grade)).into(),
            results.grade_name(standing.rated).into(),
            OutputCell::Share(standing.confidence.into()),
            standing.trend.map(|trend| describe("trend", &trend)).unwrap_or_default().into(),
        ]
    };
    let header = ["unit", "period", "official", "rated", "confidence", "trend"];
    let latest = OutputSheet {
        name: t!("report-worst-first"),
        header: header.map(|key| t!(&format!("column-{key}"))).to_vec(),
        rows: units.iter().take(MOST_ROWS).map(row).collect(),
    };
    let report = report
        .verdict(&results.verdict())
        .chart(charts::grades_by_year(results), 300.0)
        .table(&latest, units.len())
        .hint(&t!("ratings-explained"))
        .chart(reasons.map(Reasons::ranking_chart), 0.0);
    [&results.by_unit, &results.by_year].into_iter().flatten().fold(report, |report, validation| {
        report
            .whole_table(&figures(results, validation))
            .hint(&reliability::describe(validation).1)
            .hint(&t!("interval-explained"))
            .chart(charts::confusion(results, validation), 280.0)
    })
}

fn figures(results: &Results, validation: &Validation) -> OutputSheet {
    let row = |measure: reliability::Measure| {
        let figures = measure
            .estimates
            .iter()
            .map(|estimate| super::with_interval(*estimate, |value| measure.show(value)).into());
        [measure.name.clone().into()].into_iter().chain(figures).collect()
    };
    let raters = validation.scores.iter().map(|scores| describe("rater", &scores.rater));
    OutputSheet {
        name: reliability::describe(validation).0,
        header: [t!("column-measure")].into_iter().chain(raters).collect(),
        rows: reliability::measures(results, validation).into_iter().map(row).collect(),
    }
}

fn of_index(report: Report, results: &IndexResults) -> Report {
    let units = results.worst_first();
    let title = |unit: usize| results.units[unit].title().to_owned();
    let row = |&(unit, score): &(usize, f64)| {
        let row = results.latest_row(unit);
        let range = results.rank_ranges.get(row);
        vec![
            title(unit).into(),
            show_score(score).into(),
            results.ranks[row].map_or(OutputCell::Empty, |rank| OutputCell::Number(rank.into())),
            (range.map(|&(low, high)| t!("range", low = low, high = high)).unwrap_or_default())
                .into(),
            OutputCell::Share(results.known_share(row)),
            results.grade_name(row).unwrap_or_default().into(),
        ]
    };
    let scores = OutputSheet {
        name: t!("report-worst-first"),
        header: vec![
            t!("column-unit"),
            t!("column-score"),
            t!("column-rank"),
            t!("report-rank-range"),
            t!("column-known"),
            t!("column-index-grade"),
        ],
        rows: units.iter().take(MOST_ROWS).map(row).collect(),
    };
    // Each indicator has its own scale, so the column cannot share one number of decimals.
    let mut weights = results.weights_sheet();
    for cell in weights.rows.iter_mut().flatten() {
        if let OutputCell::Number(value) = *cell {
            *cell = number(value).into();
        }
    }
    let lowest: Vec<_> =
        units.iter().take(CHARTED_UNITS).map(|&(unit, score)| (title(unit), score)).collect();
    let ink = || (t!("column-score"), Ink::Accent);
    let heading = t!("report-lowest", count = lowest.len());
    report
        .verdict(&results.verdict())
        .chart(Chart::bars(heading, String::new(), t!("axis-score"), lowest, [ink(), ink()]), 0.0)
        .table(&scores, units.len())
        .whole_table(&weights)
}
