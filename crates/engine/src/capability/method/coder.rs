//! From filled indicators to what the classifiers see. No grade is used here.

use crate::capability::{Recipe, RecipeSettings};
use learn::neural::{Autoencoder, Sequences};
use learn::preprocess::{ColumnKind, Scaler, one_hot};
use ndarray::{Array2, ArrayView2, Axis, s};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Coder {
    recipe: Recipe,
    kinds: Vec<ColumnKind>,
    scaler: Scaler,
    autoencoder: Autoencoder,
    /// Off where every history has one row, since the running means would repeat the indicators.
    has_means: bool,
}

impl Coder {
    /// Learns from the rows in `spans`. Also gives the error of guessing each indicator's mean.
    pub fn fit(
        filled: ArrayView2<f32>,
        kinds: &[ColumnKind],
        spans: &[Range<u32>],
        settings: &RecipeSettings,
        seed: u64,
        on_epoch: &mut dyn FnMut(f32),
    ) -> (Self, f32) {
        let encoded = one_hot(filled, kinds);
        let rows: Vec<usize> =
            spans.iter().flat_map(Range::clone).map(|row| row as usize).collect();
        let scaler = Scaler::fit(learn::take_rows(encoded.view(), &rows).view(), settings.scaling);
        let steps = scale(&scaler, settings.recipe, encoded);
        let sequences = Sequences { steps: steps.view(), spans };
        let autoencoder = settings.autoencoder().fit(sequences, seed, on_epoch);
        let has_means = spans.iter().any(|span| span.len() > 1);
        (
            Self { recipe: settings.recipe, kinds: kinds.to_vec(), scaler, autoencoder, has_means },
            sequences.variance(),
        )
    }

    /// Each row's code, followed in the default recipe by its indicators and their running means.
    pub fn features(&self, filled: ArrayView2<f32>, spans: &[Range<u32>]) -> Array2<f32> {
        self.features_of_steps(self.steps(filled), spans)
    }

    /// The indicators as the autoencoder takes them.
    pub fn steps(&self, filled: ArrayView2<f32>) -> Array2<f32> {
        scale(&self.scaler, self.recipe, one_hot(filled, &self.kinds))
    }

    pub fn codes(&self, steps: ArrayView2<f32>, spans: &[Range<u32>]) -> Array2<f32> {
        self.autoencoder.encode(Sequences { steps: steps.view(), spans })
    }

    pub fn memory(&self) -> Array2<f32> {
        self.autoencoder.memory()
    }

    pub fn features_of_steps(&self, steps: Array2<f32>, spans: &[Range<u32>]) -> Array2<f32> {
        let codes = self.codes(steps.view(), spans);
        if self.recipe == Recipe::Published {
            return codes;
        }
        let (code_size, width) = (codes.ncols(), steps.ncols());
        let mut features =
            Array2::zeros((steps.nrows(), code_size + width * (1 + usize::from(self.has_means))));
        features.slice_mut(s![.., ..code_size]).assign(&codes);
        features.slice_mut(s![.., code_size..code_size + width]).assign(&steps);
        if self.has_means {
            features.slice_mut(s![.., code_size + width..]).assign(&running_means(steps, spans));
        }
        features
    }
}

/// The default recipe centres its inputs on 0, where tanh units and penalised weights start.
fn scale(scaler: &Scaler, recipe: Recipe, encoded: Array2<f32>) -> Array2<f32> {
    let scaled = scaler.apply(encoded);
    if recipe == Recipe::Published { scaled } else { scaled.mapv_into(|value| 2.0 * value - 1.0) }
}

fn running_means(mut steps: Array2<f32>, spans: &[Range<u32>]) -> Array2<f32> {
    for span in spans {
        for (count, row) in (2..).zip(span.start as usize + 1..span.end as usize) {
            let (earlier, mut later) = steps.view_mut().split_at(Axis(0), row);
            later.row_mut(0).zip_mut_with(&earlier.row(row - 1), |value, &mean| {
                *value = mean + (*value - mean) / count as f32
            });
        }
    }
    steps
}
