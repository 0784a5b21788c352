//! Leaves out useless columns, and fills the gaps of the rest on the workers.

use super::Feature;
use crate::job::{Context, Shared, SharedId, Stage, Store, Task, Update};
use crate::{Notice, Result};
use learn::preprocess::{ColumnKind, Imputer};
use learn::random::sample_sorted;
use learn::{take_columns, take_rows};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Rows with gaps in one task: enough to outweigh laying out the donors, which each task does.
const FILL_ROWS: usize = 1500;

/// The columns that are used, and those that are too empty or never vary.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ColumnChoice {
    pub used: Vec<usize>,
    sparse: Vec<usize>,
    constant: Vec<usize>,
    sparse_percent: f32,
}

impl ColumnChoice {
    /// Judges by `rows` alone. A column with more than `sparse_percent` gaps is too empty.
    #[inline(never)]
    pub fn new(values: &Array2<f32>, rows: &[usize], sparse_percent: f32) -> Self {
        // For each column: its gaps, and its lowest and highest value.
        let mut seen = vec![(0_usize, f32::INFINITY, f32::NEG_INFINITY); values.ncols()];
        for &row in rows {
            for ((gaps, low, high), &value) in seen.iter_mut().zip(values.row(row)) {
                (*gaps, *low, *high) = (
                    *gaps + usize::from(value.is_nan()),
                    if value < *low { value } else { *low },
                    if value > *high { value } else { *high },
                );
            }
        }
        let mut choice = Self { sparse_percent, ..Self::default() };
        for (column, (gaps, low, high)) in seen.into_iter().enumerate() {
            let is_sparse = gaps == rows.len()
                || gaps as f64 * 100.0 > f64::from(sparse_percent) * rows.len() as f64;
            if is_sparse {
                &mut choice.sparse
            } else if low == high {
                &mut choice.constant
            } else {
                &mut choice.used
            }
            .push(column);
        }
        choice
    }

    /// The used columns of some rows.
    pub fn take(&self, values: &Array2<f32>, rows: &[usize]) -> Array2<f32> {
        let taken = take_rows(values.view(), rows);
        if self.used.len() == values.ncols() {
            taken
        } else {
            take_columns(taken.view(), &self.used)
        }
    }

    /// For each row, its gaps among the used columns.
    pub fn gap_counts(&self, values: &Array2<f32>) -> Vec<usize> {
        values
            .outer_iter()
            .map(|row| self.used.iter().filter(|&&column| row[column].is_nan()).count())
            .collect()
    }

    /// What was left out, and what will be filled.
    pub fn notes(
        &self,
        features: &[Feature],
        values: &Array2<f32>,
        neighbors: usize,
        most_donors: usize,
    ) -> Vec<Notice> {
        let names = |columns: &[usize]| {
            Some(columns.iter().map(|&column| features[column].name.clone()).collect::<Vec<_>>())
                .filter(|names| !names.is_empty())
        };
        let gaps = self.gap_counts(values);
        let rows_where = |test: &dyn Fn(usize) -> bool| {
            Some(gaps.iter().filter(|&&gaps| test(gaps)).count()).filter(|&rows| rows > 0)
        };
        let notes = [
            names(&self.sparse).map(|columns| Notice::SparseIndicators {
                columns,
                percent: f64::from(self.sparse_percent),
            }),
            names(&self.constant).map(|columns| Notice::ConstantIndicators { columns }),
            rows_where(&|gaps| gaps > 0).map(|rows| Notice::GapsFilled {
                cells: gaps.iter().sum(),
                rows,
                neighbors,
            }),
            rows_where(&|gaps| gaps == self.used.len())
                .map(|count| Notice::RowsWithoutValues { count }),
            rows_where(&|gaps| gaps > 0 && values.nrows() > most_donors)
                .map(|_| Notice::DonorsSampled { count: most_donors }),
        ];
        notes.into_iter().flatten().collect()
    }
}

/// The search for neighbours is quadratic up to `most_donors` rows, and draws a sample beyond that.
pub fn imputer_of(
    values: &Array2<f32>,
    kinds: &[ColumnKind],
    rows: &[usize],
    choice: &ColumnChoice,
    (neighbors, most_donors): (usize, usize),
    seed: u64,
) -> Imputer {
    let donors: Vec<usize> =
        sample_sorted(rows.len(), most_donors, seed).into_iter().map(|at| rows[at]).collect();
    Imputer::new(
        choice.take(values, &donors),
        choice.used.iter().map(|&column| kinds[column]).collect(),
        neighbors,
    )
}

pub fn rows_with_gaps(values: &Array2<f32>) -> Vec<usize> {
    (0..values.nrows()).filter(|&row| values.row(row).iter().any(|value| value.is_nan())).collect()
}

/// Fills each table with its own imputer, as the next `share` of the job's progress.
pub async fn fill(
    context: &Context<'_>,
    share: f32,
    mut tables: Vec<Array2<f32>>,
    imputers: &[Rc<Imputer>],
) -> Result<Vec<Array2<f32>>> {
    let gap_rows: Vec<Vec<usize>> = tables.iter().map(rows_with_gaps).collect();
    let tasks = tables.iter().zip(&gap_rows).zip(imputers).map(|((table, rows), imputer)| {
        let imputer = context.share(Rc::clone(imputer));
        rows.chunks(FILL_ROWS)
            .map(|rows| FillGaps { imputer, rows: take_rows(table.view(), rows) })
            .collect()
    });
    let filled = context.map_groups(Stage::Filling, share, tasks.collect()).await?;
    for ((table, rows), parts) in tables.iter_mut().zip(gap_rows).zip(filled) {
        rows.into_iter()
            .zip(parts.iter().flat_map(|part| part.outer_iter()))
            .for_each(|(row, values)| table.row_mut(row).assign(&values));
    }
    Ok(tables)
}

#[derive(Serialize, Deserialize)]
pub struct FillGaps {
    imputer: Shared<Imputer>,
    #[serde(with = "learn::as_bytes")]
    rows: Array2<f32>,
}

impl Task for FillGaps {
    type Output = Array2<f32>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.imputer.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Array2<f32>> {
        Ok(store.get(self.imputer)?.search().fill(self.rows.view()))
    }
}
