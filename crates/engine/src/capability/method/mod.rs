//! The method: fill → scale → RNN code → members → blend, and its validation.

mod blend;
mod coder;
mod diagnose;
mod member;
mod model;
mod study;
pub(crate) mod tasks;
mod train;
mod validation;

pub use model::{Model, Ratings};
pub(super) use train::{Outcome, train};
