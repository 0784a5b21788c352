//! The table of validation figures, for the page and the workbook alike.

use crate::capability::{Results, Scores, Validation};
use crate::t;
use crate::words::{fixed, list, percent};
use learn::metrics::Estimate;

pub struct Measure {
    pub name: String,
    pub meaning: String,
    pub is_share: bool,
    /// One for each rater, in the order of the validation's scores.
    pub estimates: Vec<Option<Estimate>>,
}

impl Measure {
    pub fn show(&self, value: f64) -> String {
        if self.is_share { percent(value) } else { fixed(value, 2) }
    }
}

pub fn measures(results: &Results, validation: &Validation) -> Vec<Measure> {
    let grade = results.grade_name(results.pass_grade());
    let measure = |key: &str, is_share: bool, pick: fn(&Scores) -> Option<Estimate>| Measure {
        name: t!(&format!("measure-{key}"), grade = grade),
        meaning: t!(&format!("measure-{key}-meaning"), grade = grade),
        is_share,
        estimates: validation.scores.iter().map(pick).collect(),
    };
    vec![
        measure("accuracy", true, |scores| scores.accuracy),
        measure("low-recall", true, |scores| scores.low_recall),
        measure("low-precision", true, |scores| scores.low_precision),
        measure("kappa", false, |scores| scores.kappa),
        measure("macro-f1", false, |scores| scores.macro_f1),
        measure("auc", false, |scores| scores.auc),
    ]
}

/// The validation's name, and how it was done.
pub fn describe(validation: &Validation) -> (String, String) {
    let (units, rows) = (validation.units, validation.rows);
    if validation.rounds.is_empty() {
        (t!("by-unit"), t!("by-unit-method", units = units, rows = rows))
    } else {
        (
            t!("by-year"),
            t!(
                "by-year-method",
                years = list(validation.rounds.iter().cloned()),
                units = units,
                rows = rows
            ),
        )
    }
}
