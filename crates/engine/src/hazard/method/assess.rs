//! Calibrates and measures a model from its votes on held-out rows.

use super::folds::Folds;
use super::model::Votes;
use crate::Result;
use crate::hazard::input::Training;
use crate::hazard::results::{Metric, Validation};
use crate::job::{Shared, SharedId, Store, Task, Update};
use learn::calibrate::{Calibration, alarm_threshold};
use learn::metrics::{Confusion, Ranking, bootstrap, brier, mean, resampling_rounds};
use learn::{Class, take_rows};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

/// How far the data may move a member's weight from an equal share. Few events move it little.
const LEEWAY: f64 = 0.06;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Depth {
    Calibrate,
    /// Also measures each fold.
    Measure,
    /// Also gives intervals.
    Report,
}

#[derive(Serialize, Deserialize)]
pub struct Assess {
    pub(super) training: Shared<Training>,
    pub(super) folds: Shared<Folds>,
    /// For each fold, on its held-out rows.
    pub(super) votes: Vec<Votes>,
    pub(super) calibrates: bool,
    pub(super) miss_cost: Option<f64>,
    pub(super) depth: Depth,
    pub(super) seed: u64,
}

/// How scores become probabilities and alarms.
#[derive(Serialize, Deserialize)]
pub struct Decision {
    pub calibration: Option<Calibration>,
    pub threshold: f64,
}

impl Decision {
    /// An uncalibrated score raises an alarm above a half.
    pub const RAW: Self = Self { calibration: None, threshold: 0.5 };
}

#[derive(Serialize, Deserialize)]
pub struct Assessment {
    /// From all folds, for the final model.
    pub decision: Decision,
    pub validation: Option<Validation>,
    /// Each row's mean held-out probability, or NaN if it was never held out.
    pub risks: Vec<f64>,
}

struct TestedFold {
    labels: Vec<Class>,
    probabilities: Vec<f64>,
    alarms: Vec<Class>,
    ranking: Ranking,
}

impl TestedFold {
    /// In the order of [`Metric::ALL`].
    #[inline(never)]
    fn measure(&self, weight: &dyn Fn(usize) -> f64) -> Vec<Option<f64>> {
        let confusion = Confusion::count(&self.labels, &self.alarms, 2, weight);
        let figures = Metric::ALL.iter().map(|metric| match metric {
            Metric::TopTenth => self.ranking.captured(0.1, weight),
            Metric::Auc => self.ranking.auc(weight),
            Metric::AveragePrecision => self.ranking.average_precision(weight),
            Metric::Recall => confusion.recall(1),
            // A model that raises no alarm where there were events has earned no precision.
            Metric::Precision => confusion.precision(1).or(confusion.recall(1)),
            Metric::F1 => confusion.f1(1),
            Metric::GMean => confusion.g_mean(),
            Metric::Kappa => confusion.kappa(),
            Metric::Brier => brier(&self.probabilities, &self.labels, weight),
        });
        figures.collect()
    }
}

impl Assess {
    /// Calibrates and sets the threshold on the held-out rows that `is_allowed`.
    fn decide(
        &self,
        log_odds: &Array2<f32>,
        rows: &[usize],
        labels: &[Class],
        is_allowed: impl Fn(usize) -> bool,
    ) -> Decision {
        if !self.calibrates {
            return Decision::RAW;
        }
        let (entries, labels): (Vec<usize>, Vec<Class>) = rows
            .iter()
            .enumerate()
            .filter(|(_, row)| is_allowed(**row))
            .map(|(entry, &row)| (entry, labels[row]))
            .unzip();
        let log_odds = take_rows(log_odds.view(), &entries);
        let calibration = Calibration::fit(log_odds.view(), &labels, LEEWAY);
        Decision {
            threshold: alarm_threshold(
                &calibration.apply(log_odds.view()),
                &labels,
                self.miss_cost,
            ),
            calibration: Some(calibration),
        }
    }

    fn validate(&self, folds: &Folds, tested: &[TestedFold]) -> Validation {
        let by_fold: Vec<Vec<Option<f64>>> =
            tested.iter().map(|fold| fold.measure(&|_| 1.0)).collect();
        let rounds =
            if self.depth == Depth::Report { resampling_rounds(folds.blocks.len()) } else { 0 };
        let mut figures = bootstrap(&folds.blocks, rounds, self.seed, |weights| {
            let measured: Vec<_> = tested
                .iter()
                .zip(&folds.held_out)
                .map(|(fold, rows)| fold.measure(&|at| weights[rows[at]]))
                .collect();
            (0..Metric::ALL.len())
                .map(|metric| mean(measured.iter().map(|figures| figures[metric])))
                .collect()
        });
        let events: f64 =
            tested.iter().flat_map(|fold| &fold.labels).map(|&label| f64::from(label)).sum();
        for metric in [Metric::TopTenth, Metric::Recall] {
            figures[metric as usize] = figures[metric as usize].map(|share| share.of_share(events));
        }
        let blocks = folds.blocks.iter().collect::<std::collections::BTreeSet<_>>().len();
        Validation { scheme: folds.scheme, blocks, figures, by_fold }
    }
}

impl Task for Assess {
    type Output = Assessment;

    fn needs(&self) -> Vec<SharedId> {
        vec![self.training.id, self.folds.id]
    }

    fn run(self, store: &Store, _: &dyn Fn(Update)) -> Result<Assessment> {
        let (training, folds) = (store.get(self.training)?, store.get(self.folds)?);
        let (labels, rows) = (&training.labels, folds.held_out.concat());
        let pooled = self.votes.iter().flat_map(Votes::log_odds).collect();
        let log_odds = Array2::from_shape_vec((rows.len(), self.votes[0].0.len()), pooled)
            .map_err(crate::Problem::internal)?;
        let decision = self.decide(&log_odds, &rows, labels, |_| true);
        if self.depth == Depth::Calibrate {
            return Ok(Assessment { decision, validation: None, risks: Vec::new() });
        }
        let mut sums = vec![(0.0, 0.0); labels.len()];
        let tested = self.votes.iter().zip(&folds.held_out).map(|(votes, held_out)| {
            // A fold's own rows have no part in its blend, its calibration or its threshold.
            let Decision { calibration, threshold } =
                self.decide(&log_odds, &rows, labels, |row| held_out.binary_search(&row).is_err());
            let probabilities = votes.probabilities(calibration.as_ref());
            held_out.iter().zip(&probabilities).for_each(|(&row, probability)| {
                sums[row] = (sums[row].0 + probability, sums[row].1 + 1.0)
            });
            let labels: Vec<Class> = held_out.iter().map(|&row| labels[row]).collect();
            let alarms = probabilities
                .iter()
                .map(|&probability| Class::from(probability > threshold))
                .collect();
            TestedFold {
                ranking: Ranking::of_events(&probabilities, &labels),
                labels,
                probabilities,
                alarms,
            }
        });
        let validation = Some(self.validate(&folds, &tested.collect::<Vec<_>>()));
        Ok(Assessment {
            decision,
            validation,
            risks: sums.into_iter().map(|(sum, count)| sum / count).collect(),
        })
    }
}
