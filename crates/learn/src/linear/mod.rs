//! Linear models, fitted by Newton's method under a Gaussian prior.

mod choice;
mod newton;
mod ordinal;

pub use choice::{ChoiceModel, Prior};
pub use ordinal::OrdinalRegression;

#[cfg(test)]
mod tests;
