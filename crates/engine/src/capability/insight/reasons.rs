//! SHAP values for every unit, and for the code.

use super::{Opened, Source};
use crate::capability::method::Case;
use crate::capability::present::RowLabels;
use crate::capability::{Answer, Model};
use crate::job::{Context, Job, Shared, SharedId, Stage, Store, Task, Update};
use crate::table::{Format, OutputCell, OutputSheet, write};
use crate::{Problem, Result, stored, t};
use learn::explain::Explanation;
use learn::preprocess::{Scaler, Scaling};
use learn::random::sample_sorted;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::rc::Rc;

const UNITS_IN_A_TASK: usize = 16;
/// How many units the code is explained for.
const CODE_UNITS: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct ExplainCases {
    model: Shared<Model>,
    cases: Vec<Case>,
    explains_code: bool,
}

impl Task for ExplainCases {
    /// For each case its explanation, or one for each dimension of its code.
    type Output = Vec<Explanation>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.model.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Self::Output> {
        let model = store.get(self.model)?;
        let explain = |case: &Case| {
            if self.explains_code { model.explain_code(case) } else { vec![model.explain(case)] }
        };
        Ok(model.filled(self.cases).iter().flat_map(explain).collect())
    }
}

async fn explain(
    context: &Context<'_>,
    opened: &Opened,
    (units, in_a_task): (&[usize], usize),
    share: f32,
    explains_code: bool,
) -> Result<Vec<Explanation>> {
    let model = context.share(Rc::clone(&opened.model));
    let task = |units: &[usize]| ExplainCases {
        model,
        cases: units.iter().map(|&unit| opened.case(unit)).collect(),
        explains_code,
    };
    let parts =
        context.map(Stage::Explaining, share, units.chunks(in_a_task).map(task).collect()).await?;
    context.forget(model);
    Ok(parts.concat())
}

/// For each unit's latest period.
pub async fn explain_units(
    context: &Context<'_>,
    opened: &Opened,
    share: f32,
) -> Result<Vec<Explanation>> {
    let units: Vec<usize> = (0..opened.panel.units.len()).collect();
    explain(context, opened, (&units, UNITS_IN_A_TASK), share, false).await
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasons {
    /// The indicators, and then the last grade if the model uses it.
    pub players: Vec<String>,
    pub by_unit: Vec<Explanation>,
    /// By unit and player: where its latest value stands among all, from 0 to 1. NaN if unknown.
    pub standings: Array2<f32>,
    /// By code dimension and indicator: the mean size of its SHAP value.
    pub code: Array2<f32>,
    pub memory: Array2<f32>,
}

impl Reasons {
    /// The players, most influential first, each with the mean size of its SHAP value.
    pub fn ranking(&self) -> Vec<(usize, f64)> {
        let influence = |player: usize| {
            let sizes = self.by_unit.iter().map(|unit| unit.contributions[player].abs());
            (player, sizes.sum::<f64>() / self.by_unit.len() as f64)
        };
        let mut ranking: Vec<_> = (0..self.players.len()).map(influence).collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranking
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExplainAll(pub Source);

impl Job for ExplainAll {
    type Output = Reasons;

    async fn run(self, context: &Context<'_>) -> Result<Reasons> {
        let opened = Opened::of(&self.0)?;
        let (model, units) = (&opened.model, opened.panel.units.len());
        let by_unit = explain_units(context, &opened, 0.8).await?;
        let sample = sample_sorted(units, CODE_UNITS, 0);
        let by_dimension = explain(context, &opened, (&sample, 2), 0.2, true).await?;
        let (memory, width) = (model.memory(), model.indicators().len());
        let code = Array2::from_shape_fn((memory.nrows(), width), |(dimension, column)| {
            let cases = by_dimension.iter().skip(dimension).step_by(memory.nrows());
            cases.map(|case| case.contributions[column].abs() as f32).sum::<f32>()
                / sample.len() as f32
        });
        let (latest, histories) = (opened.latest_values(), &opened.panel.histories);
        let rows = histories.latest_rows();
        let values = Array2::from_shape_fn((units, model.players()), |(unit, player)| {
            let last_grade = || {
                histories
                    .earlier_grades(rows[unit])
                    .next()
                    .map_or(f32::NAN, |(_, grade)| grade.into())
            };
            latest.get([unit, player]).copied().unwrap_or_else(last_grade)
        });
        let names = model.indicators().iter().map(|indicator| indicator.name.clone());
        Ok(Reasons {
            players: names.chain([t!("last-grade")]).take(model.players()).collect(),
            standings: Scaler::fit(values.view(), Scaling::Rank).apply(values),
            by_unit,
            code,
            memory,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExportReasons {
    /// An [`Answer`] in its stored form.
    #[serde(with = "serde_bytes")]
    pub results: Vec<u8>,
    pub reasons: Reasons,
}

impl Job for ExportReasons {
    type Output = ByteBuf;

    async fn run(self, _: &Context<'_>) -> Result<ByteBuf> {
        write(&self.sheets()?, Format::Excel).map(ByteBuf::from)
    }
}

impl ExportReasons {
    pub fn sheets(self) -> Result<Vec<OutputSheet>> {
        let (Answer::Model(results), reasons) = (stored::decode(&self.results)?, self.reasons)
        else {
            return Err(Problem::StoredUnreadable);
        };
        let labels = RowLabels::new(&results.units, &results.periods, &results.histories);
        let number = |value: f64| OutputCell::Number((value * 1e5).round() / 1e5);
        let row = |(unit, row): (&Explanation, usize)| {
            let figures =
                [unit.base, unit.value].into_iter().chain(unit.contributions.iter().copied());
            labels.cells(row).into_iter().chain(figures.map(number)).collect()
        };
        let by_unit = OutputSheet {
            name: t!("sheet-districts"),
            header: [
                labels.header(),
                vec![t!("column-typical"), t!("column-expected-grade")],
                reasons.players.clone(),
            ]
            .concat(),
            rows: reasons.by_unit.iter().zip(results.histories.latest_rows()).map(row).collect(),
        };
        let dimensions: Vec<String> = super::charts::code_names(reasons.memory.nrows());
        let matrix = |name: String, values: &Array2<f32>, columns: &[String]| OutputSheet {
            name,
            header: [&[t!("column-name")], &columns[..values.ncols()]].concat(),
            rows: (dimensions.iter().zip(values.outer_iter()))
                .map(|(name, row)| {
                    [name.into()]
                        .into_iter()
                        .chain(row.iter().map(|&value| number(value.into())))
                        .collect()
                })
                .collect(),
        };
        Ok(vec![
            by_unit,
            matrix(t!("sheet-code"), &reasons.code, &reasons.players),
            matrix(t!("sheet-memory"), &reasons.memory, &dimensions),
            OutputSheet::of_lines(
                t!("sheet-notes"),
                [super::charts::grade_scale(&results.grades), t!("associations")].into_iter(),
            ),
        ])
    }
}
