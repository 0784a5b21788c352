//! Estimates where a rare event is likely, from a table of places where it did and did not happen.
//!
//! `input` turns a table into sites, `method` trains, validates and compares on them, and `present`
//! turns the results into words, charts and files.

mod fit;
mod input;
mod method;
mod present;
mod resampling;
mod results;
mod scoring;
mod settings;

pub use fit::{FitHazard, Hazard, InspectSites, Overview, Setup};
pub(crate) use fit::{model_of, results_of};
pub use input::Roles;
pub(crate) use input::{Sites, Training};
pub use learn::classify::Classifier;
pub use learn::resample::Sampler;
pub(crate) use method::tasks;
pub use method::{Compare, Comparison, Model, Trial};
pub(crate) use present::reliability_sheet;
pub use present::{
    Alarms, ExportScores, MakeSitesTemplate, Ranks, RiskClasses, charts, comparison_charts,
};
pub(crate) use resampling::resample_table;
pub use resampling::{Change, ExportResampled, PreviewResampling, Resampling};
pub use results::{Factor, Metric, Results, Validation};
pub(crate) use scoring::score_table;
pub use scoring::{ExplainSite, Reasons, ScoreFile, Scored};
pub use settings::{HazardSettings, Scheme};
