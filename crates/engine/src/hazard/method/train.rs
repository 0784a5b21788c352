//! A hazard model, from top to bottom: the folds, then calibration, then the final fit.

use super::assess::{Assess, Assessment, Decision, Depth};
use super::folds::Folds;
use super::model::{Model, Votes, unthinned};
use super::prepare::{Filled, Preparation};
use super::tasks::{FitFold, FitPart, FoldSource, PrepareFold, ScoreRows};
use crate::hazard::input::{Sites, Training};
use crate::hazard::{HazardSettings, Metric, Validation};
use crate::job::{Context, Shared, Stage};
use crate::settings::choice_label;
use crate::{Notice, Problem, Result};
use learn::classify::{self, Classifier};
use learn::random::part_seed;
use ndarray::{Array2, Axis};
use std::rc::Rc;

const SCORED_ROWS: usize = 4096;
/// The SVM's time grows with the square of its rows.
const MOST_SVM_ROWS: usize = 100_000;
/// Splines, which the automatic model has too, make seven cells of each one.
const MOST_SPLINE_CELLS: usize = 10_000_000;

pub struct Outcome {
    pub model: Rc<Model>,
    /// The most cautious first.
    pub validations: Vec<Validation>,
    /// Held-out probabilities under the first of them, if there is one.
    pub risks: Vec<f64>,
    pub filled: Array2<f32>,
    pub notes: Vec<Notice>,
}

/// One scheme's folds, and what is needed to try a pipeline on them.
pub(super) struct Trials<'a> {
    pub context: &'a Context<'a>,
    pub training: Shared<Training>,
    pub folds: Rc<Folds>,
    shared_folds: Shared<Folds>,
    seed: u64,
}

impl<'a> Trials<'a> {
    pub fn new(
        context: &'a Context<'a>,
        training: Shared<Training>,
        folds: Folds,
        seed: u32,
    ) -> Self {
        let folds = Rc::new(folds);
        Self {
            context,
            training,
            shared_folds: context.share(Rc::clone(&folds)),
            folds,
            seed: seed.into(),
        }
    }

    pub fn forget(&self, prepared: Vec<FoldSource>) {
        for source in prepared {
            if let FoldSource::Shared(fold) = source {
                self.context.forget(fold);
            }
        }
    }

    /// For this many classifiers. Forget the folds when they have been used.
    pub async fn prepare(
        &self,
        share: f32,
        settings: &HazardSettings,
        scales: bool,
        classifiers: usize,
    ) -> Result<Vec<FoldSource>> {
        let tasks = self.folds.held_out.iter().enumerate().map(|(fold, rows)| PrepareFold {
            training: self.training,
            held_out: rows.clone(),
            settings: settings.clone(),
            scales,
            seed: part_seed(self.seed, fold + 1),
        });
        if classifiers == 1 {
            self.context.skip(share);
            return Ok(tasks.map(FoldSource::Unmade).collect());
        }
        Ok(self
            .context
            .map(Stage::Resampling, share, tasks.collect())
            .await?
            .into_iter()
            .map(|fold| FoldSource::Shared(self.context.share(fold)))
            .collect())
    }

    pub async fn assess(
        &self,
        share: f32,
        prepared: &[FoldSource],
        settings: &HazardSettings,
        depth: Depth,
    ) -> Result<Assessment> {
        let members = settings.members();
        let tasks_of = |(number, fold): (usize, &FoldSource)| {
            members
                .iter()
                .map(|&classifier| FitFold {
                    fold: fold.clone(),
                    classifier,
                    seed: part_seed(self.seed, number + 1),
                })
                .collect()
        };
        let shares = self
            .context
            .map_groups(
                Stage::Training,
                0.95 * share,
                prepared.iter().enumerate().map(tasks_of).collect(),
            )
            .await?;
        let votes = shares
            .into_iter()
            .map(|shares| Votes(members.iter().copied().zip(shares).collect()))
            .collect();
        let task = Assess {
            training: self.training,
            folds: self.shared_folds,
            votes,
            calibrates: settings.calibrate,
            miss_cost: settings.cost(),
            depth,
            seed: self.seed,
        };
        Ok(self.context.map(Stage::Checking, 0.05 * share, vec![task]).await?.remove(0))
    }
}

pub(super) fn check_affordable(settings: &HazardSettings, training: &Training) -> Result<()> {
    let (rows, inputs) =
        (training.labels.len(), training.kinds.iter().map(|kind| kind.width()).sum::<usize>());
    let limit = match settings.classifier {
        Some(Classifier::Svm) => MOST_SVM_ROWS,
        None | Some(Classifier::SplineLogistic) => MOST_SPLINE_CELLS / inputs,
        _ => usize::MAX,
    };
    if rows > limit {
        Err(Problem::TooLargeForMethod { method: choice_label(settings.classifier), rows, limit })
    } else {
        Ok(())
    }
}

/// Takes `share` of the job's progress.
pub async fn train(
    context: &Context<'_>,
    share: f32,
    sites: &Sites,
    settings: &HazardSettings,
    validate: bool,
) -> Result<Outcome> {
    let (training, members, seed) = (&sites.training, settings.members(), u64::from(settings.seed));
    check_affordable(settings, training)?;
    let scales = !members.iter().all(|member| member.is_made_of_trees());
    let filled =
        Filled::new(context, training, &(0..training.labels.len()).collect::<Vec<_>>(), seed)
            .await?;
    let (preparation, data, sampler_notes) = Preparation::fit(
        context,
        &filled,
        &training.labels,
        &training.class_names,
        settings,
        scales,
        seed,
    )
    .await?;
    let mut notes = [filled.notes(sites), sampler_notes].concat();

    let mut schemes = if validate || settings.calibrate {
        Folds::choose(sites, settings, &mut notes)?
    } else {
        Vec::new()
    };
    schemes.truncate(if validate { usize::MAX } else { 1 });
    let fit_share = share / (1 + 4 * schemes.len()) as f32;
    let shared = context.share(Rc::clone(training));
    let mut assessments = Vec::new();
    for folds in schemes {
        let trials = Trials::new(context, shared, folds, settings.seed);
        let prepared = trials.prepare(0.4 * fit_share, settings, scales, members.len()).await?;
        assessments.push(
            trials
                .assess(
                    3.6 * fit_share,
                    &prepared,
                    settings,
                    if validate { Depth::Report } else { Depth::Calibrate },
                )
                .await?,
        );
        trials.forget(prepared);
    }
    // The first scheme calibrates, so that validation changes no probability.
    let Decision { calibration, threshold } = assessments
        .first_mut()
        .map_or(Decision::RAW, |first| std::mem::replace(&mut first.decision, Decision::RAW));
    let auc = |assessment: &Assessment| {
        assessment
            .validation
            .as_ref()
            .and_then(|validation| validation.figure(Metric::Auc))
            .map_or(1.0, |auc| auc.value)
    };
    assessments.sort_by(|a, b| auc(a).total_cmp(&auc(b)));

    let data = context.share(data);
    let tasks = members.iter().map(|&classifier| {
        (0..classifier.parts()).map(|part| FitPart { data, classifier, part, seed }).collect()
    });
    let parts = context.map_groups(Stage::Fitting, fit_share, tasks.collect()).await?;
    context.forget(data);
    let features: Vec<_> =
        filled.columns.used.iter().map(|&column| sites.features[column].clone()).collect();
    let unselected: Vec<String> =
        preparation.unselected().into_iter().map(|column| features[column].name.clone()).collect();
    notes.extend((!unselected.is_empty()).then_some(Notice::NotSelected { columns: unselected }));
    let members = members.into_iter().zip(parts.into_iter().map(classify::Model::mean)).collect();
    let thinning = Some(sites.thinning).filter(|&thinning| thinning != 1.0);
    let risks = assessments.first().into_iter().flat_map(|first| &first.risks);
    Ok(Outcome {
        model: Rc::new(
            Model {
                features,
                columns: filled.columns.used.clone(),
                threshold: unthinned(threshold, thinning),
                thinning,
                preparation,
                members,
                calibration,
                background: Array2::default((0, 0)),
            }
            .with_background(&filled.values, seed),
        ),
        risks: risks.map(|&risk| unthinned(risk, thinning)).collect(),
        validations: assessments
            .into_iter()
            .filter_map(|assessment| assessment.validation)
            .collect(),
        filled: filled.values,
        notes,
    })
}

/// The probability of each row of `values`, which may have gaps.
pub async fn score(
    context: &Context<'_>,
    share: f32,
    model: Shared<Model>,
    values: &Array2<f32>,
) -> Result<Vec<f64>> {
    let tasks = values
        .axis_chunks_iter(Axis(0), SCORED_ROWS)
        .map(|rows| ScoreRows { model, values: rows.to_owned() });
    Ok(context.map(Stage::Scoring, share, tasks.collect()).await?.concat())
}
