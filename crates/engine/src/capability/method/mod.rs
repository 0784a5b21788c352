//! The method: fill → scale → RNN code → members → blend, and its validation.

mod blend;
mod coder;
mod contest;
mod diagnose;
mod doubts;
mod member;
mod model;
mod papers;
mod probe;
mod study;
pub(crate) mod tasks;
mod train;
mod validation;

pub(super) use blend::expected_grades;
pub use contest::figure_names;
pub use model::{Model, Ratings};
pub use papers::{ComparePapers, Comparison, Entry, SEEDS};
pub(super) use probe::Case;
pub(super) use train::{Outcome, train};
