//! The pieces of a rating that run on the workers.

use super::coder::Coder;
pub use super::contest::{RunContender, TestNeighbors};
use super::member::{Member, MemberSettings};
pub use super::validation::ScoreRater;
use crate::capability::RecipeSettings;
use crate::features::resample;
use crate::job::{Context, Curve, Shared, SharedId, Store, Task, Update};
use crate::{Notice, Problem, Result};
use learn::neural::RowState;
use learn::preprocess::ColumnKind;
use learn::resample::Sampler;
use learn::{Class, Examples, take_rows};
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Serialize, Deserialize)]
pub struct LearnCodes {
    #[serde(with = "learn::as_bytes")]
    pub filled: Array2<f32>,
    pub kinds: Vec<ColumnKind>,
    pub spans: Vec<Range<u32>>,
    pub fit_spans: Vec<Range<u32>>,
    pub settings: RecipeSettings,
    pub seed: u64,
    pub shows_curve: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Coded {
    pub coder: Coder,
    #[serde(with = "learn::as_bytes")]
    pub features: Array2<f32>,
    pub losses: Vec<f32>,
    /// The error of guessing each indicator's mean.
    pub baseline: f32,
}

impl Task for LearnCodes {
    type Output = Coded;

    fn needs(&self) -> Vec<SharedId> {
        Vec::new()
    }

    fn run(self, _: &Store, report: &dyn Fn(Update)) -> Result<Coded> {
        let mut losses = Vec::new();
        let (coder, baseline) = Coder::fit(
            self.filled.view(),
            &self.kinds,
            &self.fit_spans,
            &self.settings,
            self.seed,
            &mut |loss| {
                losses.push(loss);
                report(Update::Done(losses.len() as f32 / self.settings.encoder_epochs as f32));
                if self.shows_curve {
                    report(Update::Loss(Curve::Autoencoder, loss));
                }
            },
        );
        check_finite(&losses)?;
        let features = coder.features(self.filled.view(), &self.spans);
        Ok(Coded { coder, features, losses, baseline })
    }
}

#[derive(Serialize, Deserialize)]
pub struct FitMember {
    pub features: Shared<Array2<f32>>,
    pub settings: MemberSettings,
    pub training_rows: Vec<usize>,
    pub labels: Vec<Class>,
    pub grades: Vec<String>,
    pub sampler: Sampler,
    pub rated_rows: Vec<usize>,
    pub seed: u64,
    /// The final model's members are kept, and show their loss curve.
    pub is_final: bool,
}

#[derive(Serialize, Deserialize)]
pub struct FittedMember {
    pub member: Option<Member>,
    pub outputs: Array2<f32>,
    pub notes: Vec<Notice>,
    /// Of the final networks: how each training row ended up.
    pub states: Vec<(usize, RowState)>,
    pub losses: Vec<f32>,
}

impl Task for FitMember {
    type Output = FittedMember;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.features.id]
    }

    fn run(self, store: &Store, report: &dyn Fn(Update)) -> Result<FittedMember> {
        let features = store.get(self.features)?;
        let training = take_rows(features.view(), &self.training_rows);
        let examples = Examples {
            features: training.view(),
            labels: &self.labels,
            classes: self.grades.len(),
        };
        let kinds = vec![ColumnKind::Number; training.ncols()];
        let (resampled, notes) = Context::within_task(async |context| {
            resample(context, self.sampler.into(), examples, &kinds, &self.grades, self.seed).await
        })?;
        let examples = Examples {
            features: resampled.features.view(),
            labels: &resampled.labels,
            classes: self.grades.len(),
        };
        let mut losses = Vec::new();
        let (member, states) = self.settings.fit(examples, self.seed, &mut |done, loss| {
            report(Update::Done(done));
            if let Some(loss) = loss.filter(|_| self.is_final) {
                losses.push(loss);
                report(Update::Loss(Curve::Classifier, loss));
            }
        });
        let outputs = member.predict(take_rows(features.view(), &self.rated_rows).view());
        check_finite(&outputs)?;
        let rows = resampled.kept.iter().map(|&at| self.training_rows[at]);
        let states = rows.zip(states).filter(|_| self.is_final).collect();
        Ok(FittedMember { member: self.is_final.then_some(member), outputs, notes, states, losses })
    }
}

fn check_finite<'a>(values: impl IntoIterator<Item = &'a f32>) -> Result<()> {
    if values.into_iter().all(|value| value.is_finite()) {
        Ok(())
    } else {
        Err(Problem::TrainingDiverged)
    }
}
