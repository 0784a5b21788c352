//! Turns the members' outputs into calibrated probabilities and a grade.
//!
//! Two small models are fitted on out-of-fold outputs. The first weighs the members and sees no
//! earlier grade, so units that have none lose nothing. The second revises its answer for rows
//! whose unit has an earlier grade.

use super::model::Ratings;
use crate::capability::Recipe;
use crate::capability::input::Histories;
use learn::Class;
use learn::decide::DecisionRule;
use learn::linear::{ChoiceModel, Prior};
use ndarray::{Array1, Array2, Array3, ArrayView2, Axis, aview1, s};
use serde::{Deserialize, Serialize};

/// Below this many pairs of grades in a row, nothing shows when to depart from the last grade.
const LEAST_PAIRS: usize = 20;
/// Added to a member's output before its logarithm, so that no member has a veto.
const DOUBT: f32 = 0.003;

/// Each member's output for each row: indexed by row, grade and member.
pub type Opinions = Array3<f32>;

const fn prior(mean: f64, spread: f64, never_negative: bool) -> Prior {
    Prior { mean, spread, never_negative }
}

/// What is believed of grades before any pair is seen: they mostly stay, and move by single steps
/// in the direction that the indicators moved. In the order of [`follow_up_evidence`].
const FOLLOW_UP_PRIORS: [Prior; 8] = [
    prior(0.6, 0.3, true),
    prior(-0.3, 0.3, false),
    prior(1.2, 1.0, false),
    prior(0.8, 0.7, true),
    prior(0.0, 0.4, false),
    prior(0.5, 0.7, false),
    prior(0.8, 0.7, false),
    prior(0.0, 0.15, false),
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Blend {
    /// The share of the graded rows that has each grade.
    shares: Array1<f32>,
    fresh: ChoiceModel,
    /// Absent in the published recipe, whose grade is the network's own largest output.
    rule: Option<DecisionRule>,
    follow_up: Option<FollowUp>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct FollowUp {
    model: ChoiceModel,
    pairs: usize,
    /// Absent if there were too few pairs, and then the last grade stands unless it is outgrown.
    rule: Option<DecisionRule>,
}

/// Rows that follow a graded row of their unit, and what the indicators alone say of both.
struct Sequels {
    last_rows: Vec<usize>,
    last_grades: Vec<Class>,
    then: Array2<f32>,
    now: Array2<f32>,
}

impl Sequels {
    /// The last grade, unless the indicators bore it out then and all but rule it out now.
    fn last_unless_outgrown(&self, at: usize) -> Option<Class> {
        let cell = [at, usize::from(self.last_grades[at])];
        (self.then[cell] <= 0.5 || self.now[cell] >= 0.08).then_some(self.last_grades[at])
    }
}

impl Blend {
    /// Fits on `rows`, which are graded, come in whole units, and have out-of-fold `opinions`.
    pub fn fit(recipe: Recipe, opinions: &Opinions, histories: &Histories, rows: &[usize]) -> Self {
        let (_, classes, members) = opinions.dim();
        let counts: Array1<f32> =
            histories.grade_counts(classes).into_iter().map(|count| count as f32).collect();
        let shares = &counts / counts.sum();
        let grades_of = |rows: &[usize]| {
            rows.iter().filter_map(|&row| histories.grades[row]).collect::<Vec<Class>>()
        };

        let mut priors = vec![prior(0.9 / members as f64, 0.35, true); members];
        priors.push(prior(0.2, 0.5, false));
        priors.extend(vec![prior(0.0, 0.4, false); classes]);
        let fresh = ChoiceModel::fit(
            fresh_evidence(opinions, rows, &shares).view(),
            &grades_of(rows),
            &priors,
        );
        let mut blend = Self { shares, fresh, rule: None, follow_up: None };
        if recipe == Recipe::Published {
            return blend;
        }
        blend.rule = Some(DecisionRule::balanced(blend.fresh_probabilities(opinions, rows).view()));

        let pairs: Vec<usize> = rows
            .iter()
            .copied()
            .filter(|&row| histories.earlier_grades(row).next().is_some())
            .collect();
        let evidence = blend.follow_up_evidence(
            &blend.sequels(opinions, histories, &pairs),
            histories,
            &pairs,
        );
        let model = ChoiceModel::fit(evidence.view(), &grades_of(&pairs), &FOLLOW_UP_PRIORS);
        let rule = (pairs.len() >= LEAST_PAIRS)
            .then(|| DecisionRule::balanced(blend.possible(model.predict(evidence.view())).view()));
        blend.follow_up = Some(FollowUp { model, pairs: pairs.len(), rule });
        blend
    }

    pub fn follows_up(&self) -> bool {
        self.follow_up.is_some()
    }

    /// How many pairs there were, if they were too few to learn how grades move.
    pub fn repeats_last_grade(&self) -> Option<usize> {
        self.follow_up
            .as_ref()
            .filter(|follow_up| follow_up.rule.is_none())
            .map(|follow_up| follow_up.pairs)
    }

    /// Rates `rows` from their indicators alone.
    pub fn rate_fresh(&self, opinions: &Opinions, rows: &[usize]) -> Ratings {
        let probabilities = self.fresh_probabilities(opinions, rows);
        let grades = match &self.rule {
            Some(rule) => rule.decide(probabilities.view()),
            None => {
                let outputs = Array2::from_shape_fn(probabilities.dim(), |(at, class)| {
                    opinions[[rows[at], class, 0]]
                });
                DecisionRule::most_probable(self.shares.len()).decide(self.possible(outputs).view())
            }
        };
        Ratings { grades, probabilities }
    }

    /// Rates `rows` with their earlier grades. `opinions` must cover the last graded row of each.
    pub fn rate(&self, opinions: &Opinions, histories: &Histories, rows: &[usize]) -> Ratings {
        let mut ratings = self.rate_fresh(opinions, rows);
        let Some(follow_up) = &self.follow_up else { return ratings };
        let (places, rows): (Vec<usize>, Vec<usize>) = rows
            .iter()
            .enumerate()
            .filter(|&(_, &row)| histories.earlier_grades(row).next().is_some())
            .unzip();
        let sequels = self.sequels(opinions, histories, &rows);
        let probabilities = self.possible(
            follow_up.model.predict(self.follow_up_evidence(&sequels, histories, &rows).view()),
        );
        let grades = match &follow_up.rule {
            Some(rule) => rule.decide(probabilities.view()),
            None => (0..rows.len())
                .map(|at| sequels.last_unless_outgrown(at).unwrap_or(ratings.grades[places[at]]))
                .collect(),
        };
        ratings.overwrite(&places, &Ratings { grades, probabilities });
        ratings
    }

    fn sequels(&self, opinions: &Opinions, histories: &Histories, rows: &[usize]) -> Sequels {
        let (last_rows, last_grades): (Vec<usize>, Vec<Class>) =
            rows.iter().filter_map(|&row| histories.earlier_grades(row).next()).unzip();
        Sequels {
            then: self.fresh_probabilities(opinions, &last_rows),
            now: self.fresh_probabilities(opinions, rows),
            last_rows,
            last_grades,
        }
    }

    fn fresh_probabilities(&self, opinions: &Opinions, rows: &[usize]) -> Array2<f32> {
        self.possible(self.fresh.predict(fresh_evidence(opinions, rows, &self.shares).view()))
    }

    /// Gives no probability to a grade that no row has.
    fn possible(&self, probabilities: Array2<f32>) -> Array2<f32> {
        let kept = (probabilities + 1e-12) * self.shares.mapv(f32::ceil);
        &kept / &kept.sum_axis(Axis(1)).insert_axis(Axis(1))
    }

    fn follow_up_evidence(
        &self,
        sequels: &Sequels,
        histories: &Histories,
        rows: &[usize],
    ) -> Array3<f32> {
        let movement = expected_grades(sequels.now.view()) - expected_grades(sequels.then.view());
        let mut evidence = Array3::zeros((rows.len(), self.shares.len(), FOLLOW_UP_PRIORS.len()));
        for (at, &row) in rows.iter().enumerate() {
            let (last_row, last) = (sequels.last_rows[at], sequels.last_grades[at]);
            let wait = ((histories.periods[row] - histories.periods[last_row]) as f32).ln();
            let usual = usual_grade(histories, row);
            for (class, &share) in self.shares.iter().enumerate() {
                let step = class as f32 - f32::from(last);
                evidence.slice_mut(s![at, class, ..]).assign(&aview1(&[
                    (sequels.now[[at, class]] + 1e-4).ln(),
                    log_share(share),
                    f32::from(step == 0.0),
                    -step.abs(),
                    step.abs() * wait,
                    -(class as f32 - usual).abs(),
                    step * movement[at],
                    step,
                ]));
            }
        }
        evidence
    }
}

fn log_share(share: f32) -> f32 {
    (share + 1e-4).ln()
}

/// For each grade: each member's log output, the log of the grade's share, and which grade it is.
fn fresh_evidence(opinions: &Opinions, rows: &[usize], shares: &Array1<f32>) -> Array3<f32> {
    let (_, classes, members) = opinions.dim();
    let log_shares = shares.mapv(log_share);
    Array3::from_shape_fn((rows.len(), classes, members + 1 + classes), |(at, class, item)| {
        match item.checked_sub(members) {
            None => (opinions[[rows[at], class, item]] + DOUBT).ln(),
            Some(0) => log_shares[class],
            Some(other) => f32::from(other - 1 == class),
        }
    })
}

/// Counted from 0.
pub fn expected_grades(probabilities: ArrayView2<f32>) -> Array1<f32> {
    probabilities.dot(&Array1::range(0.0, probabilities.ncols() as f32, 1.0))
}

/// The mean of the unit's earlier grades, in which recent ones count for more.
fn usual_grade(histories: &Histories, row: usize) -> f32 {
    const FADE: f32 = 0.7;
    let weights = std::iter::successors(Some(1.0), |weight| Some(weight * FADE)).take(12);
    let (sum, total) = histories
        .earlier_grades(row)
        .zip(weights)
        .fold((0.0, 0.0), |(sum, total), ((_, grade), weight)| {
            (sum + f32::from(grade) * weight, total + weight)
        });
    sum / total
}
