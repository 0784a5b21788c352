//! The smallest realistic improvements that would lift a unit, under the model or the index.

use crate::capability::index::{IndexResults, grade_of_score};
use crate::capability::input::{DEFAULT_GRADES, Direction, IndexSetup};
use crate::features::seen_range;
use crate::t;
use crate::words::fixed;
use learn::preprocess::{Scaler, Scaling};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2};
use serde::{Deserialize, Serialize};

/// A unit is asked for nothing that none of this many units like it has reached.
const PEERS: usize = 30;
/// How many of the peers' values are tried for an indicator.
const RUNGS: usize = 4;
const MOST_CHANGES: usize = 8;
const MOST_WAYS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slider {
    pub column: usize,
    pub name: String,
    pub now: f32,
    /// What the units span at their latest period.
    pub range: (f32, f32),
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub column: usize,
    pub name: String,
    pub from: f32,
    pub to: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextSteps {
    /// What the ways would reach. There is nothing above the top.
    pub goal: Option<String>,
    /// Each is enough alone. The smallest comes first.
    pub ways: Vec<Vec<Change>>,
    pub has_changeable: bool,
    pub sliders: Vec<Slider>,
}

/// Each row's merit, and whether it reaches the goal.
pub(super) type Judge<'a> = &'a dyn Fn(ArrayView2<f32>) -> Vec<(f64, bool)>;

/// An indicator that can be improved, and the better values that peers have, each with its cost:
/// the share of all units that it would pass.
struct Lever {
    column: usize,
    rungs: Vec<(f32, f32)>,
}

pub(super) struct Field<'a> {
    /// Each column's name and title. A category has none.
    pub names: Vec<Option<(&'a str, String)>>,
    /// Every unit's latest values, with NaN for a gap.
    pub latest: Array2<f32>,
    pub unit: usize,
    pub setup: &'a IndexSetup,
}

impl Field<'_> {
    fn levers(&self) -> Vec<Lever> {
        let ranks = Scaler::fit(self.latest.view(), Scaling::Rank).apply(self.latest.clone());
        let own = ranks.row(self.unit);
        let distance = |other: ArrayView1<f32>| {
            let gaps = own.iter().zip(other).map(|(own, other)| (own - other).powi(2));
            // What is unknown is as far off as two units are on average.
            gaps.map(|gap| if gap.is_nan() { 1.0 / 6.0 } else { gap }).sum::<f32>()
        };
        let mut peers: Vec<(f32, usize)> = ranks.outer_iter().map(distance).zip(0..).collect();
        peers.sort_by(|a, b| a.0.total_cmp(&b.0));
        peers.truncate(PEERS + 1);
        let lever = |column: usize| {
            let marks = self.setup.of(self.names[column].as_ref()?.0);
            let sign = if marks.direction.filter(|_| marks.is_changeable)? == Direction::Higher {
                1.0
            } else {
                -1.0
            };
            let rung = |&(_, peer): &(f32, usize)| {
                (self.latest[[peer, column]], sign * (ranks[[peer, column]] - own[column]))
            };
            let mut better: Vec<(f32, f32)> =
                peers.iter().map(rung).filter(|(_, cost)| *cost > 0.0).collect();
            better.sort_by(|a, b| a.1.total_cmp(&b.1));
            let places = (1..=RUNGS).map(|rung| (rung * better.len()).div_ceil(RUNGS));
            let mut rungs: Vec<_> =
                places.filter_map(|place| better.get(place.checked_sub(1)?).copied()).collect();
            rungs.dedup();
            (!rungs.is_empty()).then_some(Lever { column, rungs })
        };
        (0..self.names.len()).filter_map(lever).collect()
    }

    /// `now` is the unit's row as the judge takes it.
    pub fn next_steps(
        &self,
        now: ArrayView1<f32>,
        goal: Option<String>,
        judge: Judge,
    ) -> NextSteps {
        let mut levers = if goal.is_some() { self.levers() } else { Vec::new() };
        let mut ways: Vec<(f32, Vec<Change>)> = Vec::new();
        while ways.len() < MOST_WAYS
            && let Some(heights) = (Climb { now, levers: &levers, judge }).lowest()
        {
            let moved = levers.iter().zip(heights).filter(|(_, height)| *height > 0);
            let mut moves: Vec<_> =
                moved.map(|(lever, height)| (lever.column, lever.rungs[height - 1])).collect();
            moves.sort_by(|a, b| b.1.1.total_cmp(&a.1.1));
            let change = |&(column, (to, _)): &(usize, (f32, f32))| {
                Some(Change { column, name: self.names[column].clone()?.1, from: now[column], to })
            };
            ways.push((
                moves.iter().map(|(_, (_, cost))| cost).sum(),
                moves.iter().filter_map(change).collect(),
            ));
            // The next way does without this one's largest change.
            levers.retain(|lever| moves.first().is_some_and(|largest| largest.0 != lever.column));
        }
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let slider = |column: usize| {
            let (values, name) = (self.latest.column(column), self.names[column].clone()?.1);
            let (low, high) = seen_range(values);
            let (now, is_whole) =
                (now[column], values.iter().all(|value| value.is_nan() || value.fract() == 0.0));
            (low < high && !now.is_nan()).then_some(Slider {
                column,
                name,
                now,
                range: (low.min(now), high.max(now)),
                is_whole,
            })
        };
        let mut marks = self.names.iter().flatten().map(|(name, _)| self.setup.of(name));
        NextSteps {
            goal,
            ways: ways.into_iter().map(|(_, changes)| changes).collect(),
            has_changeable: marks.any(|marks| marks.is_changeable && marks.direction.is_some()),
            sliders: (0..self.names.len()).filter_map(slider).collect(),
        }
    }
}

/// A search over heights: for each lever, how many rungs it has gone up.
struct Climb<'a, 'b> {
    now: ArrayView1<'b, f32>,
    levers: &'a [Lever],
    judge: Judge<'a>,
}

impl Climb<'_, '_> {
    fn cost(&self, heights: &[usize]) -> f32 {
        let moved = self.levers.iter().zip(heights).filter(|(_, height)| **height > 0);
        moved.map(|(lever, height)| lever.rungs[height - 1].1).sum()
    }

    fn judged(&self, options: Vec<Vec<usize>>) -> Vec<(Vec<usize>, (f64, bool))> {
        if options.is_empty() {
            return Vec::new();
        }
        let mut rows = Array2::zeros((options.len(), self.now.len()));
        for (mut row, heights) in rows.outer_iter_mut().zip(&options) {
            row.assign(&self.now);
            for (lever, height) in
                self.levers.iter().zip(heights).filter(|(_, height)| **height > 0)
            {
                row[lever.column] = lever.rungs[height - 1].0;
            }
        }
        options.into_iter().zip((self.judge)(rows.view())).collect()
    }

    /// Every way to put one lever at another height.
    fn moves(&self, heights: &[usize], allows: fn(&usize, &usize) -> bool) -> Vec<Vec<usize>> {
        let pairs = self
            .levers
            .iter()
            .enumerate()
            .flat_map(|(at, lever)| (0..=lever.rungs.len()).map(move |height| (at, height)));
        let moved =
            pairs.filter(|(at, height)| allows(height, &heights[*at])).map(|(at, height)| {
                let mut moved = heights.to_vec();
                moved[at] = height;
                moved
            });
        moved
            .filter(|moved| moved.iter().filter(|&&height| height > 0).count() <= MOST_CHANGES)
            .collect()
    }

    /// Takes the most merit for its cost until the goal is reached, and then gives back what it can.
    fn lowest(&self) -> Option<Vec<usize>> {
        let (mut heights, (mut merit, mut is_enough)) =
            self.judged(vec![vec![0; self.levers.len()]]).pop()?;
        if is_enough {
            return None;
        }
        while !is_enough {
            let (spent, before) = (self.cost(&heights), merit);
            let worth = |(moved, (merit, _)): &(Vec<usize>, (f64, bool))| {
                (merit - before) / f64::from(self.cost(moved) - spent + 0.05)
            };
            let options = self.judged(self.moves(&heights, usize::gt)).into_iter();
            (heights, (merit, is_enough)) = options
                .filter(|option| worth(option) > 0.0)
                .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        }
        loop {
            let lower = self
                .judged(self.moves(&heights, usize::lt))
                .into_iter()
                .filter(|(_, (_, is_enough))| *is_enough);
            match lower.map(|(moved, _)| moved).min_by(|a, b| self.cost(a).total_cmp(&self.cost(b)))
            {
                Some(moved) => heights = moved,
                None => return Some(heights),
            }
        }
    }
}

impl IndexResults {
    /// The next grade. With no goalposts, the score of the unit that is a tenth of all further up.
    fn goal(&self, score: f64) -> Option<(f64, String)> {
        if self.has_goalposts {
            let next = grade_of_score(score) + 1;
            return Some((2.0 * next as f64, t!("goal-grade", grade = *DEFAULT_GRADES.get(next)?)));
        }
        let units = self.worst_first();
        let better = &units[units.partition_point(|&(_, other)| other <= score)..];
        let (_, goal) = *better.get(units.len().div_ceil(10) - 1).or(better.last())?;
        Some((goal, t!("goal-score", score = fixed(goal, 1))))
    }

    /// `setup` says which indicators are changeable.
    pub fn next_steps(&self, unit: usize, setup: &IndexSetup) -> NextSteps {
        let row = self.latest_row(unit);
        let (least, goal) = self.scores[row].and_then(|score| self.goal(score)).unzip();
        let names = self
            .index
            .indicators
            .iter()
            .map(|scaled| Some((&scaled.name[..], scaled.title())))
            .collect();
        let latest = learn::take_rows(self.values.view(), &self.histories.latest_rows());
        let judge = |rows: ArrayView2<f32>| {
            let scores = rows.outer_iter().map(|row| self.index.score(row));
            scores.map(|score| (score.unwrap_or_default(), score >= least)).collect()
        };
        Field { names, latest, unit, setup }.next_steps(self.values.row(row), goal, &judge)
    }

    /// The unit's score with some values changed, and its rank in its period.
    pub fn what_if(&self, unit: usize, changes: &[(usize, f32)]) -> Option<(f64, usize)> {
        let row = self.latest_row(unit);
        let score = self.index.score(changed(self.values.row(row), changes).view())?;
        let periods = &self.histories.periods;
        let is_ahead = |&other: &usize| {
            other != row && periods[other] == periods[row] && self.scores[other] > Some(score)
        };
        Some((score, 1 + (0..periods.len()).filter(is_ahead).count()))
    }
}

pub(super) fn changed(row: ArrayView1<f32>, changes: &[(usize, f32)]) -> Array1<f32> {
    let mut row = row.to_owned();
    changes.iter().for_each(|&(column, value)| row[column] = value);
    row
}
