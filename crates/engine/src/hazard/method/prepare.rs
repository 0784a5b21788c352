//! The steps before the classifier. They take the training rows and no others, so there is no way
//! to resample before the split.

use crate::features::{ColumnChoice, fill, imputer_of, resample, rows_with_gaps};
use crate::hazard::HazardSettings;
use crate::hazard::input::Training;
use crate::job::Context;
use crate::{Notice, Problem, Result};
use learn::classify::select_columns;
use learn::preprocess::{Imputer, Scaler, Scaling, one_hot};
use learn::resample::{Resampled, Sampler};
use learn::{Class, Dataset, Examples, take_columns};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const SPARSE_PERCENT: f32 = 80.0;
pub const NEIGHBORS: usize = 5;
pub const MOST_DONORS: usize = 10_000;

/// Some rows' useful columns, with no gaps.
pub struct Filled {
    pub columns: ColumnChoice,
    pub imputer: Rc<Imputer>,
    pub values: Array2<f32>,
}

impl Filled {
    pub async fn new(
        context: &Context<'_>,
        training: &Training,
        rows: &[usize],
        seed: u64,
    ) -> Result<Self> {
        let columns = ColumnChoice::new(&training.values, rows, SPARSE_PERCENT);
        if columns.used.is_empty() {
            return Err(Problem::NoIndicators);
        }
        let imputer = Rc::new(imputer_of(
            &training.values,
            &training.kinds,
            rows,
            &columns,
            (NEIGHBORS, MOST_DONORS),
            seed,
        ));
        let values =
            fill(context, 0.0, vec![columns.take(&training.values, rows)], &[Rc::clone(&imputer)])
                .await?
                .remove(0);
        Ok(Self { columns, imputer, values })
    }

    pub fn notes(&self, sites: &crate::hazard::input::Sites) -> Vec<Notice> {
        self.columns.notes(&sites.features, &sites.training.values, NEIGHBORS, MOST_DONORS)
    }
}

/// What was learnt before the classifier, to be applied to new rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preparation {
    imputer: Rc<Imputer>,
    scaler: Option<Scaler>,
    selected: Option<Vec<usize>>,
}

impl Preparation {
    /// Resamples, and gives the classifier's training set. Trees are blind to scale, so `scales` may
    /// be off for them.
    pub async fn fit(
        context: &Context<'_>,
        filled: &Filled,
        labels: &[Class],
        class_names: &[String],
        settings: &HazardSettings,
        scales: bool,
        seed: u64,
    ) -> Result<(Self, Dataset, Vec<Notice>)> {
        let (kinds, sampling) = (filled.imputer.kinds(), settings.sampling());
        let scaler = (scales || settings.select_features)
            .then(|| Scaler::fit(one_hot(filled.values.view(), kinds).view(), Scaling::Standard));
        let mut preparation = Self { imputer: Rc::clone(&filled.imputer), scaler, selected: None };
        let (Resampled { features, labels, .. }, notes) = resample(
            context,
            sampling,
            Examples { features: filled.values.view(), labels, classes: 2 },
            kinds,
            class_names,
            seed,
        )
        .await?;
        let is_balanced = sampling.sampler == Sampler::ClassWeights;
        let mut data = Dataset::new(preparation.encode(features), labels, 2, is_balanced);
        if settings.select_features {
            let selected = select_columns(&data, seed);
            data = data.with_features(take_columns(data.examples().features, &selected));
            preparation.selected = Some(selected);
        }
        Ok((preparation, data, notes))
    }

    pub fn fill(&self, values: Array2<f32>) -> Array2<f32> {
        if rows_with_gaps(&values).is_empty() {
            values
        } else {
            self.imputer.search().fill(values.view())
        }
    }

    pub fn encode(&self, filled: Array2<f32>) -> Array2<f32> {
        let kinds = self.imputer.kinds();
        let is_spread = kinds.iter().any(|kind| kind.width() > 1);
        let encoded = if is_spread { one_hot(filled.view(), kinds) } else { filled };
        // A wild value in a new row must not overflow inside a model.
        let scaled = if let Some(scaler) = &self.scaler {
            scaler.apply(encoded).mapv_into(|value| value.clamp(-1e4, 1e4))
        } else {
            encoded
        };
        if let Some(selected) = &self.selected {
            take_columns(scaled.view(), selected)
        } else {
            scaled
        }
    }

    /// The columns that feature selection left wholly out.
    pub fn unselected(&self) -> Vec<usize> {
        let Some(selected) = &self.selected else { return Vec::new() };
        let spans = self
            .imputer
            .kinds()
            .iter()
            .scan(0, |end, kind| Some(std::mem::replace(end, *end + kind.width())..*end));
        spans
            .enumerate()
            .filter(|(_, span)| !selected.iter().any(|column| span.contains(column)))
            .map(|(column, _)| column)
            .collect()
    }
}
