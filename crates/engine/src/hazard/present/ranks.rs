//! Ranks the classifiers of a comparison across its samplers, or the samplers across its classifiers.
//! One test over all pairs would separate nothing.

use crate::hazard::{Metric, Trial};
use crate::settings::choice_label;
use crate::t;
use crate::words::{fixed, list};
use learn::metrics::Friedman;
use ndarray::Array2;

const LEVEL: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Ranks {
    /// Each method and its mean rank, best first.
    pub methods: Vec<(String, f64)>,
    pub blocks: usize,
    pub p_value: f64,
    pub critical_difference: f64,
}

/// A trial's names: its classifier, then its sampler.
pub(super) fn names_of(trial: &Trial) -> [String; 2] {
    [choice_label(trial.classifier), choice_label(Some(trial.sampler))]
}

pub(super) fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    names.fold(Vec::new(), |mut seen, name| {
        seen.extend((!seen.contains(&name)).then_some(name));
        seen
    })
}

impl Ranks {
    /// `None` unless two methods ran on two whole blocks. With one partner, the blocks are the folds.
    pub fn of(trials: &[Trial], metric: Metric, ranks_samplers: bool) -> Option<Self> {
        let done: Vec<_> = trials
            .iter()
            .filter_map(|trial| Some((names_of(trial), trial.outcome.as_ref().ok()?)))
            .collect();
        let (own, other) = (usize::from(ranks_samplers), usize::from(!ranks_samplers));
        let [methods, partners] =
            [own, other].map(|side| distinct(done.iter().map(|(names, _)| names[side].clone())));
        let scores_of = |method: &String| -> Vec<Option<f64>> {
            let with = |partner: &String| {
                Some(
                    done.iter()
                        .find(|(names, _)| names[own] == *method && names[other] == *partner)?
                        .1,
                )
            };
            match partners.as_slice() {
                [only] => {
                    with(only).map(|validation| validation.of_folds(metric)).unwrap_or_default()
                }
                _ => partners
                    .iter()
                    .map(|partner| Some(with(partner)?.figure(metric)?.value))
                    .collect(),
            }
        };
        let scores: Vec<Vec<Option<f64>>> = methods.iter().map(scores_of).collect();
        let whole: Vec<Vec<f64>> = (0..scores.first()?.len())
            .filter_map(|block| scores.iter().map(|method| *method.get(block)?).collect())
            .collect();
        let test = Friedman::test(
            Array2::from_shape_fn((whole.len(), methods.len()), |(block, method)| {
                metric.merit(whole[block][method])
            })
            .view(),
        )?;
        let mut methods: Vec<(String, f64)> = methods.into_iter().zip(test.mean_ranks).collect();
        methods.sort_by(|a, b| a.1.total_cmp(&b.1));
        Some(Self {
            methods,
            blocks: whole.len(),
            p_value: test.p_value,
            critical_difference: test.critical_difference,
        })
    }

    /// The test's result as sentences.
    pub fn in_words(&self) -> String {
        let p = if self.p_value < 0.001 {
            "< 0.001".to_owned()
        } else {
            format!("= {}", fixed(self.p_value, 3))
        };
        let (best, lead) = &self.methods[0];
        let behind: Vec<String> = self
            .methods
            .iter()
            .filter(|(_, rank)| rank - lead > self.critical_difference)
            .map(|(name, _)| name.clone())
            .collect();
        match behind.len() {
            _ if self.p_value >= LEVEL => t!("friedman-no-difference", p = p, blocks = self.blocks),
            0 => t!("friedman-no-pair", p = p, blocks = self.blocks, best = best),
            _ => t!(
                "friedman-difference",
                p = p,
                blocks = self.blocks,
                best = best,
                behind = list(behind.into_iter())
            ),
        }
    }
}
