//! The method: fill → scale → resample → one-hot → select → fit → calibrate, and its validation.

mod assess;
mod compare;
mod factors;
mod folds;
mod model;
mod prepare;
pub(crate) mod tasks;
mod train;

pub use compare::{Compare, Comparison, Trial};
pub(super) use factors::describe_factors;
pub use model::Model;
pub(super) use prepare::Filled;
pub(super) use train::{Outcome, score, train};
