//! Fills gaps from the nearest rows that have the value.
//!
//! This is scikit-learn's `KNNImputer`, with two departures: distances are measured on min-max
//! scaled columns, and categories are filled by vote.

use super::{ColumnKind, Scaler, Scaling, one_hot, vote};
use crate::neighbors::{Collector, Nearest, NeighborIndex, QUERY_BLOCK};
use ndarray::{Array2, ArrayView2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imputer {
    donors: Array2<f32>,
    kinds: Vec<ColumnKind>,
    neighbors: usize,
}

impl Imputer {
    pub fn new(donors: Array2<f32>, kinds: Vec<ColumnKind>, neighbors: usize) -> Self {
        Self { donors, kinds, neighbors }
    }

    pub fn kinds(&self) -> &[ColumnKind] {
        &self.kinds
    }

    /// Lays the donors out for searching.
    pub fn search(&self) -> FillSearch<'_> {
        let encoded = one_hot(self.donors.view(), &self.kinds);
        let scaler = Scaler::fit(encoded.view(), Scaling::MinMax);
        let index = NeighborIndex::new(scaler.apply(encoded).view());
        let has_value = |column| self.donors.column(column).iter().any(|value| !value.is_nan());
        FillSearch {
            imputer: self,
            scaler,
            index,
            fillable: (0..self.kinds.len()).map(has_value).collect(),
        }
    }

    /// The mean of the donors' values, or their vote, in which the nearest donor breaks a tie.
    fn combine(&self, column: usize, donors: impl Iterator<Item = usize>) -> Option<f32> {
        let values: Vec<f32> =
            donors.map(|row| self.donors[[row, column]]).filter(|value| !value.is_nan()).collect();
        match self.kinds[column] {
            _ if values.is_empty() => None,
            ColumnKind::Number => Some(
                (values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64)
                    as f32,
            ),
            ColumnKind::Category { levels } => vote(&values, levels),
        }
    }
}

pub struct FillSearch<'a> {
    imputer: &'a Imputer,
    scaler: Scaler,
    index: NeighborIndex,
    fillable: Vec<bool>,
}

impl FillSearch<'_> {
    /// A row with nothing to compare gets the mean or vote of all donors, and a column that no
    /// donor has gets 0.
    ///
    /// ```
    /// use learn::preprocess::{ColumnKind::Number, Imputer};
    /// let rows = ndarray::array![[1000., 10., f32::NAN], [1010., 40., 1.], [1100., 10., 9.], [3000., 20., 5.]];
    /// let filled = Imputer::new(rows.clone(), vec![Number; 3], 1).search().fill(rows.view());
    /// assert_eq!(filled[[0, 2]], 9.0);
    /// ```
    pub fn fill(&self, table: ArrayView2<f32>) -> Array2<f32> {
        let imputer = self.imputer;
        let mut filled = table.to_owned();
        let mut overall = vec![None; table.ncols()];
        let with_gaps: Vec<usize> = (0..table.nrows())
            .filter(|&row| table.row(row).iter().any(|value| value.is_nan()))
            .collect();
        for rows in with_gaps.chunks(QUERY_BLOCK) {
            let block = crate::take_rows(table, rows);
            let mut collectors: Vec<GapDonors> = block
                .outer_iter()
                .map(|row| {
                    let gaps = (0..row.len())
                        .filter(|&column| row[column].is_nan() && self.fillable[column]);
                    GapDonors {
                        donors: &imputer.donors,
                        gaps: gaps
                            .map(|column| (column, Nearest::new(imputer.neighbors)))
                            .collect(),
                    }
                })
                .collect();
            let queries = self.scaler.apply(one_hot(block.view(), &imputer.kinds));
            self.index.search(queries.view(), &mut collectors);
            for (&row, collector) in rows.iter().zip(collectors) {
                for (column, nearest) in collector.gaps {
                    let from_all = || {
                        *overall[column].get_or_insert_with(|| {
                            imputer.combine(column, 0..imputer.donors.nrows())
                        })
                    };
                    filled[[row, column]] =
                        imputer.combine(column, nearest.rows()).or_else(from_all).unwrap_or(0.0);
                }
            }
        }
        filled.mapv_into(|value| if value.is_nan() { 0.0 } else { value })
    }
}

/// Keeps, for each gap of one row, the nearest donors that have a value there.
struct GapDonors<'a> {
    donors: &'a Array2<f32>,
    gaps: Vec<(usize, Nearest)>,
}

impl Collector for GapDonors<'_> {
    fn bound(&self) -> f32 {
        self.gaps.iter().map(|(_, nearest)| nearest.bound()).fold(0.0, f32::max)
    }

    fn offer(&mut self, row: u32, distance: f32) {
        for (column, nearest) in &mut self.gaps {
            if distance < nearest.bound() && !self.donors[[row as usize, *column]].is_nan() {
                nearest.offer(row, distance);
            }
        }
    }
}
