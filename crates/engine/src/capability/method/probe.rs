//! Asks the fitted model about histories that did not happen: for SHAP, and for "what if".

use super::blend::expected_grades;
use super::model::{Model, Ratings};
use crate::capability::input::{Histories, Panel};
use crate::features::Feature;
use learn::explain::{Explanation, shapley};
use learn::random::part_seed;
use ndarray::{Array1, Array2, Array3, ArrayView2, Axis, s};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// For each background history. It covers every coalition of six players.
const COALITIONS: usize = 64;

/// One unit's history, up to the row that is asked about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    /// By period and by indicator of the model, with NaN for a gap.
    pub values: Array2<f32>,
    histories: Histories,
}

impl Case {
    /// `values` are the panel's, in the model's columns.
    pub fn of(panel: &Panel, values: &Array2<f32>, unit: usize) -> Self {
        let rows = panel.histories.rows_of(unit);
        Self {
            values: values.slice(s![rows.clone(), ..]).to_owned(),
            histories: Histories {
                spans: std::iter::once(0..rows.len() as u32).collect(),
                periods: panel.histories.periods[rows.clone()].to_vec(),
                grades: panel.histories.grades[rows].to_vec(),
            },
        }
    }

    fn len(&self) -> usize {
        self.histories.len()
    }

    pub fn last_grade(&self) -> Option<(usize, learn::Class)> {
        self.histories.earlier_grades(self.len() - 1).next()
    }
}

impl Model {
    /// The indicators, and then the last grade if the recipe uses it.
    pub fn players(&self) -> usize {
        self.indicators.len() + usize::from(self.blend.follows_up())
    }

    /// Rates the last row of each version of the case's history. `steps` holds the versions one
    /// after another, scaled. A version that does not remember is rated without earlier grades.
    fn rate_versions(&self, case: &Case, steps: Array2<f32>, remembers: &[bool]) -> Ratings {
        let mut histories = Histories::default();
        let (mut needed, mut lasts) = (Vec::new(), Vec::new());
        for (version, &remembers) in remembers.iter().enumerate() {
            let start = version * case.len();
            histories.spans.push(start as u32..(start + case.len()) as u32);
            histories.periods.extend(&case.histories.periods);
            histories
                .grades
                .extend(case.histories.grades.iter().map(|grade| grade.filter(|_| remembers)));
            needed.extend(case.last_grade().filter(|_| remembers).map(|(row, _)| start + row));
            lasts.push(start + case.len() - 1);
        }
        needed.extend(&lasts);
        let features = self.coder.features_of_steps(steps, &histories.spans);
        self.blend.rate(&self.opinions(features.view(), &needed), &histories, &lasts)
    }

    /// Rates the case with each row of `latest` in place of its latest values.
    pub fn rate_instead(&self, case: &Case, latest: ArrayView2<f32>) -> Ratings {
        let (own, others) = (self.coder.steps(case.values.view()), self.coder.steps(latest));
        let mut versions = Array3::zeros((latest.nrows(), case.len(), own.ncols()));
        versions.assign(&own);
        versions.index_axis_mut(Axis(1), case.len() - 1).assign(&others);
        self.rate_versions(case, flatten(versions), &vec![true; latest.nrows()])
    }

    /// Each indicator's columns among the scaled ones.
    fn widths(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let columns = |indicator: &Feature| {
            end += indicator.kind().width();
            end - indicator.kind().width()..end
        };
        self.indicators.iter().map(columns).collect()
    }

    /// The mean of the games against each background history. `worth` values versions of the case.
    fn play(
        &self,
        case: &Case,
        players: usize,
        worth: impl Fn(Array2<f32>, &[Vec<bool>]) -> Array1<f32>,
    ) -> Explanation {
        let (own, widths) = (self.coder.steps(case.values.view()), self.widths());
        let games = self.background.iter().enumerate().map(|(number, other)| {
            // Aligned at the latest period. A shorter history repeats its earliest row.
            let rows: Vec<usize> = (0..case.len())
                .map(|row| (row + other.nrows()).saturating_sub(case.len()))
                .collect();
            let other = self.coder.steps(learn::take_rows(other.view(), &rows).view());
            shapley(players, COALITIONS, part_seed(0, number), |coalitions| {
                let versions = mix(&own, &other, &widths, coalitions);
                worth(versions, coalitions).iter().map(|&value| value.into()).collect()
            })
        });
        Explanation::mean(&games.collect::<Vec<_>>())
    }

    /// Explains the expected grade, counted from 0, of a case that has no gaps.
    pub fn explain(&self, case: &Case) -> Explanation {
        let grade_player = self.indicators.len();
        let has_grade = self.blend.follows_up() && case.last_grade().is_some();
        let mut explanation =
            self.play(case, grade_player + usize::from(has_grade), |steps, coalitions| {
                let remembers: Vec<bool> =
                    coalitions.iter().map(|players| has_grade && players[grade_player]).collect();
                expected_grades(self.rate_versions(case, steps, &remembers).probabilities.view())
            });
        explanation.contributions.resize(self.players(), 0.0);
        explanation
    }

    /// Explains each dimension of the code of a case that has no gaps.
    pub fn explain_code(&self, case: &Case) -> Vec<Explanation> {
        let length = case.len() as u32;
        let explain = |dimension: usize| {
            self.play(case, self.indicators.len(), |steps, coalitions| {
                let spans: Vec<_> =
                    (0..coalitions.len() as u32).map(|at| at * length..(at + 1) * length).collect();
                let codes = self.coder.codes(steps.view(), &spans);
                spans.iter().map(|span| codes[[span.end as usize - 1, dimension]]).collect()
            })
        };
        (0..self.memory().nrows()).map(explain).collect()
    }

    /// `W_hh`: how much of each code dimension (columns) carries into each one a period later (rows).
    pub fn memory(&self) -> Array2<f32> {
        self.coder.memory()
    }
}

fn flatten(versions: Array3<f32>) -> Array2<f32> {
    let (count, length, width) = versions.dim();
    versions.into_shape_with_order((count * length, width)).unwrap_or_default()
}

/// For each coalition, `own` in the columns of its players and `other` in the rest.
#[inline(never)]
fn mix(
    own: &Array2<f32>,
    other: &Array2<f32>,
    widths: &[Range<usize>],
    coalitions: &[Vec<bool>],
) -> Array2<f32> {
    let (own_values, other_values): (Vec<f32>, Vec<f32>) =
        own.iter().copied().zip(other.iter().copied()).unzip();
    let mut values = Vec::with_capacity(coalitions.len() * own.len());
    for players in coalitions {
        let is_own: Vec<bool> = widths
            .iter()
            .zip(players)
            .flat_map(|(columns, &plays)| columns.clone().map(move |_| plays))
            .collect();
        for (own, other) in own_values.chunks(own.ncols()).zip(other_values.chunks(own.ncols())) {
            let cells = own.iter().zip(other).zip(&is_own);
            values.extend(cells.map(|((&own, &other), &is_own)| if is_own { own } else { other }));
        }
    }
    Array2::from_shape_vec((coalitions.len() * own.nrows(), own.ncols()), values)
        .unwrap_or_default()
}
