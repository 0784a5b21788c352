//! The pieces of a hazard job that run on the workers.

pub use super::assess::Assess;
pub use super::factors::{ExplainRows, TraceFactor};
use super::model::Model;
use super::prepare::{Filled, Preparation};
use crate::Result;
use crate::hazard::HazardSettings;
use crate::hazard::input::Training;
use crate::job::{Context, Shared, SharedId, Store, Task, Update};
use learn::Dataset;
use learn::classify::{self, Classifier};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// Runs every step before the classifier on the rows that are not held out.
#[derive(Clone, Serialize, Deserialize)]
pub struct PrepareFold {
    pub training: Shared<Training>,
    pub held_out: Vec<usize>,
    pub settings: HazardSettings,
    pub scales: bool,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Fold {
    data: Dataset,
    #[serde(with = "learn::as_bytes")]
    held_out: Array2<f32>,
}

impl Task for PrepareFold {
    type Output = Fold;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.training.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Fold> {
        let training = store.get(self.training)?;
        let rows: Vec<usize> = (0..training.labels.len())
            .filter(|row| self.held_out.binary_search(row).is_err())
            .collect();
        let labels: Vec<u8> = rows.iter().map(|&row| training.labels[row]).collect();
        Context::within_task(async |context| {
            let filled = Filled::new(context, &training, &rows, self.seed).await?;
            let (preparation, data, _) = Preparation::fit(
                context,
                &filled,
                &labels,
                &training.class_names,
                &self.settings,
                self.scales,
                self.seed,
            )
            .await?;
            Ok(Fold {
                data,
                held_out: preparation.encode(
                    preparation.fill(filled.columns.take(&training.values, &self.held_out)),
                ),
            })
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum FoldSource {
    Shared(Shared<Fold>),
    /// A fold that only one classifier uses is made where it is used, and never travels.
    Unmade(PrepareFold),
}

#[derive(Serialize, Deserialize)]
pub struct FitFold {
    pub fold: FoldSource,
    pub classifier: Classifier,
    pub seed: u64,
}

impl Task for FitFold {
    type Output = Array2<f32>;

    fn needs(&self) -> Vec<SharedId> {
        match &self.fold {
            FoldSource::Shared(fold) => vec![fold.id],
            FoldSource::Unmade(task) => task.needs(),
        }
    }

    fn run(self, store: &Store, report: &dyn Fn(Update)) -> Result<Array2<f32>> {
        let fold = match self.fold {
            FoldSource::Shared(fold) => store.get(fold)?,
            FoldSource::Unmade(task) => task.run(store, report)?.into(),
        };
        Ok(self.classifier.fit(&fold.data, self.seed).predict(fold.held_out.view()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct FitPart {
    pub data: Shared<Dataset>,
    pub classifier: Classifier,
    pub part: usize,
    pub seed: u64,
}

impl Task for FitPart {
    type Output = classify::Model;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.data.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<classify::Model> {
        Ok(self.classifier.fit_part(&*store.get(self.data)?, self.seed, self.part))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ScoreRows {
    pub model: Shared<Model>,
    #[serde(with = "learn::as_bytes")]
    pub values: Array2<f32>,
}

impl Task for ScoreRows {
    type Output = Vec<f64>;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.model.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Vec<f64>> {
        let model = store.get(self.model)?;
        Ok(model.score(model.fill(self.values).view()))
    }
}
