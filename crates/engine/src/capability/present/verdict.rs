//! The answer in words, and how far to trust it.

use crate::capability::{Results, Standing, Validation};
use crate::words::{describe, list, percent};
use crate::{Verdict, t};
use learn::metrics::Estimate;

/// With fewer graded units, luck alone moves every figure across most of its range.
pub const ENOUGH_UNITS: usize = 30;

impl Results {
    pub fn verdict(&self) -> Verdict {
        let latest: Vec<Standing> = (0..self.units.len()).map(|unit| self.latest(unit)).collect();
        let grade = self.grade_name(self.pass_grade());
        let low = latest.iter().filter(|standing| standing.grade() < self.pass_grade()).count();
        let round = &self.period_of(latest[0].row).round;
        let when = match latest.iter().all(|standing| self.period_of(standing.row).round == *round)
        {
            true if round.is_empty() => "undated",
            true => "dated",
            false => "latest",
        };
        let official = latest.iter().filter(|standing| standing.official.is_some()).count();
        let basis = match official {
            0 => t!("verdict-all-rated"),
            all if all == latest.len() => t!("verdict-all-official"),
            _ => t!("verdict-some-official", official = official, rated = latest.len() - official),
        };
        let validations = [&self.by_unit, &self.by_year].into_iter().flatten();
        let cautions = match &self.by_unit {
            Some(by_unit) if by_unit.units < ENOUGH_UNITS => {
                vec![t!("verdict-too-few", units = by_unit.units, enough = ENOUGH_UNITS)]
            }
            _ => validations.clone().filter_map(caution).collect(),
        };
        Verdict {
            cautions,
            headline: t!(
                "verdict-headline",
                low = low,
                units = latest.len(),
                grade = grade,
                when = when,
                period = round
            ),
            basis,
            evidence: validations
                .map(|validation| {
                    (super::reliability::describe(validation).0, evidence(validation, grade))
                })
                .collect(),
        }
    }
}

fn scheme(validation: &Validation) -> &'static str {
    if validation.rounds.is_empty() { "unit" } else { "year" }
}

/// Set unless the whole interval of the model's lead over the simple rule is above 0.
fn caution(validation: &Validation) -> Option<String> {
    let rule = describe("rater", &validation.rival().rater);
    match validation.model().kappa_lead {
        Some(lead) if lead.low > 0.0 => None,
        Some(lead) if lead.value > 0.0 => {
            Some(t!("verdict-unclear", scheme = scheme(validation), rule = rule))
        }
        _ => Some(t!("verdict-no-better", scheme = scheme(validation), rule = rule)),
    }
}

fn evidence(validation: &Validation, grade: &str) -> String {
    let (model, rival) = (validation.model(), validation.rival());
    let rule = describe("rater", &rival.rater);
    let share = |estimate: Option<Estimate>| {
        estimate.map_or_else(|| t!("undefined"), |estimate| percent(estimate.value))
    };
    let range = |estimate: Option<Estimate>| {
        estimate.map_or_else(String::new, |estimate| {
            t!("range", low = percent(estimate.low), high = percent(estimate.high))
        })
    };
    let years = list(validation.rounds.iter().cloned());
    let tried = t!(
        "verdict-tried",
        scheme = scheme(validation),
        units = validation.units,
        rows = validation.rows,
        years = years
    );
    let exact = t!(
        "verdict-exact",
        tried = tried,
        share = share(model.accuracy),
        range = range(model.accuracy)
    );
    let (found, rule_found) = (share(model.low_recall), share(rival.low_recall));
    match model.low_recall {
        Some(_) => t!(
            "verdict-with-low",
            exact = exact,
            grade = grade,
            found = found,
            range = range(model.low_recall),
            rule = rule,
            rule_share = share(rival.accuracy),
            rule_found = rule_found
        ),
        None => t!(
            "verdict-without-low",
            exact = exact,
            rule = rule,
            rule_share = share(rival.accuracy)
        ),
    }
}
