//! A table of places with their risks beside them, and an empty one to fill in.

use super::RiskClasses;
use crate::hazard::{Metric, Results};
use crate::job::{Context, Job};
use crate::table::{File, Format, OutputCell, OutputSheet, ReadOptions, Table, write};
use crate::{Result, stored, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub struct ExportScores {
    /// [`Results`] in their stored form.
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    pub file: File,
    pub options: ReadOptions,
    /// One for each row of another file. If absent, the file is the one that the results came from.
    pub probabilities: Option<Vec<f64>>,
    pub threshold: f64,
    pub format: Format,
}

impl Job for ExportScores {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let format = self.format;
        write(&self.sheets()?, format).map(ByteBuf::from)
    }
}

impl ExportScores {
    pub fn sheets(self) -> Result<Vec<OutputSheet>> {
        let (results, table): (Results, Table) =
            (stored::decode(&self.results)?, Table::read(&self.file, &self.options)?);
        let risks: Vec<(usize, f64)> = match self.probabilities {
            Some(probabilities) => probabilities.into_iter().enumerate().collect(),
            None => results
                .rows
                .iter()
                .zip(&results.risks)
                .map(|(&row, &risk)| (row, risk.into()))
                .collect(),
        };
        let (classes, answers) = (RiskClasses::new(&results), [t!("choice-no"), t!("choice-yes")]);
        let class_names: Vec<String> = (0..RiskClasses::COUNT).map(RiskClasses::name).collect();
        let rows = risks.into_iter().map(|(row, risk)| {
            let own = table.output_row(row).into_iter();
            own.chain([
                OutputCell::Number((risk * 1e6).round() / 1e6),
                (&class_names[classes.of(risk as f32)]).into(),
                (&answers[usize::from(risk > self.threshold)]).into(),
            ])
            .collect()
        });
        let header = table
            .header()
            .into_iter()
            .chain([t!("column-risk"), t!("column-risk-class"), t!("column-alarm")])
            .collect();
        let notes = results
            .verdict()
            .lines()
            .chain([t!("threshold-used", threshold = self.threshold), t!("risks-explained")]);
        let notes = OutputSheet::of_lines(
            t!("sheet-notes"),
            notes.chain(results.notes.iter().map(ToString::to_string)),
        );
        let places = OutputSheet { name: t!("sheet-places"), header, rows: rows.collect() };
        Ok(vec![places, reliability_sheet(&results), notes])
    }
}

pub(crate) fn reliability_sheet(results: &Results) -> OutputSheet {
    let rows = results.validations.iter().flat_map(|validation| {
        Metric::ALL.iter().map(|&metric| {
            let figures = validation
                .figure(metric)
                .into_iter()
                .flat_map(|figure| [figure.value, figure.low, figure.high]);
            [results.describe(validation).0.into(), metric.name().into()]
                .into_iter()
                .chain(figures.map(|value| OutputCell::Number((value * 1e4).round() / 1e4)))
                .collect()
        })
    });
    OutputSheet {
        name: t!("sheet-reliability"),
        header: vec![
            t!("column-test"),
            t!("column-measure"),
            t!("column-value"),
            t!("column-low"),
            t!("column-high"),
        ],
        rows: rows.collect(),
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeSitesTemplate;

impl Job for MakeSitesTemplate {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let places = OutputSheet {
            name: t!("sheet-places"),
            header: crate::example::site_columns(),
            rows: Vec::new(),
        };
        write(
            &[
                places,
                OutputSheet::of_lines(
                    t!("sheet-help"),
                    t!("hazard-template-help").lines().map(String::from),
                ),
            ],
            Format::Excel,
        )
        .map(ByteBuf::from)
    }
}
