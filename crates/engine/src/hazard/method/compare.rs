//! Every chosen sampler with every chosen classifier, on the same folds.

use super::assess::Depth;
use super::folds::Folds;
use super::train::{Trials, check_affordable};
use crate::hazard::input::Sites;
use crate::hazard::{FitHazard, HazardSettings, Validation};
use crate::job::{Context, Job};
use crate::{Problem, Result};
use learn::classify::Classifier;
use learn::resample::Sampler;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Reports each [`Trial`] as a partial result as soon as it is done.
#[derive(Serialize, Deserialize)]
pub struct Compare {
    pub input: FitHazard,
    pub samplers: Vec<Sampler>,
    /// `None` is the automatic model.
    pub classifiers: Vec<Option<Classifier>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub sampler: Sampler,
    pub classifier: Option<Classifier>,
    pub outcome: Result<Validation>,
}

pub type Comparison = Vec<Trial>;

impl Job for Compare {
    type Output = Comparison;

    async fn run(self, context: &Context<'_>) -> Result<Comparison> {
        let (sites, base) = (self.input.read(Sites::new)?, &self.input.setup.settings);
        let folds = Folds::choose(&sites, base, &mut Vec::new())?.swap_remove(0);
        let trials =
            Trials::new(context, context.share(Rc::clone(&sites.training)), folds, base.seed);
        let share = 1.0 / (self.samplers.len() * (self.classifiers.len() + 1)) as f32;
        let members =
            |&classifier: &_| HazardSettings { classifier, ..base.clone() }.members().len();
        let mut comparison = Vec::new();
        for &sampler in &self.samplers {
            let prepared = trials
                .prepare(
                    share,
                    &HazardSettings { sampler: Some(sampler), ..base.clone() },
                    true,
                    self.classifiers.iter().map(members).sum(),
                )
                .await;
            for &classifier in &self.classifiers {
                let settings =
                    HazardSettings { sampler: Some(sampler), classifier, ..base.clone() };
                let outcome =
                    match check_affordable(&settings, &sites.training).and(prepared.clone()) {
                        Ok(prepared) => trials
                            .assess(share, &prepared, &settings, Depth::Measure)
                            .await?
                            .validation
                            .ok_or_else(|| Problem::internal("no validation")),
                        Err(problem) => {
                            context.skip(share);
                            Err(problem)
                        }
                    };
                let trial = Trial { sampler, classifier, outcome };
                context.show_partial(&trial);
                comparison.push(trial);
            }
            trials.forget(prepared.unwrap_or_default());
        }
        Ok(comparison)
    }
}
