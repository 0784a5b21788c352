//! What an evaluation comes to.

use crate::plans::method::{Evaluation, Method};
use crate::words::fixed;
use crate::{Verdict, t};

/// With fewer tested events, even a clear lead may be luck.
const FEW_EVENTS: usize = 30;

impl Evaluation {
    pub fn verdict(&self) -> Verdict {
        let hits = |method: Method| fixed(5.0 * self.all.figures[method as usize][2], 1);
        let (ours, simple) = (hits(Method::Default), hits(Method::MostUsed));
        let caution = if self.all.events < FEW_EVENTS {
            Some(t!("evaluation-few", events = self.all.events))
        } else {
            (self.lead.low <= 0.0).then(|| t!("evaluation-no-better"))
        };
        let [lead, low, high] =
            [self.lead.value, self.lead.low, self.lead.high].map(|value| fixed(value, 3));
        Verdict {
            cautions: caution.into_iter().collect(),
            headline: t!("evaluation-headline", ours = ours, simple = simple),
            basis: t!(
                "evaluation-basis",
                events = self.all.events,
                folds = self.folds,
                lead = lead,
                low = low,
                high = high
            ),
            evidence: Vec::new(),
        }
    }
}
