//! Scores the model and the simple rules on rows whose grades were held back.

use super::model::Ratings;
use super::study::Study;
use crate::Result;
use crate::capability::input::Panel;
use crate::capability::results::{Rater, Scores, Validation, low_limit};
use crate::job::{Context, SharedId, Stage, Store, Task, Update};
use learn::metrics::{Confusion, Estimate, Ranking, bootstrap, mean, resampling_rounds};
use learn::{Class, class_counts};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

pub const PROGRESS_SHARE: f32 = 0.04;
const ROC_POINTS: usize = 150;

/// Rows of the panel, and what each rater said of them without knowing their grades.
pub struct HeldOut {
    pub rows: Vec<usize>,
    pub ratings: Ratings,
    most_common: Class,
    /// Only where a year is held back, since a held-back unit has no grade at all.
    last_grades: Option<Vec<Option<Class>>>,
}

impl HeldOut {
    pub fn fold(study: &Study, rows: &[usize], ratings: Ratings) -> Self {
        let others = study.histories.graded().filter(|(row, _)| rows.binary_search(row).is_err());
        Self {
            rows: rows.to_vec(),
            most_common: most_common(others, &ratings),
            ratings,
            last_grades: None,
        }
    }

    pub fn year(study: &Study, ratings: Ratings) -> Self {
        Self {
            rows: study.targets.iter().map(|&row| study.panel_rows[row]).collect(),
            most_common: most_common(study.histories.graded(), &ratings),
            last_grades: Some(
                study
                    .targets
                    .iter()
                    .map(|&row| Some(study.histories.earlier_grades(row).next()?.1))
                    .collect(),
            ),
            ratings,
        }
    }

    /// A simple rule's answers. "Same as last time" falls back on the most common grade.
    fn by_rule(&self, rule: Rater) -> impl Iterator<Item = Class> {
        let last =
            move |at: usize| self.last_grades.as_ref().filter(|_| rule == Rater::SameAsLast)?[at];
        (0..self.rows.len()).map(move |at| last(at).unwrap_or(self.most_common))
    }
}

fn most_common(graded: impl Iterator<Item = (usize, Class)>, ratings: &Ratings) -> Class {
    let counts = class_counts(graded.map(|(_, grade)| grade), ratings.probabilities.ncols());
    (0..counts.len()).max_by_key(|&class| counts[class]).unwrap_or(0) as Class
}

/// Pools and scores each scheme's held-out parts. A scheme with no parts has no validation.
pub async fn score(
    context: &Context<'_>,
    panel: &Panel,
    schemes: [Vec<HeldOut>; 2],
    seed: u64,
) -> Result<[Option<Validation>; 2]> {
    let tasks = schemes.iter().map(|parts| tasks_of(panel, parts, seed)).collect();
    let mut scored = context.map_groups(Stage::Checking, PROGRESS_SHARE, tasks).await?.into_iter();
    Ok(schemes.map(|parts| {
        let scores = scored.next().filter(|scores| !scores.is_empty())?;
        let rows: Vec<usize> = parts.iter().flat_map(|part| part.rows.iter().copied()).collect();
        let mut units: Vec<usize> = rows.iter().map(|&row| panel.histories.unit_of(row)).collect();
        units.sort_unstable();
        units.dedup();
        let years = parts.iter().filter(|part| part.last_grades.is_some());
        let rounds = years
            .map(|part| panel.periods[panel.histories.periods[part.rows[0]] as usize].round.clone())
            .collect();
        Some(Validation { rows: rows.len(), units: units.len(), rounds, scores })
    }))
}

/// The model's task, then each rule's. The last rule is the one that the model must beat.
fn tasks_of(panel: &Panel, parts: &[HeldOut], seed: u64) -> Vec<ScoreRater> {
    let Some(first) = parts.first() else { return Vec::new() };
    let classes = panel.grades.len();
    let rows = || parts.iter().flat_map(|part| part.rows.iter().copied());
    let by_rule = |rule| parts.iter().flat_map(|part| part.by_rule(rule)).collect::<Vec<Class>>();
    let rules: &[Rater] = if first.last_grades.is_some() {
        &[Rater::MostCommon, Rater::SameAsLast]
    } else {
        &[Rater::MostCommon]
    };
    let task = |rater, ratings| ScoreRater {
        rater,
        ratings,
        truth: rows().filter_map(|row| panel.histories.grades[row]).collect(),
        units: rows().map(|row| panel.histories.unit_of(row) as u32).collect(),
        rival: by_rule(rules[rules.len() - 1]),
        seed,
    };
    let model =
        Ratings::join(&parts.iter().map(|part| part.ratings.clone()).collect::<Vec<_>>(), classes);
    let certain = |grades: Vec<Class>| Ratings {
        probabilities: Array2::from_shape_fn((grades.len(), classes), |(at, class)| {
            f32::from(usize::from(grades[at]) == class)
        }),
        grades,
    };
    [task(Rater::Model, model)]
        .into_iter()
        .chain(rules.iter().map(|&rule| task(rule, certain(by_rule(rule)))))
        .collect()
}

#[derive(Serialize, Deserialize)]
pub struct ScoreRater {
    rater: Rater,
    ratings: Ratings,
    truth: Vec<Class>,
    units: Vec<u32>,
    rival: Vec<Class>,
    seed: u64,
}

impl Task for ScoreRater {
    type Output = Scores;

    fn needs(&self) -> Vec<SharedId> {
        Vec::new()
    }

    fn run(self, _: &Store, _: &dyn Fn(Update)) -> Result<Scores> {
        let classes = self.ratings.probabilities.ncols();
        let ranking = |class: usize| {
            Ranking::new(
                self.ratings
                    .probabilities
                    .column(class)
                    .into_iter()
                    .zip(&self.truth)
                    .map(|(&score, &truth)| (score.into(), usize::from(truth) == class)),
            )
        };
        let rankings: Vec<Ranking> = (0..classes).map(ranking).collect();
        let rounds = resampling_rounds(self.truth.len());
        let estimates: Vec<Option<Estimate>> =
            bootstrap(&self.units, rounds, self.seed, |weights| {
                let [own, rival] = [&self.ratings.grades, &self.rival].map(|grades| {
                    Confusion::count(&self.truth, grades, classes, |row| weights[row])
                });
                let auc = mean(rankings.iter().map(|ranking| ranking.auc(|row| weights[row])));
                let lead = own.kappa().zip(rival.kappa()).map(|(own, rival)| own - rival);
                vec![
                    own.accuracy(),
                    own.macro_f1(),
                    auc,
                    own.kappa(),
                    own.recall_below(low_limit(classes)),
                    own.precision_below(low_limit(classes)),
                    lead,
                ]
            });
        let low_count = |grades: &[Class]| {
            grades.iter().filter(|&&grade| usize::from(grade) < low_limit(classes)).count()
        };
        // The most common grade finds none or all of the low ones by its nature, and not by luck.
        let share = |at: usize, count: usize| {
            estimates[at].map(|share| {
                if self.rater == Rater::MostCommon { share } else { share.of_share(count as f64) }
            })
        };
        Ok(Scores {
            rater: self.rater,
            accuracy: share(0, self.truth.len()),
            macro_f1: estimates[1],
            auc: estimates[2],
            kappa: estimates[3],
            low_recall: share(4, low_count(&self.truth)),
            low_precision: share(5, low_count(&self.ratings.grades)),
            kappa_lead: estimates[6],
            confusion: Confusion::count(&self.truth, &self.ratings.grades, classes, |_| 1.0),
            roc_curves: rankings
                .iter()
                .map(|ranking| (ranking.auc(|_| 1.0), ranking.roc_curve(ROC_POINTS)))
                .collect(),
        })
    }
}
