//! Results as words, charts and files.

mod alarms;
pub mod charts;
pub mod comparison_charts;
mod export;
mod ranks;
mod verdict;

pub use alarms::{Alarms, RiskClasses};
pub(crate) use export::reliability_sheet;
pub use export::{ExportScores, MakeSitesTemplate};
pub use ranks::Ranks;
