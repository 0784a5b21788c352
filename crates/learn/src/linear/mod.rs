//! Linear models, fitted by Newton's method under a penalty.

mod choice;
mod margin;
mod newton;
mod ordinal;
mod ridge;
mod spline;

pub use choice::{ChoiceModel, Prior};
pub use margin::{LinearModel, LinearSettings};
pub use ordinal::OrdinalRegression;
pub use ridge::Ridge;
pub use spline::Splines;

#[cfg(test)]
mod tests;
