//! What a user adds to a hazard model: a threshold, another file's scores and a comparison.

use super::{Fit, State};
use crate::runner::Runner;
use crate::storage::{Saver, Snapshot};
use engine::hazard::{Comparison, HazardSettings, Scored, Setup};
use engine::table::File;
use engine::{Result, stored};
use leptos::prelude::*;
use std::sync::Arc;

const THRESHOLD: &str = "hazard/threshold";
pub const SCORED: &str = "hazard/scored";
const COMPARISON: &str = "hazard/comparison";

type ScoredFile = Option<Arc<(File, Scored)>>;

#[derive(Default)]
pub struct SavedExtras(Option<f64>, ScoredFile, Comparison);

impl SavedExtras {
    pub fn decode(snapshot: &Snapshot) -> Result<Self> {
        Ok(Self(
            snapshot.decode(THRESHOLD)?.flatten(),
            snapshot.decode(SCORED)?.flatten(),
            snapshot.decode(COMPARISON)?.unwrap_or_default(),
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Extras {
    /// The user's own, in place of the tuned one.
    pub threshold: RwSignal<Option<f64>>,
    pub scored: RwSignal<ScoredFile>,
    pub comparison: RwSignal<Comparison>,
    pub scorer: Runner,
    pub comparer: Runner,
    pub resampler: Runner,
    saver: Saver,
}

impl Extras {
    pub fn new(
        state: State,
        saver: Saver,
        SavedExtras(threshold, scored, comparison): SavedExtras,
    ) -> Self {
        let (threshold, scored, comparison) =
            (RwSignal::new(threshold), RwSignal::new(scored), RwSignal::new(comparison));
        let extras = Self {
            threshold,
            scored,
            comparison,
            scorer: Runner::default(),
            comparer: Runner::default(),
            resampler: Runner::default(),
            saver,
        };
        state.on_new_outcome(move |old, new| extras.retire(old, new));
        extras
    }

    /// A threshold and scores belong to one model. A comparison outlives a change of method alone.
    fn retire(self, old: &Fit, new: &Fit) {
        self.scorer.cancel();
        self.set_threshold(None);
        self.set_scored(None);
        let basis = |fit: &Fit| Setup {
            settings: HazardSettings {
                sampler: None,
                classifier: None,
                ..fit.setup.settings.clone()
            },
            ..fit.setup.clone()
        };
        if !Arc::ptr_eq(&old.file, &new.file) || basis(old) != basis(new) {
            self.comparer.cancel();
            self.comparer.partials.write().clear();
            self.set_comparison(Vec::new());
        }
    }

    pub fn set_threshold(self, threshold: Option<f64>) {
        self.saver.save([(THRESHOLD.to_owned(), stored::encode(&threshold))]);
        self.threshold.set(threshold);
    }

    pub fn set_scored(self, scored: ScoredFile) {
        self.saver.save([(SCORED.to_owned(), stored::encode(&scored))]);
        self.scored.set(scored);
    }

    pub fn set_comparison(self, comparison: Comparison) {
        self.saver.save([(COMPARISON.to_owned(), stored::encode(&comparison))]);
        self.comparison.set(comparison);
    }
}
