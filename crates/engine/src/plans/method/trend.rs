//! Straight-line trends in the records. They add up many small signs, which trees and neighbours miss.

use super::forest::EMPTY;
use learn::linear::Ridge;
use ndarray::{Array1, Array2, ArrayView2};
use serde::{Deserialize, Serialize};

const MOST_INPUTS: usize = 160;
const PENALTY: f64 = 15.0;
/// The spread that a number is scaled to, which is about that of a yes or no.
const SPREAD: f32 = 0.6;

/// One of the regression's columns, made from one of the forest's inputs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Column {
    Filled(usize),
    Level { input: usize, mean: f32, scale: f32 },
}

impl Column {
    fn value(self, row: &[f32]) -> f32 {
        let (Self::Filled(input) | Self::Level { input, .. }) = self;
        match (self, row[input]) {
            (_, unknown) if unknown.is_nan() => unknown,
            (_, EMPTY) => 0.0,
            (Self::Filled(_), _) => 1.0,
            (Self::Level { mean, scale, .. }, level) => {
                ((level - mean) * scale).clamp(-3.0 * SPREAD, 3.0 * SPREAD)
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trend {
    columns: Vec<Column>,
    ridge: Ridge,
}

impl Trend {
    /// Takes the inputs that are filled most often.
    pub fn fit(inputs: ArrayView2<f32>, merits: &[Vec<(u32, f32)>], plans: usize) -> Self {
        let levels = inputs
            .columns()
            .into_iter()
            .map(|column| column.iter().copied().filter(|&level| level != EMPTY).collect());
        let mut levels: Vec<(usize, Array1<f32>)> = levels
            .enumerate()
            .filter(|(_, levels): &(_, Array1<f32>)| !levels.is_empty())
            .collect();
        levels.sort_by_key(|(_, levels)| std::cmp::Reverse(levels.len()));
        let mut columns = Vec::new();
        for (input, levels) in levels.into_iter().take(MOST_INPUTS) {
            let (mean, spread) = (levels.mean().unwrap_or_default(), levels.std(0.0));
            columns.extend((levels.len() < inputs.nrows()).then_some(Column::Filled(input)));
            columns.extend((spread > 1e-4).then_some(Column::Level {
                input,
                mean,
                scale: SPREAD / spread,
            }));
        }
        let rows = inputs.rows().into_iter().filter_map(|row| row.to_slice());
        let cells = rows.flat_map(|row| columns.iter().map(|column| column.value(row))).collect();
        let features =
            Array2::from_shape_vec((inputs.nrows(), columns.len()), cells).unwrap_or_default();
        Self { ridge: Ridge::fit(features, merits, plans, PENALTY), columns }
    }

    /// By plan, how far its merit is expected to lie from the usual. Also the share of the columns
    /// that `row` knows, since a trend says little about an event that has hardly begun.
    pub fn departures(&self, row: &[f32]) -> (Array1<f32>, f32) {
        let values: Array1<f32> = self.columns.iter().map(|column| column.value(row)).collect();
        let known = values.iter().filter(|value| !value.is_nan()).count();
        (self.ridge.departures(values.view()), known as f32 / values.len().max(1) as f32)
    }
}
