//! Decision trees, grown on columns binned to bytes.

mod binning;
mod forest;
mod grow;
mod random_split;
mod tree;

pub use forest::{Forest, ForestSettings};
