//! How well predictions match the truth. Values agree with scikit-learn's, and a metric that has
//! no value is `None`, never 0.

mod confusion;
mod interval;
mod ranking;

pub use confusion::Confusion;
pub use interval::{Estimate, bootstrap};
pub use ranking::{Ranking, Rates};

/// The mean of the values that exist.
pub fn mean(values: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    let (sum, count) = values
        .into_iter()
        .flatten()
        .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    ratio(sum, count)
}

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}
