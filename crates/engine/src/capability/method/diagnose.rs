//! What the user should be told about a fit.

use super::blend::Blend;
use super::model::Ratings;
use super::study::{FOLDS, MOST_DONORS, Study};
use crate::Notice;
use crate::capability::RecipeSettings;
use crate::capability::input::{Histories, Panel};
use crate::capability::results::Technical;
use learn::preprocess::principal_components;
use learn::random::sample_sorted;
use ndarray::Array2;

/// More dots than this hide each other.
const MOST_DOTS: usize = 1500;
/// An autoencoder whose error is above this share of the mean's has learnt next to nothing.
const LEARNT_NOTHING: f32 = 0.95;

/// A sample of rows, each with its place on the codes' first two principal components.
pub fn code_space(codes: &Array2<f32>, histories: &Histories) -> Vec<(u32, f32, f32)> {
    let rows = sample_sorted(histories.len(), MOST_DOTS, 0);
    let places = principal_components(learn::take_rows(codes.view(), &rows).view(), 2);
    rows.iter()
        .zip(places.outer_iter())
        .map(|(&row, place)| (row as u32, place[0], place[1]))
        .collect()
}

pub fn notes(
    panel: &Panel,
    settings: &RecipeSettings,
    study: &Study,
    codes: &Array2<f32>,
    technical: &Technical,
    blend: &Blend,
    ratings: &Ratings,
) -> Vec<Notice> {
    let histories = &panel.histories;
    let counts = histories.grade_counts(panel.grades.len());
    let unused: Vec<String> = panel
        .grades
        .iter()
        .zip(counts)
        .filter(|(_, count)| *count == 0)
        .map(|(grade, _)| grade.clone())
        .collect();
    let dead = codes
        .columns()
        .into_iter()
        .filter(|unit| unit.iter().all(|value| (value - unit[0]).abs() < 1e-6))
        .count();
    let learnt_nothing = technical
        .autoencoder_losses
        .last()
        .is_some_and(|&loss| loss > LEARNT_NOTHING * technical.mean_baseline);
    let has_follow_ups =
        || (0..histories.len()).any(|row| histories.earlier_grades(row).next().is_some());
    let one_answer =
        ratings.grades.first().filter(|first| ratings.grades.iter().all(|grade| grade == *first));
    let notes = [
        (!unused.is_empty()).then_some(Notice::UnusedGrades { grades: unused }),
        (study.folds.len() < FOLDS).then_some(Notice::FewerFolds { folds: study.folds.len() }),
        (dead > 0).then_some(Notice::DeadCodeUnits { dead, size: codes.ncols() }),
        learnt_nothing.then_some(Notice::CodeLearnedNothing),
        one_answer.map(|&grade| Notice::OneAnswerForAll {
            grade: panel.grades[usize::from(grade)].clone(),
        }),
        blend
            .repeats_last_grade()
            .filter(|_| has_follow_ups())
            .map(|pairs| Notice::RepeatsLastGrade { pairs }),
    ];
    study
        .columns
        .notes(&panel.indicators, &panel.values, settings.neighbors, MOST_DONORS)
        .into_iter()
        .chain(notes.into_iter().flatten())
        .collect()
}
