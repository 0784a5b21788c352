//! The answer in an officer's words, and how far to trust it.

use crate::Verdict;
use crate::hazard::{Metric, Results, Validation};
use crate::settings::SettingValue;
use crate::t;
use crate::words::{fixed, percent};

/// With fewer events, luck alone moves every figure across much of its range.
const ENOUGH_EVENTS: usize = 30;
/// Below this AUC, a map would mislead about as often as it helps.
const USEFUL_AUC: f64 = 0.65;

impl Results {
    pub fn verdict(&self) -> Verdict {
        let (first, events) = (&self.validations[0], self.events());
        let mut cautions = Vec::new();
        if events < ENOUGH_EVENTS {
            cautions.push(t!("hazard-too-few", events = events, enough = ENOUGH_EVENTS));
        }
        if first.figure(Metric::Auc).is_none_or(|auc| auc.value < USEFUL_AUC || auc.low <= 0.5) {
            cautions.push(t!("hazard-near-chance"));
        }
        let tenths =
            first.figure(Metric::TopTenth).map_or(0.0, |share| (share.value * 10.0).round());
        let rate = percent(events as f64 / self.labels.len() as f64);
        Verdict {
            cautions,
            headline: t!("hazard-headline", tenths = tenths),
            basis: t!(
                "hazard-basis",
                events = events,
                sites = self.labels.len(),
                rate = rate,
                tests = self.validations.len()
            ),
            evidence: self
                .validations
                .iter()
                .map(|validation| (self.describe(validation).0, evidence(validation)))
                .collect(),
        }
    }

    /// A validation's name, and how it was done.
    pub fn describe(&self, validation: &Validation) -> (String, String) {
        let (key, group) = (Some(validation.scheme).show(), self.group.clone().unwrap_or_default());
        let folds = validation.of_folds(Metric::Auc).len();
        (
            t!(&format!("scheme-{key}"), group = &group),
            t!(
                &format!("scheme-{key}-method"),
                group = &group,
                blocks = validation.blocks,
                folds = folds
            ),
        )
    }
}

fn evidence(validation: &Validation) -> String {
    let (Some(top), Some(auc)) =
        (validation.figure(Metric::TopTenth), validation.figure(Metric::Auc))
    else {
        return t!("undefined");
    };
    let (top_range, auc_range) = (
        t!("range", low = percent(top.low), high = percent(top.high)),
        t!("range", low = fixed(auc.low, 2), high = fixed(auc.high, 2)),
    );
    t!(
        "hazard-evidence",
        top = percent(top.value),
        top_range = top_range,
        auc = fixed(auc.value, 2),
        auc_range = auc_range
    )
}
