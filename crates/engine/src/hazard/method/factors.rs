//! Which factors matter, and how risk changes along each.

use super::model::Model;
use crate::Result;
use crate::hazard::Factor;
use crate::job::{Context, Shared, SharedId, Stage, Store, Task, Update};
use learn::random::{part_seed, sample_sorted};
use learn::{Class, take_rows};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// Places explained for the ranking: this many events, and as many others.
const EXPLAINED_ROWS: usize = 24;
const ROWS_PER_TASK: usize = 4;
/// Only the factors that matter most get a curve.
const TRACED_FACTORS: usize = 24;
const TRACED_ROWS: usize = 200;
const STEPS: usize = 15;

/// The factors, the most important first. Importance is the mean size of a SHAP value.
pub async fn describe_factors(
    context: &Context<'_>,
    share: f32,
    (model, shared): (&Model, Shared<Model>),
    filled: &Array2<f32>,
    labels: &[Class],
    seed: u64,
) -> Result<Vec<Factor>> {
    let sample_of = |class: Class| {
        let rows: Vec<usize> = (0..labels.len()).filter(|&row| labels[row] == class).collect();
        sample_sorted(rows.len(), EXPLAINED_ROWS, seed).into_iter().map(move |at| rows[at])
    };
    let rows: Vec<usize> = sample_of(0).chain(sample_of(1)).collect();
    let tasks = rows.chunks(ROWS_PER_TASK).map(|rows| ExplainRows {
        model: shared,
        rows: take_rows(filled.view(), rows),
        seed: part_seed(seed, rows[0]),
    });
    let explained = context.map(Stage::Explaining, 0.7 * share, tasks.collect()).await?.concat();
    let importance = |column: usize| {
        explained.iter().map(|contributions| contributions[column].abs()).sum::<f64>()
            / rows.len() as f64
    };
    let mut order: Vec<usize> = (0..filled.ncols()).collect();
    order.sort_by(|&a, &b| importance(b).total_cmp(&importance(a)));

    let sample =
        context.share(take_rows(filled.view(), &sample_sorted(labels.len(), TRACED_ROWS, seed)));
    let tasks = order.iter().take(TRACED_FACTORS).map(|&column| {
        let mut values = filled.column(column).to_vec();
        values.sort_unstable_by(f32::total_cmp);
        if model.features[column].levels.is_empty() {
            // From the 2nd to the 98th percentile, beyond which a curve would rest on a few rows.
            values = (0..STEPS)
                .map(|step| {
                    values[((0.02 + 0.96 * step as f64 / (STEPS - 1) as f64)
                        * (values.len() - 1) as f64)
                        .round() as usize]
                })
                .collect();
        }
        values.dedup();
        TraceFactor { model: shared, sample, column, values }
    });
    let mut curves =
        context.map(Stage::Explaining, 0.3 * share, tasks.collect()).await?.into_iter();
    Ok(order
        .iter()
        .map(|&column| Factor {
            feature: model.features[column].clone(),
            importance: importance(column),
            curve: curves.next().unwrap_or_default(),
        })
        .collect())
}

#[derive(Serialize, Deserialize)]
pub struct ExplainRows {
    model: Shared<Model>,
    #[serde(with = "learn::as_bytes")]
    rows: Array2<f32>,
    seed: u64,
}

impl Task for ExplainRows {
    type Output = Vec<Vec<f64>>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.model.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Vec<Vec<f64>>> {
        // One order and its reverse for each row: the mean over the rows evens out the rest.
        let model = store.get(self.model)?;
        Ok(self
            .rows
            .outer_iter()
            .enumerate()
            .map(|(number, row)| {
                model.explain(row, 2 * row.len(), part_seed(self.seed, number)).contributions
            })
            .collect())
    }
}

/// Partial dependence: the mean risk of some places, were one factor set to each of `values`.
#[derive(Serialize, Deserialize)]
pub struct TraceFactor {
    model: Shared<Model>,
    sample: Shared<Array2<f32>>,
    column: usize,
    values: Vec<f32>,
}

impl Task for TraceFactor {
    type Output = Vec<(f32, f32)>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.model.id, self.sample.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Vec<(f32, f32)>> {
        let (model, mut rows) = (store.get(self.model)?, Array2::clone(&*store.get(self.sample)?));
        let points = self.values.iter().map(|&value| {
            rows.column_mut(self.column).fill(value);
            (value, (model.score(rows.view()).iter().sum::<f64>() / rows.nrows() as f64) as f32)
        });
        Ok(points.collect())
    }
}
