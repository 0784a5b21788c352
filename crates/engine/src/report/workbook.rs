//! One workbook of all of a project's results.

use crate::capability::insight::{ExportReasons, NewYear};
use crate::capability::{self, ExportRatings, figure_names};
use crate::hazard::{self, ExportScores, Metric};
use crate::job::{Context, Job};
use crate::map::{Breaks, MapResults};
use crate::plans::{Event, method::Learn, present::Advice};
use crate::settings::choice_label;
use crate::table::{Format, OutputCell, OutputSheet, write};
use crate::{Result, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::sync::Arc;

/// Excel's limit.
const NAME_LENGTH: usize = 31;

#[derive(Serialize, Deserialize)]
pub enum Part {
    Overview(Vec<OutputSheet>),
    Ratings(ExportRatings),
    Reasons(ExportReasons),
    NewYear(Arc<NewYear>),
    Papers(capability::Comparison),
    Places(ExportScores),
    NewPlaces(ExportScores),
    Trials(hazard::Comparison),
    Map(Arc<MapResults>, Breaks),
    Plans(Learn, Event),
}

#[derive(Serialize, Deserialize)]
pub struct ExportAll(pub Vec<Part>);

impl Job for ExportAll {
    type Output = ByteBuf;

    async fn run(self, context: &Context<'_>) -> Result<ByteBuf> {
        let mut all = Vec::new();
        for part in self.0 {
            let (topic, sheets) = part.sheets(context).await?;
            all.extend(sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).map(|sheet| {
                let name = format!("{topic} - {}", sheet.name);
                OutputSheet { name: name.chars().take(NAME_LENGTH).collect(), ..sheet }
            }));
        }
        write(&all, Format::Excel).map(ByteBuf::from)
    }
}

impl Part {
    async fn sheets(self, context: &Context<'_>) -> Result<(String, Vec<OutputSheet>)> {
        Ok(match self {
            Self::Overview(sheets) => (t!("overview"), sheets),
            Self::Ratings(job) => (t!("capability"), job.sheets()?),
            Self::Reasons(job) => (t!("tab-why"), job.sheets()?),
            Self::NewYear(year) => (t!("tab-new-year"), year.sheets()),
            Self::Papers(comparison) => (t!("capability"), vec![papers_sheet(&comparison)]),
            Self::Places(job) => (t!("hazard"), job.sheets()?),
            Self::NewPlaces(job) => (t!("tab-new-places"), job.sheets()?.drain(..1).collect()),
            Self::Trials(trials) => (t!("hazard"), vec![trials_sheet(&trials)]),
            Self::Map(results, breaks) => (t!("maps"), results.sheets(breaks)),
            Self::Plans(job, event) => {
                let recommender = job.run(context).await?;
                (t!("plans"), Advice::new(&recommender, &event).sheets(&recommender, &event))
            }
        })
    }
}

fn figure(value: Option<f64>) -> OutputCell {
    value.map_or(OutputCell::Empty, |value| OutputCell::Number((value * 1e4).round() / 1e4))
}

fn papers_sheet(comparison: &capability::Comparison) -> OutputSheet {
    let boards = [
        (t!("papers-losses"), &comparison.losses),
        (t!("papers-pairs"), &comparison.pairs),
        (t!("papers-search"), &comparison.search),
    ];
    let (names, mut rows) = (figure_names(), Vec::new());
    for (title, entries) in boards {
        rows.extend(entries.iter().map(|entry| {
            let figures = (0..names.len()).map(|at| figure(entry.figure(at).map(|(mean, _)| mean)));
            [&title, &entry.name, &entry.detail]
                .map(OutputCell::from)
                .into_iter()
                .chain(figures)
                .collect()
        }));
    }
    let header = [t!("column-test"), t!("column-contender"), t!("chart-detail")];
    OutputSheet { name: t!("tab-compare"), header: header.into_iter().chain(names).collect(), rows }
}

fn trials_sheet(trials: &hazard::Comparison) -> OutputSheet {
    let row = |trial: &hazard::Trial| {
        let mut cells: Vec<OutputCell> =
            vec![choice_label(trial.classifier).into(), choice_label(Some(trial.sampler)).into()];
        match &trial.outcome {
            Ok(validation) => cells.extend(
                Metric::ALL
                    .iter()
                    .map(|&metric| figure(validation.figure(metric).map(|it| it.value))),
            ),
            Err(problem) => cells.push(problem.to_string().into()),
        }
        cells
    };
    let header = [t!("setting-classifier"), t!("setting-sampler")];
    OutputSheet {
        name: t!("tab-compare"),
        header: header.into_iter().chain(Metric::ALL.iter().map(|metric| metric.name())).collect(),
        rows: trials.iter().map(row).collect(),
    }
}
