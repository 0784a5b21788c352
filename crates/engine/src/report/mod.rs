//! What is handed to a director: a report for each job, and a workbook of all results.

mod capability;
mod hazard;
mod html;
mod plans;
mod workbook;

pub use html::Report;
pub use workbook::{ExportAll, Part};

use crate::settings::{Allowed, Field, Settings};
use crate::t;
use learn::metrics::Estimate;

/// Every setting in words, the seed among them.
fn in_words(settings: &impl Settings) -> Vec<String> {
    let words = |field: Field| {
        let value = match field.allowed {
            Allowed::Choice(_) => t!(&format!("choice-{}", field.value)),
            _ => field.value.clone(),
        };
        t!("name-value", name = field.label(), value = value)
    };
    settings.fields().into_iter().map(words).collect()
}

/// "0.84 (0.80 to 0.88)".
fn with_interval(estimate: Option<Estimate>, show: impl Fn(f64) -> String) -> String {
    estimate.map_or_else(
        || t!("undefined"),
        |Estimate { value, low, high }| {
            let range = t!("range", low = show(low), high = show(high));
            t!("label-with-unit", label = show(value), unit = range)
        },
    )
}
