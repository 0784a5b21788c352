//! The example region: an invented province, generated from a seed.

mod districts;
mod events;
mod indicators;
mod sites;
mod terrain;
mod towns;

pub use districts::{CAUSES, MakeDistricts};
pub use events::MakeEvents;
pub use indicators::{SystemIndicator, indicator_system};
pub use sites::{MakeSites, site_columns};
pub use terrain::MakeTerrain;
pub use towns::{Town, towns, towns_file};

pub(crate) fn normal(random: &mut learn::random::Random, spread: f64) -> f64 {
    spread * rand::RngExt::sample::<f64, _>(random, rand_distr::StandardNormal)
}
