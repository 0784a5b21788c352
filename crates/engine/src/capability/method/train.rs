//! The rating job, from top to bottom. All studies go through each stage together.

use super::blend::{Blend, Opinions};
use super::member::{Member, MemberSettings};
use super::model::{Model, Ratings};
use super::study::Study;
use super::tasks::{Coded, FitMember, LearnCodes};
use super::validation::{self, HeldOut};
use super::{diagnose, doubts};
use crate::capability::input::Panel;
use crate::capability::results::{Doubt, Technical, Validation};
use crate::capability::{Recipe, RecipeSettings};
use crate::features::{fill, rows_with_gaps};
use crate::job::{Context, Stage};
use crate::{Notice, Problem, Result};
use learn::neural::RowState;
use learn::preprocess::Imputer;
use learn::random::{part_seed, sample_sorted};
use learn::resample::Sampler;
use ndarray::{Array2, s};
use std::rc::Rc;

/// How many units SHAP compares a unit with.
const BACKGROUND: usize = 16;

/// Out-of-fold rows that are enough for the blend, so that a large table needs fewer folds. Telling
/// several members apart takes far more rows than calibrating one.
fn calibration_rows(members: usize) -> usize {
    500 * members * members
}

pub struct Outcome {
    pub model: Model,
    /// The final model's answer for every row.
    pub ratings: Ratings,
    /// The same, but out of fold for the graded rows if they were validated.
    pub unseen_ratings: Ratings,
    pub known_shares: Vec<f32>,
    pub by_unit: Option<Validation>,
    pub by_year: Option<Validation>,
    pub technical: Technical,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<Notice>,
}

/// What one study's members gave.
struct Trained {
    out_of_fold: Opinions,
    /// From the members that saw all the study's grades.
    last: Opinions,
    members: Vec<Member>,
    losses: Vec<f32>,
    states: Vec<(usize, RowState)>,
    notes: Vec<Notice>,
}

pub async fn train(
    context: &Context<'_>,
    panel: &Panel,
    settings: &RecipeSettings,
    validate: bool,
) -> Result<Outcome> {
    let mut studies = vec![Study::whole(panel, settings)];
    if studies[0].columns.used.is_empty() {
        return Err(Problem::NoIndicators);
    }
    if validate {
        studies.extend(Study::by_year(panel, settings));
    }
    let [fill_share, code_share, member_share] = progress_shares(panel, settings, studies.len());

    let imputers: Vec<Rc<Imputer>> =
        studies.iter().map(|study| Rc::new(study.imputer(panel, settings.neighbors))).collect();
    let filled = fill(
        context,
        fill_share,
        studies.iter().map(|study| study.columns.take(&panel.values, &study.panel_rows)).collect(),
        &imputers,
    )
    .await?;

    let background = sample_sorted(panel.units.len(), BACKGROUND, studies[0].seed).into_iter();
    let background = background
        .map(|unit| filled[0].slice(s![panel.histories.rows_of(unit), ..]).to_owned())
        .collect();

    let tasks = studies.iter().zip(filled).zip(&imputers).enumerate().map(
        |(number, ((study, filled), imputer))| LearnCodes {
            filled,
            kinds: imputer.kinds().to_vec(),
            spans: study.histories.spans.clone(),
            fit_spans: study.fit_spans.clone(),
            settings: settings.clone(),
            seed: study.seed,
            shows_curve: number == 0,
        },
    );
    let mut coded = context.map(Stage::Encoding, code_share, tasks.collect()).await?;
    let codes = coded[0].features.slice(s![.., ..settings.code_size]).to_owned();

    let features = coded.iter_mut().map(|coded| std::mem::take(&mut coded.features)).collect();
    let mut trained =
        fit_members(context, member_share, panel, settings, &studies, features, validate).await?;

    let blend_of = |number: usize, except: Option<usize>| {
        let (study, opinions) = (&studies[number], &trained[number].out_of_fold);
        let folds = study.calibration_folds(calibration_rows(opinions.dim().2), except);
        let rows: Vec<usize> = folds.flat_map(|fold| study.folds[fold].iter().copied()).collect();
        Blend::fit(settings.recipe, opinions, &study.histories, &rows)
    };
    let rate_targets = |number: usize, blend: &Blend| {
        blend.rate(&trained[number].last, &studies[number].histories, &studies[number].targets)
    };
    let blend = blend_of(0, None);
    let ratings = rate_targets(0, &blend);

    // Each fold is rated by a blend that, like the members under it, never saw that fold.
    let folds = studies[0].folds.iter().enumerate().filter(|_| validate);
    let by_unit = folds.map(|(fold, rows)| {
        HeldOut::fold(
            &studies[0],
            rows,
            blend_of(0, Some(fold)).rate_fresh(&trained[0].out_of_fold, rows),
        )
    });
    let by_unit: Vec<HeldOut> = by_unit.collect();
    let by_year: Vec<HeldOut> = (1..studies.len())
        .map(|number| {
            HeldOut::year(&studies[number], rate_targets(number, &blend_of(number, None)))
        })
        .collect();
    let mut unseen_ratings = ratings.clone();
    by_unit.iter().for_each(|held_out| unseen_ratings.overwrite(&held_out.rows, &held_out.ratings));
    let [by_unit, by_year] =
        validation::score(context, panel, [by_unit, by_year], studies[0].seed).await?;

    let Coded { coder, losses, baseline, .. } = coded.swap_remove(0);
    let Trained { members, losses: classifier_losses, states, notes: sampler_notes, .. } =
        trained.swap_remove(0);
    let technical = Technical {
        autoencoder_losses: losses,
        mean_baseline: baseline,
        classifier_losses,
        code_space: diagnose::code_space(&codes, &panel.histories),
    };
    let notes = [
        diagnose::notes(panel, settings, &studies[0], &codes, &technical, &blend, &ratings),
        sampler_notes,
    ]
    .concat();
    let indicators =
        studies[0].columns.used.iter().map(|&column| panel.indicators[column].clone()).collect();
    let model = Model {
        grades: panel.grades.clone(),
        indicators,
        imputer: Imputer::clone(&imputers[0]),
        coder,
        members,
        blend,
        background,
    };
    let known_shares = studies[0]
        .columns
        .gap_counts(&panel.values)
        .into_iter()
        .map(|gaps| 1.0 - gaps as f32 / studies[0].columns.used.len() as f32)
        .collect();
    let doubts = doubts::find(&states, &panel.histories, &unseen_ratings);
    Ok(Outcome {
        model,
        ratings,
        unseen_ratings,
        known_shares,
        by_unit,
        by_year,
        technical,
        doubts,
        notes,
    })
}

async fn fit_members(
    context: &Context<'_>,
    share: f32,
    panel: &Panel,
    settings: &RecipeSettings,
    studies: &[Study],
    features: Vec<Array2<f32>>,
    validate: bool,
) -> Result<Vec<Trained>> {
    let (classes, sampler) = (panel.grades.len(), settings.sampler.unwrap_or(Sampler::None));
    let (mut tasks, mut places, mut trained) = (Vec::new(), Vec::new(), Vec::new());
    for (number, (study, features)) in studies.iter().zip(features).enumerate() {
        let histories = &study.histories;
        let members = MemberSettings::of(settings, histories.graded().count());
        let opinions = Opinions::zeros((histories.len(), classes, members.len()));
        trained.push(Trained {
            out_of_fold: opinions.clone(),
            last: opinions,
            members: Vec::new(),
            losses: Vec::new(),
            states: Vec::new(),
            notes: Vec::new(),
        });
        let features = context.share(features);
        let enough =
            if validate && number == 0 { usize::MAX } else { calibration_rows(members.len()) };
        for fold in [None].into_iter().chain(study.calibration_folds(enough, None).map(Some)) {
            let held_out = fold.map_or(&[][..], |fold| &study.folds[fold]);
            let (training_rows, labels): (Vec<usize>, Vec<u8>) =
                histories.graded().filter(|(row, _)| held_out.binary_search(row).is_err()).unzip();
            let rated_rows = if fold.is_some() {
                held_out.to_vec()
            } else {
                study.targets_and_their_last_graded_rows()
            };
            for (member, settings) in members.iter().enumerate() {
                let seed =
                    part_seed(part_seed(study.seed, fold.map_or(0, |fold| fold + 1)), member);
                let (settings, training_rows, labels) =
                    (settings.clone(), training_rows.clone(), labels.clone());
                tasks.push(FitMember {
                    features,
                    settings,
                    training_rows,
                    labels,
                    grades: panel.grades.clone(),
                    sampler,
                    rated_rows: rated_rows.clone(),
                    seed,
                    is_final: number == 0 && fold.is_none(),
                });
                places.push((number, fold, member, rated_rows.clone()));
            }
        }
    }
    for ((number, fold, member, rows), fitted) in
        places.into_iter().zip(context.map(Stage::Training, share, tasks).await?)
    {
        let trained = &mut trained[number];
        let opinions = if fold.is_some() { &mut trained.out_of_fold } else { &mut trained.last };
        for ((at, class), &output) in fitted.outputs.indexed_iter() {
            opinions[[rows[at], class, member]] = output;
        }
        trained.members.extend(fitted.member);
        trained.losses.extend(fitted.losses);
        trained.states.extend(fitted.states);
        if fold.is_none() && member == 0 {
            trained.notes = fitted.notes;
        }
    }
    Ok(trained)
}

/// Rough shares of the time that filling, the codes and the members take, for the progress bar.
fn progress_shares(panel: &Panel, settings: &RecipeSettings, studies: usize) -> [f32; 3] {
    let (rows, width) = (panel.values.nrows() as f32, panel.values.ncols() as f32);
    let graded = panel.histories.graded().count() as f32;
    let inputs = if settings.recipe == Recipe::Default { 2.0 * width } else { 0.0 }
        + settings.code_size as f32;
    let weights = inputs * settings.layers[0] as f32
        + settings.layers.iter().map(|&units| (units * 8) as f32).sum::<f32>();
    let fits =
        (2 * studies + 4) as f32 * if settings.recipe == Recipe::Default { 3.0 } else { 1.0 };
    let costs = [
        studies as f32
            * rows_with_gaps(&panel.values).len() as f32
            * rows.min(super::study::MOST_DONORS as f32)
            * width
            * 0.5,
        studies.max(2) as f32
            * rows
            * width
            * (settings.code_size * settings.encoder_epochs) as f32
            * 6.0,
        fits * graded * weights * settings.epochs as f32 * 3.0,
    ];
    costs.map(|cost| (1.0 - validation::PROGRESS_SHARE) * cost / costs.iter().sum::<f32>())
}
