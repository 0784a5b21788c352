//! Decision trees, and the forests and boosters made of them, on one grower over binned columns.

mod adaboost;
mod best_split;
mod binning;
mod boosting;
mod forest;
mod gradient_split;
mod grow;
mod output_split;
mod proximity;
mod random_split;
mod tree;

pub use adaboost::AdaBoostSettings;
pub(crate) use binning::Binned;
pub use boosting::BoostingSettings;
pub use forest::{Cuts, Draw, ForestSettings};
pub use proximity::{Outcomes, Proximity};
pub use tree::Forest;
