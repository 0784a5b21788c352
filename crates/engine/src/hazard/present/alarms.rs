//! What a probability means in practice: its class, and the alarms at a threshold.

use crate::hazard::Results;
use crate::t;

/// Five classes of risk, cut from the training places' probabilities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RiskClasses([f32; 4]);

impl RiskClasses {
    /// The share of places below each class from "low" up. The classes hold 70, 16, 8, 4 and 2%.
    pub const BREAKS: [f64; 4] = [0.70, 0.86, 0.94, 0.98];
    pub const COUNT: usize = Self::BREAKS.len() + 1;

    pub fn new(results: &Results) -> Self {
        let mut risks = results.risks.clone();
        let last = risks.len() - 1;
        Self(Self::BREAKS.map(|share| {
            *risks.select_nth_unstable_by((share * last as f64) as usize, f32::total_cmp).1
        }))
    }

    pub fn of(&self, risk: f32) -> usize {
        self.0.partition_point(|&limit| limit < risk)
    }

    pub fn name(class: usize) -> String {
        t!("risk-class", class = class)
    }
}

/// How the tested places fall at one threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Alarms {
    pub caught: usize,
    pub missed: usize,
    pub false_alarms: usize,
    pub quiet: usize,
}

impl Alarms {
    pub fn at(results: &Results, threshold: f64) -> Self {
        let mut alarms = Self::default();
        for site in (0..results.risks.len()).filter(|&site| results.was_tested[site]) {
            *match (results.labels[site], f64::from(results.risks[site]) > threshold) {
                (1, true) => &mut alarms.caught,
                (1, false) => &mut alarms.missed,
                (_, true) => &mut alarms.false_alarms,
                (_, false) => &mut alarms.quiet,
            } += 1;
        }
        alarms
    }
}
