//! The pieces of the papers' comparisons that run on the workers.

use crate::capability::results::low_limit;
use crate::job::{Shared, SharedId, Store, Task, Update};
use crate::{Result, t};
use learn::classify::Classifier;
use learn::decide::DecisionRule;
use learn::metrics::{Confusion, Ranking, mean};
use learn::neural::NetworkSettings;
use learn::warp::warped_distance;
use learn::{Class, Dataset, take_rows};
use ndarray::{Array2, s};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The latest periods of a history that the neighbour test compares.
const MOST_PERIODS: usize = 24;

/// In the order of [`figure_names`]. All are undefined for a network that diverged.
pub type Figures = [Option<f64>; 6];

pub fn figure_names() -> [String; 6] {
    [
        t!("figure-accuracy"),
        t!("figure-precision"),
        t!("figure-recall"),
        t!("figure-f1"),
        t!("figure-auc"),
        t!("figure-low"),
    ]
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Contender {
    Network(NetworkSettings),
    Other(Classifier),
}

#[derive(Serialize, Deserialize)]
pub struct RunContender {
    pub features: Shared<Array2<f32>>,
    pub contender: Contender,
    /// The rows to learn from and those to test on, each with its grade.
    pub sides: [Vec<(usize, Class)>; 2],
    pub classes: usize,
    pub seed: u64,
}

impl Task for RunContender {
    type Output = Figures;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.features.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Figures> {
        let (features, classes) = (store.get(self.features)?, self.classes);
        let [(training, labels), (test, truth)] = self.sides.map(|side| {
            let (rows, grades): (Vec<usize>, Vec<Class>) = side.into_iter().unzip();
            (take_rows(features.view(), &rows), grades)
        });
        let data = Dataset::new(training, labels, classes, false);
        let outputs = match self.contender {
            Contender::Network(settings) => {
                settings.fit(data.examples(), self.seed, &mut |_| ()).predict(test.view())
            }
            Contender::Other(classifier) => classifier.fit(&data, self.seed).predict(test.view()),
        };
        if outputs.iter().any(|output| !output.is_finite()) {
            return Ok(Figures::default());
        }
        let answers = DecisionRule::most_probable(classes).decide(outputs.view());
        let confusion = Confusion::count(&truth, &answers, classes, |_| 1.0);
        let auc = |class: usize| {
            let scored = outputs.column(class).into_iter().zip(&truth);
            Ranking::new(scored.map(|(&score, &grade)| (score.into(), usize::from(grade) == class)))
                .auc(|_| 1.0)
        };
        // A grade that occurs and is never given has a precision of 0.
        let precision = |class| confusion.precision(class).or(confusion.recall(class).map(|_| 0.0));
        Ok([
            confusion.accuracy(),
            mean((0..classes).map(precision)),
            mean((0..classes).map(|class| confusion.recall(class))),
            confusion.macro_f1(),
            mean((0..classes).map(auc)),
            confusion.recall_below(low_limit(classes)),
        ])
    }
}

#[derive(Serialize, Deserialize)]
pub struct TestNeighbors {
    pub features: Shared<Array2<f32>>,
    /// Each unit's rows, and the grade of the last of them.
    pub units: Vec<(Range<usize>, Class)>,
}

impl Task for TestNeighbors {
    type Output = [f64; 3];

    fn needs(&self) -> Vec<SharedId> {
        vec![self.features.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<[f64; 3]> {
        let (features, count) = (store.get(self.features)?, self.units.len());
        let history = |unit: usize| {
            let rows = &self.units[unit].0;
            features.slice(s![rows.start.max(rows.end.saturating_sub(MOST_PERIODS))..rows.end, ..])
        };
        let mut others = vec![Vec::new(); count];
        for (unit, other) in (0..count).flat_map(|unit| (0..unit).map(move |other| (unit, other))) {
            let pair = (
                warped_distance(history(unit), history(other)),
                self.units[unit].1 == self.units[other].1,
            );
            others[unit].push(pair);
            others[other].push(pair);
        }
        others.iter_mut().for_each(|others| others.sort_by(|a, b| a.0.total_cmp(&b.0)));
        Ok([1, 5, 10].map(|nearest: usize| {
            let alike = others.iter().flat_map(|others| others.iter().take(nearest));
            mean(alike.map(|&(_, is_alike)| Some(f64::from(is_alike)))).unwrap_or_default()
        }))
    }
}
