//! The ratings as a workbook or a CSV file.

use super::{RowLabels, Standing, reliability};
use crate::capability::{Answer, Results};
use crate::job::{Context, Job};
use crate::table::{Format, OutputCell, OutputSheet, write};
use crate::words::describe;
use crate::{Result, stored, t};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

#[derive(Serialize, Deserialize)]
pub struct ExportRatings {
    /// An [`Answer`] in its stored form.
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    pub format: Format,
}

impl Job for ExportRatings {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        let sheets = self.sheets()?;
        write(&sheets, self.format).map(ByteBuf::from)
    }
}

impl ExportRatings {
    pub fn sheets(&self) -> Result<Vec<OutputSheet>> {
        let results = match stored::decode(&self.results)? {
            Answer::Model(results) => results,
            Answer::Index(results) => return Ok(results.sheets()),
        };
        let all = results
            .file_order
            .iter()
            .map(|&row| results.histories.unit_of(row as usize))
            .zip(&results.file_order);
        let mut sheets = vec![ratings_sheet(
            &results,
            t!("sheet-all"),
            all.map(|(unit, &row)| results.standing(unit, row as usize)),
        )];
        if self.format == Format::Excel {
            if results.has_history() {
                sheets.insert(
                    0,
                    ratings_sheet(
                        &results,
                        t!("sheet-latest"),
                        (0..results.units.len()).map(|unit| results.latest(unit)),
                    ),
                );
            }
            let doubted = results
                .doubts
                .iter()
                .map(|doubt| results.standing(results.histories.unit_of(doubt.row), doubt.row));
            sheets.push(ratings_sheet(&results, t!("sheet-doubts"), doubted));
            sheets.extend([reliability_sheet(&results), notes_sheet(&results)]);
        }
        Ok(sheets)
    }
}

pub(super) fn ratings_sheet(
    results: &Results,
    name: String,
    standings: impl Iterator<Item = Standing>,
) -> OutputSheet {
    let labels = RowLabels::new(&results.units, &results.periods, &results.histories);
    let mut header = labels.header();
    header.extend([
        t!("column-official"),
        t!("column-rated"),
        t!("column-confidence"),
        t!("column-known"),
    ]);
    header.extend(results.has_history().then(|| t!("column-trend")));
    header.extend(results.grades.iter().map(|grade| t!("column-probability", grade = grade)));

    let text = |text: Option<String>| text.map_or(OutputCell::Empty, OutputCell::Text);
    let rows = standings.map(|standing| {
        let mut cells = labels.cells(standing.row);
        cells.push(text(standing.official.map(|grade| results.grade_name(grade).to_owned())));
        cells.extend([
            results.grade_name(standing.rated).into(),
            OutputCell::Share(standing.confidence.into()),
            OutputCell::Share(standing.known_share.into()),
        ]);
        cells.extend(
            results
                .has_history()
                .then(|| text(standing.trend.map(|trend| describe("trend", &trend)))),
        );
        cells.extend(
            results
                .ratings
                .probabilities
                .row(standing.row)
                .iter()
                .map(|&probability| OutputCell::Share(probability.into())),
        );
        cells
    });
    OutputSheet { name, header, rows: rows.collect() }
}

fn reliability_sheet(results: &Results) -> OutputSheet {
    let mut rows = Vec::new();
    for validation in [&results.by_unit, &results.by_year].into_iter().flatten() {
        for measure in reliability::measures(results, validation) {
            for (scores, estimate) in validation.scores.iter().zip(&measure.estimates) {
                let mut cells = vec![
                    reliability::describe(validation).0.into(),
                    (&measure.name).into(),
                    describe("rater", &scores.rater).into(),
                    OutputCell::Number(validation.rows as f64),
                ];
                let figure = |value: f64| {
                    if measure.is_share {
                        OutputCell::Share(value)
                    } else {
                        OutputCell::Number((value * 1e3).round() / 1e3)
                    }
                };
                cells.extend(estimate.iter().flat_map(|estimate| {
                    [estimate.value, estimate.low, estimate.high].map(figure)
                }));
                rows.push(cells);
            }
        }
    }
    let header = vec![
        t!("column-test"),
        t!("column-measure"),
        t!("column-rater"),
        t!("column-rows"),
        t!("column-value"),
        t!("column-low"),
        t!("column-high"),
    ];
    OutputSheet { name: t!("sheet-reliability"), header, rows }
}

fn notes_sheet(results: &Results) -> OutputSheet {
    let notes = results.notes.iter().map(ToString::to_string);
    OutputSheet::of_lines(
        t!("sheet-notes"),
        results.verdict().lines().chain([t!("ratings-explained")]).chain(notes),
    )
}
