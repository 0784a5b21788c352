//! The example region: an invented province, generated from a seed.

mod districts;
mod indicators;

pub use districts::MakeDistricts;
pub use indicators::{SystemIndicator, indicator_system};
